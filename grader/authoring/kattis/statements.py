"""This module converts a package's statements and name to the forms that an exercise has."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from grader.authoring.kattis.problem import Problem
from grader.course.spec import Text, Translated
from grader.translation import LANGUAGES, _

_STATEMENT = re.compile(r"(?:problem_)?statement/problem(?:\.([a-z]+)[-\w]*)?\.(md|tex|pdf)")
_NAMES = (r"%%\s*plainproblemname:(.*)", r"\\problemname\{(.*)\}")
_LISTING = re.compile(
    r"\\begin\{(?:verbatim|lstlisting)\}(.*?)\\end\{(?:verbatim|lstlisting)\}", re.S
)
# For each macro: its arguments, and its Markdown.
_MACROS = {
    "problemname": ("{", ""),
    "illustration": ("{{{", ""),
    "includegraphics": ("[{", "![](%(2)s)"),
    "caption": ("[{", "%(2)s"),
    "section": ("*[{", "\n\n## %(3)s\n\n"),
    "subsection": ("*[{", "\n\n### %(3)s\n\n"),
    "href": ("{{", "[%(2)s](%(1)s)"),
    "texttt": ("{", "`%(1)s`"),
    "emph": ("{", "*%(1)s*"),
    "textbf": ("{", "**%(1)s**"),
    "textsf": ("{", "%(1)s"),
    "mbox": ("{", "%(1)s"),
}


def _verb(node: Any) -> str:
    return f"`{node.nodeargd.verbatim_text}`" if node.nodeargd else ""


def _prose(latex: str) -> str:
    """Convert LaTeX to Markdown. Formulas stay as they are, between dollar signs."""
    reading = latexwalker.get_default_latex_context_db()
    macros = [macrospec.MacroSpec(name, arguments) for name, (arguments, _form) in _MACROS.items()]
    reading.add_context_category("kattis", macros, prepend=True)
    writing = latex2text.get_default_latex_context_db()
    forms = {name: form for name, (_arguments, form) in _MACROS.items()} | {"verb": _verb}
    writing.add_context_category(
        "kattis",
        [latex2text.MacroTextSpec(name, form) for name, form in forms.items()],
        [latex2text.EnvironmentTextSpec("tabular", discard=False)],
        [latex2text.SpecialsTextSpec("&", "|")],
        prepend=True,
    )
    converter = latex2text.LatexNodes2Text(writing, math_mode="verbatim")
    text = converter.latex_to_text(latex, latex_context=reading)
    return re.sub(r"\s*\n\s*\n", "\n\n", text).strip()


def _markdown(latex: str) -> str:
    parts = _LISTING.split(re.sub(r"(?m)^[ \t]*%.*\n", "", latex))
    blocks = (
        "```\n" + p.strip("\n") + "\n```" if n % 2 else _prose(p) for n, p in enumerate(parts)
    )
    return "\n\n".join(filter(None, blocks))


def _names(value: Any) -> list[str]:
    """Return the names of the persons or sources in a value of problem.yaml."""
    if isinstance(value, dict):
        return _names(value.get("authors") or value.get("name"))
    if isinstance(value, list):
        return [name for item in value for name in _names(item)]
    return [value.partition("<")[0].strip()] if value else []


def _credit(problem: Problem) -> str:
    about = problem.metadata
    parts = _names([about.author, about.credits, about.source, about.rights_owner])
    if about.license != "unknown":
        parts.append(about.license)
    return f"\n\n*{' · '.join(dict.fromkeys(parts))}*" if parts else ""


def _sources(problem: Problem) -> Iterator[tuple[str, str]]:
    """Yield each statement's language and path."""
    matches = filter(None, map(_STATEMENT.fullmatch, problem.package.files))
    return ((match[1] or "en", match[0]) for match in matches)


def write_statements(problem: Problem, folder: Path) -> None:
    sources = list(_sources(problem))
    for language, path in [source for source in sources if source[0] in LANGUAGES] or sources[:1]:
        stem = f"statement.{language}" if language in LANGUAGES else "statement"
        if path.endswith(".pdf"):
            (folder / f"{stem}.pdf").write_bytes(problem.package.files[path].read_bytes())
            note = _("{name} goes into the students' kit, but “grader show” cannot print it.")
            problem.notes.append(note.format(name=f"{stem}.pdf"))
            continue
        text = problem.text(path)
        if is_latex := path.endswith(".tex"):
            text = re.sub(r"\\constant\{([\w.]+)\}", r"{{\1}}", text)
            note = _("{name} was converted from LaTeX; read it through.")
            problem.notes.append(note.format(name=f"{stem}.md"))
        text = problem.with_constants(text.encode()).decode()
        text = _markdown(text) if is_latex else text.strip()
        (folder / f"{stem}.md").write_text(f"{text}{_credit(problem)}\n", "utf-8")


def title(problem: Problem) -> Text:
    given = problem.metadata.name
    names = dict(given) if isinstance(given, dict) else {}
    for language, path in _sources(problem) if not given else ():
        text = problem.text(path) if path.endswith(".tex") else ""
        if match := next(filter(None, (re.search(pattern, text) for pattern in _NAMES)), None):
            names[language] = _prose(match[1])
    if names.keys() >= set(LANGUAGES):
        return Translated(names["en"], names["sv"])
    choices = (names.get("en"), names.get("sv"), *names.values(), given)
    return next((name for name in choices if name and isinstance(name, str)), problem.package.name)
