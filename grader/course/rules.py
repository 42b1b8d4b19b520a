"""This module reads an exercise's rules, and refuses those that cannot be checked."""

import keyword
from difflib import get_close_matches

from grader.course.document import Document, KeyPath
from grader.course.model import Rule
from grader.course.spec import ExerciseSpec, RuleSpec
from grader.languages.registry import LANGUAGES
from grader.languages.rules.terms import CONSTRUCTS, Term, TermKind, parse_term
from grader.translation import _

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
