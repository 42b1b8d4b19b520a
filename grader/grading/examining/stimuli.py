"""This is the one place where a case is stripped of its answers, on its way to a program."""

from grader.course.expected import literals
from grader.course.model import Case, Exercise
from grader.course.steps import may_wait
from grader.running.stimulus import Stimulus


def stimulus_of(exercise: Exercise, case: Case, speed_factor: float) -> Stimulus:
    return Stimulus(
        limits=case.limits if speed_factor == 1 else case.limits.stretched(speed_factor),
        args=case.args,
        seed=case.seed,
        conversation=bool(case.steps),
        may_wait=may_wait(case),
        may_fail=bool(case.exit_status),
        stdin=case.stdin,
        files=case.files,
        output_files=tuple(case.output_files),
        loose_file_names=exercise.spec.loose_file_names,
        dialogue=exercise.spec.dialogue,
        setup=case.setup,
        call=case.call,
        after=tuple(case.after),
        redefined=case.redefined,
        may_raise=bool(case.raises),
        draws=literals.draws(case),
        interactive=case.checker.name == "doctest",
        test=case.test,
    )
