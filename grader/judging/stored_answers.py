"""This module spots a source that holds the answers instead of computing them."""

import re
from collections.abc import Iterable

from grader.course.model import Exercise
from grader.languages.language import Language
from grader.text import clip
from grader.translation import _
lazy from grader.languages.tokens import without_comments


def suspicion(exercise: Exercise, language: Language, sources: Iterable[str]) -> str | None:
    """Return a flag for the teacher if the code matches one of the spec's `stored_answers`."""
    if not exercise.spec.stored_answers:
        return None
    code = "\n".join(without_comments(source, language.tokenize) for source in sources)
    for pattern in exercise.spec.stored_answers:
        if match := re.search(pattern, code):
            found = clip(" ".join(match[0].split()), 60)
            return _("The source may hold the answers: “{found}”.").format(found=found)
    return None
