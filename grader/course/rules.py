"""This module reads an exercise's rules and style, and refuses those that cannot be checked."""

import keyword
import re
from difflib import get_close_matches

from msgspec import structs

from grader.course.document import Document, KeyPath
from grader.course.model import Rule
from grader.course.spec import ExerciseSpec, RuleSpec, StyleSpec
from grader.languages.registry import LANGUAGES
from grader.languages.rules.terms import CONSTRUCTS, Term, TermKind, parse_term
from grader.translation import _
lazy from grader.languages.linters import LINTERS

_OTHER_WORDS = {
    "recursive": TermKind.RECURSION,
    "class": TermKind.CLASSES,
    "global variables": TermKind.GLOBALS,
    "guard": TermKind.MAIN_GUARD,
}


def _term(document: Document[ExerciseSpec], key_path: KeyPath, text: str) -> Term:
    term = parse_term(text)
    if term and (term.kind is not TermKind.CALL or text.endswith("()")):
        return term
    # A misspelt construct would be taken for a function, and the rule would never be broken.
    near = get_close_matches(text.lower(), CONSTRUCTS, 1, 0.85)
    if meant := _OTHER_WORDS.get(text.lower()) or next(iter(near), None):
        cause = _("did you mean “{meant}”? For a function of this name, write “{text}()”")
        raise document.error(key_path, cause.format(meant=meant, text=text))
    if not term or keyword.iskeyword(text):
        cause = _(
            "a rule cannot name “{text}”; write a function, “.method”, “import module” "
            "or one of: {words}"
        )
        raise document.error(key_path, cause.format(text=text, words=", ".join(CONSTRUCTS)))
    return term


def _rule(
    document: Document[ExerciseSpec], key_path: KeyPath, spec: RuleSpec, languages: list[str]
) -> Rule:
    if bool(spec.forbid) == bool(spec.require):
        raise document.error(key_path, _("a rule has either “forbid” or “require”"))
    if spec.flag and spec.points is not None:
        raise document.error((*key_path, "points"), _("a rule that only flags costs no points"))
    for name in spec.languages:
        document.check_known((*key_path, "languages"), name, languages)
    key_path = (*key_path, "forbid" if spec.forbid else "require")
    terms = [_term(document, key_path, text) for text in spec.forbid or spec.require]
    for name in spec.languages or document.spec.languages:
        language = LANGUAGES[name]
        for term in terms:
            if spec.require and term.kind not in language.term_kinds:
                cause = _(
                    "“{term}” cannot be required in {language}; "
                    "give the rule “languages” of its own"
                )
                raise document.error(
                    key_path, cause.format(term=term.text, language=language.title)
                )
    return Rule(spec, terms, spec.languages or languages)


def read_rules(document: Document[ExerciseSpec], languages: list[str]) -> list[Rule]:
    """Return the rules of an exercise that takes these languages."""
    rules = enumerate(document.spec.rules)
    return [_rule(document, ("rules", index), spec, languages) for index, spec in rules]


def read_style(document: Document[ExerciseSpec], defaults: StyleSpec) -> StyleSpec:
    """Return the exercise's style. A key that it leaves out is taken from the course's."""
    own = structs.asdict(document.spec.style or StyleSpec())
    given = {key: value for key, value in own.items() if value not in (None, [])}
    style = structs.replace(defaults, **given)
    if not style.linter or style.points is None:
        cause = _("style needs “linter” and “points”, here or under “style” in course.yaml")
        raise document.error(("style",), cause)
    for name in style.linter:
        document.check_known(("style", "linter"), name, list(LINTERS))
    for code in (*style.select, *style.ignore):
        if not re.fullmatch(r"\w[\w-]*", code):
            cause = _("“{code}” is no code of a linter's; write a list such as [E, F401]")
            raise document.error(("style",), cause.format(code=code))
    if style.line_length and not LINTERS[style.linter[0]].has_line_length:
        cause = _("{name} does not measure lines").format(name=style.linter[0])
        raise document.error(("style", "line_length"), cause)
    covered = {language for name in style.linter for language in LINTERS[name].languages}
    for name in document.spec.languages:
        if name not in covered:
            cause = _("no linter here reads {language}").format(language=LANGUAGES[name].title)
            raise document.error(("style", "linter"), cause)
    return style
