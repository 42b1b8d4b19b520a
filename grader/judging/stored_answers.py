"""Spotting a source that holds the answers instead of finding them."""

import re
from collections.abc import Iterable

from grader.course.model import Exercise
from grader.languages import Language
from grader.text import clip
from grader.translation import _

_STRING = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""


def _without_comments(source: str, language: Language) -> str:
    block = r"|/\*.*?(?:\*/|\Z)" if language.line_comment == "//" else ""
    comment = rf"{re.escape(language.line_comment)}[^\n]*{block}"
    return re.sub(rf"({_STRING})|{comment}", lambda m: m[1] or " ", source, flags=re.DOTALL)


def suspicion(exercise: Exercise, language: Language, sources: Iterable[str]) -> str | None:
    if not exercise.spec.stored_answers:
        return None
    code = "\n".join(_without_comments(source, language) for source in sources)
    for pattern in exercise.spec.stored_answers:
        if match := re.search(pattern, code):
            found = clip(" ".join(match[0].split()), 60)
            return _("The source may hold the answers: “{found}”.").format(found=found)
    return None
