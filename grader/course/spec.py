"""These types are the spec files as teachers write them. docs/specs.md describes every key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from grader.grading_rules import GradingRules, Percent
from grader.results import Verdict
from grader.translation import say

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Points = Annotated[float, Meta(ge=0, le=1e6)]
Seconds = Annotated[float, Meta(gt=0, le=3600)]
Mebibytes = Annotated[float, Meta(gt=0, le=1024)]


class Spec(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """This is the base of every part of a spec. An unknown key is an error."""


class Translated(Spec):
    en: str = ""
    sv: str = ""


class FileReference(Spec):
    file: Name


Text = str | Translated
Content = str | FileReference


def wording(text: Text) -> str:
    """Return the text in the reader's language."""
    return text if isinstance(text, str) else say(text.en, text.sv)


class LimitsSpec(Spec):
    time: Seconds | None = None
    wall: Seconds | None = None
    memory: Annotated[float, Meta(ge=16, le=65536)] | None = None
    output: Mebibytes | None = None
    files: Mebibytes | None = None
    processes: Annotated[int, Meta(ge=1, le=512)] | None = None


class CheckerSpec(Spec, kw_only=True):
    checker: Name | None = None
    tolerance: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    relative: bool | None = None
    ignore_case: bool | None = None
    sentences: list[Name] = []


class StepSpec(Spec, kw_only=True):
    """A step types one line. The reply is all that is shown before the next line is read."""

    type: str | None = None
    expect: list[Name] = []
    reject: list[Name] | None = None


class CaseSpec(CheckerSpec, kw_only=True):
    name: Name | None = None
    points: Points = 1
    hidden: bool = False
    args: list[str] = []
    seed: Annotated[int, Meta(ge=0, le=2**32 - 1)] | None = None
    steps: Annotated[list[StepSpec], Meta(max_length=1000)] = []
    stdin: Content = ""
    files: dict[str, Content] = {}
    setup: str = ""
    call: str = ""
    stdout: Content | None = None
    stderr: Content | None = None
    exit_status: Annotated[int, Meta(ge=0, le=255)] | None = None
    output_files: dict[str, Content] = {}
    returns: str | None = None
    raises: Name | None = None
    after: dict[str, str] = {}
    tests: str = ""


class GroupSpec(Spec, kw_only=True):
    name: Name
    points: Points | None = None
    all_or_nothing: bool = False
    requires: list[Name] = []
    hidden: bool = False
    hard: bool = False
    limits: LimitsSpec | None = None
    cases: list[CaseSpec] = []
    cases_from: Name | None = None
    generate: list[Annotated[int, Meta(ge=0)]] = []


class HintSpec(Spec, kw_only=True):
    text: Text
    answer: Name | None = None
    case: Name | None = None
    group: Name | None = None
    verdicts: list[Verdict] = []


class CriterionSpec(Spec):
    points: Points
    text: Text


class ReviewSpec(Spec, kw_only=True):
    file: str = ""
    """This names the written answer. Without one, the teacher marks the program or a talk."""
    rubric: Annotated[list[CriterionSpec], Meta(min_length=1)]


class RuleSpec(Spec, kw_only=True):
    """A rule forbids or requires each of its terms. Without `points`, it costs the exercise."""

    forbid: list[Name] = []
    require: list[Name] = []
    points: Points | None = None
    flag: bool = False
    """The teacher is told, the student is not, and the score stays."""
    text: Text = ""
    languages: list[Name] = []


class StyleSpec(Spec, kw_only=True):
    """Style points are given by a linter. `select`, `ignore` and `line_length` are the first's."""

    linter: list[Name] = []
    points: Points | None = None
    per_finding: Annotated[float, Meta(gt=0, le=1e6)] | None = None
    select: list[Name] = []
    ignore: list[Name] = []
    line_length: Annotated[int, Meta(ge=20, le=320)] | None = None


class ExerciseSpec(CheckerSpec, kw_only=True):
    id: Name
    title: Text
    module: Name
    languages: list[Name] = []
    packages: list[Name] = []
    provided: list[Name] = []
    defines: list[Name] = []
    limits: LimitsSpec | None = None
    dialogue: bool = False
    verbatim: bool = False
    loose_file_names: bool = False
    bonus: bool = False
    required: bool = False
    cases: list[CaseSpec] = []
    cases_from: Name | None = None
    groups: list[GroupSpec] = []
    hints: list[HintSpec] = []
    rules: list[RuleSpec] = []
    style: StyleSpec | None = None
    review: ReviewSpec | None = None
    stored_answers: list[str] = []
    small_sizes: list[Annotated[int, Meta(ge=0)]] | None = None
    withheld_cases: Annotated[int, Meta(ge=0)] = 0
    withheld_points: Annotated[float, Meta(ge=0)] = 0


class GeneratedSpec(Spec):
    """generated.yaml holds the cases of each group that has `generate`."""

    seed: str
    groups: dict[str, list[CaseSpec]]


class RepliesSpec(Spec):
    """replies.yaml holds the reference's replies, for the cases whose steps expect nothing."""

    cases: list[CaseSpec]


class AssignmentSpec(Spec, kw_only=True):
    title: Text = ""
    exercises: list[Name] = []
    deadline: str = ""
    pass_percent: Percent | None = None


class CourseSpec(Spec):
    title: Text = ""
    language: Literal["en", "sv"] | None = None
    reference: Name = "../reference"
    grading: GradingRules | None = None
    assignments: dict[str, AssignmentSpec] = {}
    style: StyleSpec | None = None
    """These are defaults for the exercises that have `style`."""
    limits: LimitsSpec | None = None
