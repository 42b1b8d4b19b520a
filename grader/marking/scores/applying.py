"""From the store to final scores. Applying it again starts from the automatic ones."""

from msgspec import Struct, structs

from grader.grading_rules import GradingRules
from grader.marking.hand_in_changes import changed_files
from grader.marking.scores.decision_index import Dossiers, comment_of
from grader.marking.scores.lateness import is_about, lateness
from grader.marking.scores.rulings import rule
from grader.marking.scores.scoring import Question, Scored, automatic, score
from grader.marking.store.records import DecisionKind, HandIn, Subject
from grader.results import ExerciseInfo, ExerciseResult, Results, Status, StudentResult


class Applied(Struct):
    questions: list[Question] = []
    remarks: list[str] = []
    """What the teacher should know, and what no row of a marks file asks."""


def _attempts(result: ExerciseResult) -> list[ExerciseResult]:
    """Return all the attempts without their marks, the latest last."""
    return sorted(
        map(automatic, [result, *result.other_attempts]),
        key=lambda r: (r.attempt.is_latest, r.attempt.number) if r.attempt else (True, 0),
    )


def _counted(attempts: list[Scored], policy: GradingRules) -> Scored:
    """Return the attempt that counts, or one that must be settled before that can be known."""
    handed_in = [a for a in attempts if a.result.status is not Status.MISSING] or attempts
    settled = [attempt for attempt in handed_in if not attempt.is_open]
    if policy.attempts == "latest" or not settled:
        return handed_in[-1]
    best = max(reversed(settled), key=lambda attempt: attempt.result.exact_score)
    rivals = [a for a in handed_in if a.is_open and a.ceiling > best.result.exact_score]
    return rivals[-1] if rivals else best


class _Marker:
    def __init__(self, results: Results, dossiers: Dossiers, policy: GradingRules) -> None:
        self._infos, self._most = results.exercises, results.exact_max
        self._dossiers, self._policy = dossiers, policy
        self.applied = Applied()

    def mark(self, student: StudentResult) -> None:
        people = student.origin.people if student.origin and student.origin.is_group else {}
        members = {
            id_: structs.replace(student, own_marks={})
            for id_ in people
            if id_ in self._dossiers.members.get(student.id, ())
        }
        shared = self._count(student, "", student.name)
        own = [q for id_, m in members.items() for q in self._count(m, id_, people[id_] or id_)]
        student.own_marks = {id_: m for id_, m in members.items() if m != student}
        if members and len(members) == len(people):
            shared = self._leave_to_members(student, members, shared, own)
        asked = {(q.subject.exercise, q.version, q.text) for q in shared}
        own = [q for q in own if (q.subject.exercise, q.version, q.text) not in asked]
        for question in shared + own:
            if question.column:
                self.applied.questions.append(question)
            else:
                about = ", ".join(filter(None, [question.name, question.subject.exercise]))
                self.applied.remarks.append(f"{about}: {question.text}")

    def _leave_to_members(
        self,
        group: StudentResult,
        members: dict[str, StudentResult],
        shared: list[Question],
        own: list[Question],
    ) -> list[Question]:
        """Drop the questions that every member has an answer to. The group shows the lowest."""
        waiting = {question.subject.exercise for question in own}
        for index, result in enumerate(group.exercises):
            if not result.status.is_final and result.id not in waiting:
                results = (member.exercises[index] for member in members.values())
                group.exercises[index] = min(results, key=lambda r: r.exact_score)
        if "" not in waiting:
            group.doubt = ""
        self._grade(group)
        group.own_marks = members
        return [question for question in shared if question.subject.exercise in waiting]

    def _count(self, student: StudentResult, member: str, name: str) -> list[Question]:
        whole = Subject(student.id, member)
        questions, about_lateness, counted = [], {}, []
        for info, result in zip(self._infos, student.exercises, strict=True):
            subject = whole._replace(exercise=info.id)
            chosen = self._exercise(info, subject, result)
            hand_in = self._hand_in(chosen.result)
            counted.append(chosen.result)
            if chosen.question:
                version = hand_in.works[info.id].version
                questions.append(Question(subject, name, version, chosen.question, chosen.column))
            if (late := chosen.lateness).question:
                question = Question(whole, name, hand_in.version, late.question, late.column)
                about_lateness[hand_in.version] = question
            if chosen.remark:
                self.applied.remarks.append(f"{name}, {info.id}: {chosen.remark}")
        student.exercises = counted
        student.doubt = " ".join(dict.fromkeys(q.text for q in about_lateness.values()))
        self._count_general(student, whole)
        self._grade(student)
        return [*questions, *about_lateness.values()]

    def _exercise(self, info: ExerciseInfo, subject: Subject, result: ExerciseResult) -> Scored:
        plain = _attempts(result)
        hand_ins = list(map(self._hand_in, plain))
        versions = [hand_in.works[info.id].version for hand_in in hand_ins]
        attempts = [
            score(
                info,
                plain[index],
                rule(self._dossiers, subject, hand_in, versions[index + 1 :]),
                lateness(self._dossiers, subject, hand_in, self._policy),
                self._policy,
            )
            for index, hand_in in enumerate(hand_ins)
        ]
        chosen = _counted(attempts, self._policy)
        chosen.result.other_attempts = [a.result for a in attempts if a is not chosen]
        return chosen

    def _count_general(self, student: StudentResult, subject: Subject) -> None:
        dossiers, hand_ins = self._dossiers, self._dossiers.history.hand_ins
        hand_in = hand_ins[student.hand_in]
        decisions = [
            decision
            for whose in dict.fromkeys([Subject(subject.student), subject])
            for decision in dossiers.standing(
                whose, DecisionKind.COMMENT, DecisionKind.OK, DecisionKind.SEEN
            )
            if is_about(dossiers, decision, hand_in)
        ]
        student.comment = comment_of(d for d in decisions if d.kind is DecisionKind.COMMENT)
        student.notes_seen = any(
            decision.kind is not DecisionKind.COMMENT
            and not changed_files(hand_ins[decision.hand_in], hand_in)
            for decision in decisions
        )

    def _grade(self, student: StudentResult) -> None:
        has_grade = student.is_final and not student.is_absent
        student.grade = self._policy.grade(student.exact_score, self._most) if has_grade else ""

    def _hand_in(self, result: ExerciseResult) -> HandIn:
        assert result.attempt
        return self._dossiers.history.hand_ins[result.attempt.hand_in]


def apply_decisions(results: Results, dossiers: Dossiers, policy: GradingRules) -> Applied:
    """Change the results, and return what remains to be settled."""
    marker = _Marker(results, dossiers, policy)
    for student in results.students:
        marker.mark(student)
    seen = {decision.text for decision in dossiers.standing(Subject(), DecisionKind.SEEN)}
    results.seen_notes = [note for note in results.notes if note in seen]
    results.add_up()
    return marker.applied
