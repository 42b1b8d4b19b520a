"""This module tells whether a report folder is graded for the same course and assignment again."""

from grader.course.model import Course
from grader.course.spec import Text
from grader.marking.store.history import History
from grader.marking.store.records import CourseSigns
from grader.submissions.intake import distinct_id


def _in_each_language(text: Text) -> list[str]:
    wordings = [text] if isinstance(text, str) else [text.en, text.sv]
    return [wording for wording in wordings if wording]


def signs_of(course: Course) -> CourseSigns:
    return CourseSigns(
        titles=_in_each_language(course.spec.title) or [course.title],
        folder=str(course.folder.resolve()),
        modules=course.modules,
        exercise_titles={e.id: _in_each_language(e.spec.title) for e in course.exercises},
    )


def _share_a_module(one: CourseSigns, other: CourseSigns) -> bool:
    return bool(one.modules.items() & other.modules.items())


def _share_an_exercise(one: CourseSigns, other: CourseSigns) -> bool:
    """Compare the exercises that both have graded by title too, or else all by module alone."""
    if not (graded := one.exercise_titles.keys() & other.exercise_titles.keys()):
        return _share_a_module(one, other)
    return any(
        one.modules[id_] == other.modules[id_]
        and set(one.exercise_titles[id_]) & set(other.exercise_titles[id_])
        for id_ in graded
    )


def is_same_course(one: CourseSigns, other: CourseSigns) -> bool:
    """Tell whether it is one course. It may be renamed, moved or rewritten, but not two at once."""
    has_same_title = bool(set(one.titles) & set(other.titles))
    if not one.folder:  # A report folder that had no store did not record it.
        return _share_an_exercise(one, other) or (has_same_title and _share_a_module(one, other))
    agreements = [has_same_title, one.folder == other.folder, _share_an_exercise(one, other)]
    return agreements.count(True) >= 2


def scope_for(history: History, signs: CourseSigns, assignment: str) -> str:
    """Return the scope that this course and assignment had here before, or else a new one."""
    # A folder that was graded with --only may become an assignment's, but only one's.
    names = {setup.scope: setup.assignment for setup in history.setups if setup.assignment}
    for setup in reversed(history.setups):
        is_same_assignment = not assignment or names.get(setup.scope, assignment) == assignment
        if is_same_assignment and is_same_course(setup.course, signs):
            return setup.scope
    return distinct_id(assignment, {setup.scope for setup in history.setups})
