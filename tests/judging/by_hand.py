"""These helpers build observations by hand and judge them, so that no program has to run."""

from pathlib import Path

import msgspec
from msgspec import structs

from grader.course.model import Case, Checker, Exercise, Group
from grader.course.spec import ExerciseSpec
from grader.judging.verdicts import Judge
from grader.languages.registry import LANGUAGES
from grader.limits import Limits
from grader.running.child.python.values import encode
from grader.running.observation import Called, Crash, Event, Observation, Prompt, Read, Returned

CALL = Called(0)


def observed(*steps, **facts):
    """Return the observation of a run. Each step is a text that it printed, or an event."""
    stdout, report = b"", b""
    for step in steps:
        if isinstance(step, Event):
            if hasattr(step, "output_offset"):
                step = structs.replace(step, output_offset=len(stdout))
            report += msgspec.json.encode(step) + b"\n"
        else:
            stdout += step.encode()
    return Observation(stdout=stdout, report=report, **facts)


def asks(text):
    return Prompt(0, text)


def reads(input_offset):
    return Read(0, input_offset)


def returns(value, *after):
    first, *others = (msgspec.Raw(encode(item).encode()) for item in (value, *after))
    return Returned(first, others)


def crash(error, during="main", frames=(("a.py", 1, "<module>"),), **facts):
    classes = [kind.__name__ for kind in type(error).__mro__[:-1]]
    return Crash(during, classes, str(error), list(frames), **facts)


def case(**keys):
    return Case(**{"name": "1", "limits": Limits(), "checker": Checker()} | keys)


def exercise(*groups, code=(), **spec):
    """Return an exercise. `code` holds its own Python files, such as checker.py, by name."""
    return Exercise(
        spec=ExerciseSpec(id="a", title="A", module="a", **spec),
        folder=Path("course/a"),
        course_folder=Path("course"),
        languages=["python"],
        limits=Limits(),
        checker=Checker(),
        groups=list(groups),
        code={f"a/{name}": source for name, source in dict(code).items()},
        starters={},
    )


def judged(case, observation, *, judge=(), **spec):
    """Judge a case that is alone in the group “main”. `judge` holds fields of the Judge."""
    alone = exercise(Group(name="main", points=1, cases=[case]), **spec)
    return Judge(alone, LANGUAGES["python"], **dict(judge)).case(case, observation, case.limits)
