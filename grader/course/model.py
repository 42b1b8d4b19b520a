"""These types hold a course with every default filled in and every file read."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from msgspec import Struct, structs

from grader.course.spec import CourseSpec, ExerciseSpec, RuleSpec, StepSpec, StyleSpec, wording
from grader.languages.rules.terms import Term
from grader.limits import Limits
from grader.points import exact_sum, rounded
from grader.results import RuleInfo
from grader.running.stimulus import UnitTest
from grader.text import input_size


class Checker(Struct, frozen=True):
    """A checker says how a case's answer is compared."""

    name: str = "text"
    """This names a built-in checker, or a Python file in the exercise's folder."""
    tolerance: float | None = None
    ignore_case: bool = False
    sentences: tuple[str, ...] = ()
    verbatim: bool = False
    """The checker gets standard output just as it was written, prompts included."""
    relative: bool = False

    @property
    def is_custom(self) -> bool:
        return self.name.endswith(".py")


class Case(Struct, kw_only=True):
    """A case is one input, with the answer that it expects."""

    name: str
    points: float = 1
    hidden: bool = False
    limits: Limits
    checker: Checker

    args: tuple[str, ...] = ()
    seed: int | None = None
    steps: list[StepSpec] = []
    """If there are any, `stdin` holds the lines that they type."""
    stdin: str = ""
    files: dict[str, str] = {}
    setup: str = ""
    call: str = ""
    redefined: tuple[str, ...] = ()
    """These built-in names stand for the student's own functions in this case."""
    test: UnitTest | None = None
    """If there is a test, `call` holds its source, which is only shown."""

    stdout: str | None = None
    stderr: str | None = None
    exit_status: int | None = None
    output_files: dict[str, str] = {}
    returns: str | None = None
    raises: str | None = None
    after: dict[str, str] = {}

    @property
    def size(self) -> int:
        """Return the length of the input."""
        return input_size(self.stdin, self.setup + self.call + "".join(self.args), self.files)


class Group(Struct, kw_only=True):
    name: str
    """It is empty for the cases that stand in no group."""
    points: float
    cases: list[Case]
    all_or_nothing: bool = False
    hard: bool = False
    requires: list[str] = []


class Rule(Struct):
    spec: RuleSpec
    terms: list[Term]
    languages: list[str]
    """It holds for programs in these. Its functions and modules are named as in the first."""

    @property
    def info(self) -> RuleInfo:
        terms, spec = [term.text for term in self.terms], self.spec
        return RuleInfo(terms, bool(spec.require), spec.points, wording(spec.text))


class Exercise(Struct, kw_only=True):
    spec: ExerciseSpec
    folder: Path
    course_folder: Path
    languages: list[str]
    limits: Limits
    checker: Checker
    groups: list[Group]
    code: dict[str, str]
    """These are the exercise's Python files and the shared ones, by their path in the course."""
    starters: dict[str, str]
    """These are the files that students start from, by their ending."""
    provided: dict[str, bytes] = {}
    """These files of the teacher's are built or imported with the student's, by their names."""
    rules: list[Rule] = []
    style: StyleSpec | None = None
    """The course's defaults are filled in."""
    defines: frozenset[str] = frozenset()
    """The spec or the reference shows these names in the cases to be the student's."""

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def title(self) -> str:
        return wording(self.spec.title)

    @property
    def module(self) -> str:
        return self.spec.module

    @property
    def cases(self) -> Iterator[Case]:
        return (case for group in self.groups for case in group.cases)

    @property
    def stated_rules(self) -> list[RuleInfo]:
        """Return the rules that students are told of."""
        return [rule.info for rule in self.rules if not rule.spec.flag]

    @property
    def style_points(self) -> float:
        return (self.style and self.style.points) or 0

    @property
    def is_marked_by_hand(self) -> bool:
        """Tell whether the teacher's mark is the whole score, so that nothing is run."""
        return bool(self.spec.review) and not (self.groups or self.spec.withheld_cases)

    @property
    def exact_max(self) -> Fraction:
        rubric = self.spec.review.rubric if self.spec.review else []
        parts = [group.points for group in self.groups] + [item.points for item in rubric]
        return exact_sum([*parts, self.style_points])

    @property
    def max_score(self) -> float:
        return rounded(self.exact_max)

    def without_hard_groups(self) -> Exercise:
        return structs.replace(self, groups=[group for group in self.groups if not group.hard])


class Course(Struct, kw_only=True):
    spec: CourseSpec
    folder: Path
    exercises: list[Exercise]
    title: str
    modules: dict[str, str]
    """This maps every exercise's id to its module, also for those that were not loaded."""
    assignment: str = ""
    """This names the assignment whose exercises these are, if one was asked for."""

    @property
    def reference(self) -> Path:
        """Return the folder of reference solutions, which need not exist."""
        return (self.folder / self.spec.reference).resolve()
