"""This module tries an exercise's conversations on a program that says every reply."""

from grader.course.model import Case, Exercise
from grader.judging.conversations.replies import Conversation, steps_by_turn
from grader.results import Turn
from grader.translation import _


def _passes(exercise: Exercise, case: Case, everything: str) -> bool:
    turns = [Turn(step.type, everything) for step in steps_by_turn(case)]
    return not Conversation(case, turns, other_cases=exercise.cases).wrong_turn()


def try_conversations(exercise: Exercise) -> tuple[bool, str]:
    """Return whether a program that says every public reply at every turn fails, and why."""
    cases = [case for case in exercise.cases if case.steps]
    public = (step for case in cases if not case.hidden for step in case.steps)
    said = "\n".join(dict.fromkeys(phrase for step in public for phrase in step.expect))
    # It is said twice, so that any two replies come in either order.
    if all(_passes(exercise, case, f"{said}\n{said}\n") for case in cases):
        return False, _(
            "a program that says every reply at every turn passes; add a step with another "
            "reply, or a “reject”"
        )
    return True, _("rejects a program that says every reply at every turn")
