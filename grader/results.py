"""These types are the outcome of grading. results.json holds them, and reports read only them."""

from enum import StrEnum
from fractions import Fraction

from msgspec import Struct, field

from grader.grading_rules import GradingRules
from grader.points import exact, exact_sum, rounded
from grader.toolkit import Picture
from grader.translation import _

FORMAT = 1


class Verdict(StrEnum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong_answer"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    RUNTIME_ERROR = "runtime_error"
    COMPILE_ERROR = "compile_error"
    BROKEN_RULE = "broken_rule"
    """A known-wrong solution may get this as a whole. No case does."""
    SKIPPED = "skipped"
    GRADER_ERROR = "grader_error"


FAILURES = tuple(
    verdict
    for verdict in Verdict
    if verdict not in (Verdict.PASSED, Verdict.SKIPPED, Verdict.GRADER_ERROR)
)
"""The verdicts that are the program's own fault."""


class Status(StrEnum):
    PASSED = "passed"
    PARTIAL = "partial"
    FAILED = "failed"
    MISSING = "missing"
    NEEDS_REVIEW = "needs_review"
    GRADER_ERROR = "grader_error"

    @property
    def is_final(self) -> bool:
        """Tell whether the score may go into a gradebook."""
        return self not in (Status.NEEDS_REVIEW, Status.GRADER_ERROR)


class Record(Struct, omit_defaults=True, gc=False):
    """Is written without the fields that have their defaults. No record is part of a cycle."""


class Excerpt(Record):
    """Holds the text around a fault. If `marked` is empty, something is lacking at that place."""

    before: str
    marked: str
    after: str
    first_line: int = 1
    cut_before: bool = False
    cut_after: bool = False


class Difference(Record):
    """Shows where an answer first departs from the right one."""

    actual: Excerpt
    expected: Excerpt | None = None
    """None where a checker found the fault, so that there is no one right text."""
    subject: str = ""
    """The file or expression that differs; empty for the output or the returned value."""


class Frame(Record):
    """Describes one call in a traceback."""

    file: str
    line: int
    function: str = ""
    code: str = ""
    repeats: int = 0
    """How many more times the `cycle` frames that end with this one followed."""
    cycle: int = 1
    left_out: int = 0
    """How many frames, of no pattern, are left out after this one."""
    notebook: str = ""
    """The notebook that `file` was made from, if any."""
    cell: int = 0
    """Cells are counted from 1, text cells too."""
    cell_line: int = 0

    @property
    def place(self) -> str:
        """Return the file and the line, as the student would look for them."""
        if self.notebook:
            place = _("{file}, cell {cell}, line {line}")
            return place.format(file=self.notebook, cell=self.cell, line=self.cell_line)
        return _("{file}, line {line}").format(file=self.file, line=self.line)


class Turn(Record):
    """Holds one typed line of a conversation, and what the program then showed."""

    typed: str | None
    """None for the opening, which is shown before anything is typed."""
    reply: str
    is_wrong: bool = False


class CaseResult(Record):
    name: str
    verdict: Verdict
    message: str = ""
    time: float = 0
    """CPU seconds."""
    memory: float = 0
    """MiB at the peak."""
    output: str = ""
    """The judged output, or the returned value."""
    written: dict[str, str] = {}
    dialogue: str = ""
    conversation: list[Turn] = []
    share: float = 0
    """The part of its points, below 1, that a checker gave to a wrong answer."""
    stderr: str = ""
    difference: Difference | None = None
    traceback: list[Frame] = []
    picture: Picture | None = None
    hints: list[str] = []
    is_known_result: bool = False
    """The first hint is one that the exercise ties to this very answer."""
    doubt: str = ""
    """Why this failure may not be the student's fault, such as a refusal by the sandbox."""


class CaseInfo(Record):
    """Describes a case, which is the same for every student. Long texts are clipped."""

    name: str
    group: str = ""
    hidden: bool = False
    dropped: bool = False
    """The teacher has taken it out of the score."""
    time_limit: float = 0
    memory_limit: float = 0
    args: list[str] = []
    seed: int | None = None
    stdin: str = ""
    files: dict[str, str] = {}
    call: str = ""
    """The statements of the setup, if any, then the call."""
    expected: str = ""
    expected_files: dict[str, str] = {}
    expected_stderr: str | None = None
    exit_status: int | None = None
    own_checker: bool = False
    """The exercise's own checker judges, so `expected` may be one right answer of many."""


class Counterexample(Record):
    """Holds a small input, in no group of the exercise, that the submission fails too."""

    case: CaseInfo
    result: CaseResult


class SearchProfile(Record):
    """Tells where a run that broke a limit spent its time, as a second, unmarked run found."""

    case: str
    at: Frame | None = None
    function: str = ""
    calls: int = 0
    depth: int = 0
    repeated_calls: int = 0
    """Calls with the arguments, and the contents of shared containers, of an earlier one."""


class LineNote(Record):
    """Holds a remark on one line of the student's, or on the whole program if `line` is 0."""

    message: str
    file: str = ""
    line: int = 0
    place: str = ""
    """The file and the line in words, as the student would look for them."""
    code: str = ""


class RuleInfo(Record):
    terms: list[str]
    is_required: bool = False
    """Otherwise the terms are forbidden."""
    points: float | None = None
    """What breaking it costs. None is the whole automatic score."""
    text: str = ""


class RuleResult(Record):
    rule: RuleInfo
    notes: list[LineNote] = []
    """Where and how the rule is broken. There are none if it is kept."""
    doubt: str = ""
    """Why the teacher must decide whether it is broken."""

    @property
    def is_broken(self) -> bool:
        return bool(self.notes)

    @property
    def costs_points(self) -> bool:
        return self.is_broken and self.rule.points != 0


class StyleResult(Record):
    linter: str
    """It is empty if none of the exercise's linters reads the program's language."""
    max_score: float
    score: float = 0
    findings: int = 0
    notes: list[LineNote] = []
    """The first of the findings."""

    @property
    def costs_points(self) -> bool:
        return bool(self.findings and self.max_score)


class GroupResult(Record):
    name: str
    score: float
    max_score: float


class Mark(Record):
    """Tells what the teacher's decisions did to one exercise's score."""

    automatic: float
    """The score from the cases alone."""
    written: float | None = None
    override: float | None = None
    penalty: float = 0
    """Points taken off for lateness."""
    comment: str = ""
    """Shown to the student too."""
    outdated: bool = False
    """The submission has changed since the teacher typed this."""
    automatic_status: Status | None = None
    automatic_unrounded: str = ""
    changes: str = ""
    """If it is outdated, which files differ from those that the teacher saw."""
    question: str = ""
    """For the teacher alone: what must be put right among the marks, such as a disagreement."""

    @property
    def gives_points(self) -> bool:
        return self.written is not None or self.override is not None


class AttemptInfo(Record):
    """Tells which of a student's hand-ins a result comes from."""

    hand_in: str
    """The version under which the store of decisions knows the hand-in."""
    number: int = 1
    """Which of the student's hand-ins for the assignment it came with."""
    received_at: str = ""
    """ISO 8601: when it was handed in, or else when its download was first graded."""
    is_latest: bool = True


class ExerciseResult(Record):
    id: str
    status: Status
    score: float
    max_score: float
    cases: list[CaseResult]
    """One for each of the exercise's cases, in order; none if no program was handed in."""
    groups: list[GroupResult] = []
    file: str = ""
    """The file that was graded, under the name that the student gave it."""
    sources: dict[str, str] = {}
    """That file first, then the student's other files that it uses."""
    compiler_output: str = ""
    notes: list[str] = []
    """Advice that is safe to show the student."""
    doubt: str = ""
    """Why a human must confirm the score: the files may be the wrong ones, or a run unfair."""
    files_in_doubt: bool = False
    """The doubt is about which files were meant, so even the passed cases may not count."""
    flags: list[str] = []
    """For the teacher alone: what a human should look at."""
    written_answer: str | None = None
    mark: Mark | None = None
    fingerprint: str = ""
    """Changes whenever the graded files do."""
    resembles: str = ""
    """The bug of a known-wrong solution that fails the same cases in the same way."""
    counterexample: Counterexample | None = None
    profile: SearchProfile | None = None
    by_hand: bool = False
    """The exercise has no cases, so the teacher's mark is the whole score."""
    unrounded: str = ""
    """The score as a fraction, such as 2/3, where two decimals do not hold it."""
    attempt: AttemptInfo | None = None
    other_attempts: list[ExerciseResult] = []
    """The attempts that do not count, the oldest first."""
    seen: list[str] = []
    """Which of “flags” and “identical” the teacher has looked into."""
    rules: list[RuleResult] = []
    """What broken ones cost is taken off `score`, and not off the groups' scores."""
    style: StyleResult | None = None

    @property
    def exact_score(self) -> Fraction:
        return Fraction(self.unrounded) if self.unrounded else exact(self.score)

    def set_score(self, score: Fraction, most: Fraction) -> None:
        """Change the score. Assigning to `score` alone would leave `unrounded` behind."""
        self.score = rounded(score, most)
        self.unrounded = "" if exact(self.score) == score else str(score)

    @property
    def has_work(self) -> bool:
        """Tell whether a program or a written answer was handed in."""
        return bool(self.file) or self.written_answer is not None

    @property
    def is_all_passed(self) -> bool:
        """Tell whether no case failed. Beside passed ones, a skipped case is a dropped one."""
        verdicts = {case.verdict for case in self.cases}
        return verdicts <= {Verdict.PASSED} or verdicts == {Verdict.PASSED, Verdict.SKIPPED}

    @property
    def is_faultless(self) -> bool:
        """Tell whether no case failed, and no points were lost for how the program is written."""
        loses_style = self.style and self.style.costs_points
        breaks_a_rule = any(outcome.costs_points for outcome in self.rules)
        return self.is_all_passed and not (loses_style or breaks_a_rule)

    @property
    def is_right(self) -> bool:
        """Tell whether the program is right, whatever remains for the teacher to mark."""
        is_there = bool(self.file) or (self.by_hand and self.written_answer is not None)
        return is_there and self.is_faultless and not self.doubt


class Origin(Record):
    """Holds what the LMS download or the roster says about a student or a group."""

    system: str = ""
    """canvas, moodle or blackboard; empty for plain folders and zips."""
    entry: str = ""
    """The name of one of the student's entries in the download, which a re-upload must echo."""
    late: bool = False
    submitted_at: str = ""
    """ISO 8601, where the download tells."""
    is_group: bool = False
    people: dict[str, str] = {}
    """Whose work the roster says that it is: names by the roster's ids."""
    roster: str = ""
    """canvas or moodle, if those ids are that system's own."""
    absent: bool = False
    """On the roster, but with no submission."""
    has_unknown_members: bool = False
    """A group of which the download names one member, and the roster no more."""
    roster_has_groups: bool = False
    """The roster is Moodle's worksheet of an assignment that is handed in by groups."""

    @property
    def members(self) -> list[str]:
        """Return the names of a group's members."""
        return [name or id_ for id_, name in self.people.items() if self.is_group]


class StudentResult(Record):
    id: str
    name: str
    score: float
    max_score: float
    exercises: list[ExerciseResult]
    """One for each of `Results.exercises`, in order."""
    notes: list[str] = []
    """What became of files that could not be used."""
    origin: Origin | None = None
    comment: str = ""
    """The teacher's comment on all of the work. It is shown to the student too."""
    grade: str = ""
    """The grade on the course's scale, once the score is final."""
    doubt: str = ""
    """What the teacher must settle about the work as a whole, such as how late it was."""
    own_marks: dict[str, StudentResult] = {}
    """By the roster's ids, the results of those members of a group who have marks of their own."""
    hand_in: str = ""
    """The version under which the store of decisions knows the latest hand-in."""
    notes_seen: bool = False

    def for_member(self, id_: str) -> StudentResult:
        """Return the result that holds for one member of a group."""
        return self.own_marks.get(id_, self)

    @property
    def exact_score(self) -> Fraction:
        return sum((exercise.exact_score for exercise in self.exercises), Fraction())

    @property
    def is_final(self) -> bool:
        return not self.doubt and all(exercise.status.is_final for exercise in self.exercises)

    @property
    def is_absent(self) -> bool:
        """Tell whether the student handed in nothing, and has no mark from the teacher either."""
        is_blank = all(exercise.status is Status.MISSING for exercise in self.exercises)
        return bool(self.origin and self.origin.absent) and is_blank


class GroupInfo(Record):
    name: str
    """Empty for the cases that stand in no group."""
    points: float
    all_or_nothing: bool = False
    hard: bool = False
    requires: list[str] = []


class Criterion(Record):
    points: float
    text: str


class ReviewInfo(Record):
    """Describes the part of an exercise that the teacher marks."""

    file: str
    """The written answer; empty if the teacher marks the program, or something not handed in."""
    rubric: list[Criterion]
    model_answer: str = ""
    points: float = 0


class ExerciseInfo(Record):
    id: str
    title: str
    module: str
    endings: list[str]
    """The usual file ending of each language that the exercise takes."""
    max_score: float
    groups: list[GroupInfo]
    cases: list[CaseInfo]
    bonus: bool = False
    """Its score counts, but its maximum does not."""
    review: ReviewInfo | None = None
    withheld_cases: int = 0
    """Hidden cases that only the teacher's copy of the course has."""
    withheld_points: float = 0
    """What those cases are worth. It is not part of `max_score`."""
    rules: list[RuleInfo] = []
    style_points: float = 0

    @property
    def automatic_max(self) -> Fraction:
        """Return the most that can be earned without the teacher's marks."""
        return exact_sum([self.style_points, *(group.points for group in self.groups)])

    @property
    def exact_max(self) -> Fraction:
        return self.automatic_max + exact(self.review.points if self.review else 0)


class Marking(Record):
    """Holds what it takes to apply the teacher's decisions again, without the course."""

    file: str
    """The marks file that gets new rows. Absolute, or from the folder of results.json."""
    policy: GradingRules = field(default_factory=GradingRules)
    exercises: list[str] = []
    """The ids of all the course's exercises, graded or not."""
    worths: dict[str, dict[str, float | None]] = {}
    """By exercise, the points that the file gave a case or a group. None drops it."""
    assignment: str = ""
    assignment_title: str = ""


class Results(Record):
    format: int
    title: str
    language: str
    graded_at: str
    """ISO 8601, with the time zone."""
    sandbox: bool
    speed_factor: float
    """What the specs' time limits were multiplied by; on a cluster, the largest factor."""
    exercises: list[ExerciseInfo]
    students: list[StudentResult]
    notes: list[str] = []
    """Files that belong to no student."""
    marking: Marking | None = None
    seen_notes: list[str] = []
    """The notes that the teacher has looked into."""

    @property
    def exact_max(self) -> Fraction:
        return exact_sum(info.exact_max for info in self.exercises if not info.bonus)

    def add_up(self) -> None:
        """Set each student's total from the exact scores, so that it is rounded only once."""
        most = self.exact_max
        for student in self.students:
            for own in (student, *student.own_marks.values()):
                own.score, own.max_score = rounded(own.exact_score, most), rounded(most)
