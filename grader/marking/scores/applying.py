"""This module applies the decisions to a class's results, always from the automatic scores."""

from msgspec import structs

from grader.grading_rules import GradingRules
from grader.marking.hand_in_changes import changed_files
from grader.marking.scores.decision_index import DecisionIndex, joined_comments
from grader.marking.scores.lateness import lateness, was_made_for
from grader.marking.scores.rulings import ruling_for
from grader.marking.scores.scoring import Question, ScoredAttempt, score_attempt, without_decisions
from grader.marking.store.records import DecisionKind, HandIn, Subject
from grader.results import ExerciseInfo, ExerciseResult, Results, Status, StudentResult


def _attempts(result: ExerciseResult) -> list[ExerciseResult]:
    """Return all the attempts without their marks, the latest last."""
    return sorted(
        map(without_decisions, [result, *result.other_attempts]),
        key=lambda r: (r.attempt.is_latest, r.attempt.number) if r.attempt else (True, 0),
    )


def _counted(attempts: list[ScoredAttempt], rules: GradingRules) -> ScoredAttempt:
    """Return the attempt that counts, or one that must be settled before that can be known."""
    handed_in = [a for a in attempts if a.result.status is not Status.MISSING] or attempts
    settled = [attempt for attempt in handed_in if not attempt.is_open]
    if rules.attempts == "latest" or not settled:
        return handed_in[-1]
    best = max(reversed(settled), key=lambda attempt: attempt.result.exact_score)
    rivals = [a for a in handed_in if a.is_open and a.ceiling > best.result.exact_score]
    return rivals[-1] if rivals else best


class _Marker:
    def __init__(self, results: Results, index: DecisionIndex, rules: GradingRules) -> None:
        self._infos, self._most = results.exercises, results.exact_max
        self._index, self._rules = index, rules
        self.questions: list[Question] = []
        self.remarks: list[str] = []
        """What the teacher should know, but needs no row of a marks file to answer."""

    def mark(self, student: StudentResult) -> None:
        """Apply the decisions on a student, or on a group and then on each of its members."""
        people = student.origin.people if student.origin and student.origin.is_group else {}
        members = {
            id_: structs.replace(student, own_marks={})
            for id_ in people
            if id_ in self._index.members.get(student.id, ())
        }
        shared = self._apply(student, "", student.name)
        own = [q for id_, m in members.items() for q in self._apply(m, id_, people[id_] or id_)]
        student.own_marks = {id_: m for id_, m in members.items() if m != student}
        if members and len(members) == len(people):
            shared = self._leave_to_members(student, members, shared, own)
        asked = {(q.subject.exercise, q.version, q.text) for q in shared}
        own = [q for q in own if (q.subject.exercise, q.version, q.text) not in asked]
        for question in shared + own:
            if question.column:
                self.questions.append(question)
            else:
                about = ", ".join(filter(None, [question.name, question.subject.exercise]))
                self.remarks.append(f"{about}: {question.text}")

    def _leave_to_members(
        self,
        group: StudentResult,
        members: dict[str, StudentResult],
        shared: list[Question],
        own: list[Question],
    ) -> list[Question]:
        """Drop the questions that are answered for every member. The group gets the lowest."""
        waiting = {question.subject.exercise for question in own}
        for position, result in enumerate(group.exercises):
            if not result.status.is_final and result.id not in waiting:
                results = (member.exercises[position] for member in members.values())
                group.exercises[position] = min(results, key=lambda r: r.exact_score)
        if "" not in waiting:
            group.doubt = ""
        self._grade(group)
        group.own_marks = members
        return [question for question in shared if question.subject.exercise in waiting]

    def _apply(self, student: StudentResult, member: str, name: str) -> list[Question]:
        """Apply the decisions on one student or member, and return the open questions."""
        whole = Subject(student.id, member)
        questions, counted = [], []
        about_lateness: dict[str, Question] = {}
        for info, result in zip(self._infos, student.exercises, strict=True):
            subject = whole._replace(exercise=info.id)
            chosen = self._exercise(info, subject, result)
            hand_in = self._hand_in(chosen.result)
            counted.append(chosen.result)
            if chosen.question:
                version = hand_in.works[info.id].version
                questions.append(Question(subject, name, version, chosen.question, chosen.column))
            late = chosen.lateness
            if late.question:
                question = Question(whole, name, hand_in.version, late.question, late.column)
                about_lateness[hand_in.version] = question
            if chosen.remark:
                self.remarks.append(f"{name}, {info.id}: {chosen.remark}")
        student.exercises = counted
        student.doubt = " ".join(dict.fromkeys(q.text for q in about_lateness.values()))
        self._apply_to_whole(student, whole)
        self._grade(student)
        return [*questions, *about_lateness.values()]

    def _exercise(
        self, info: ExerciseInfo, subject: Subject, result: ExerciseResult
    ) -> ScoredAttempt:
        """Score every attempt at the exercise, and return the one that counts."""
        plain = _attempts(result)
        hand_ins = list(map(self._hand_in, plain))
        versions = [hand_in.works[info.id].version for hand_in in hand_ins]
        attempts = [
            score_attempt(
                info,
                plain[position],
                ruling_for(self._index, subject, hand_in, versions[position + 1 :]),
                lateness(self._index, subject, hand_in, self._rules),
                self._rules,
            )
            for position, hand_in in enumerate(hand_ins)
        ]
        chosen = _counted(attempts, self._rules)
        chosen.result.other_attempts = [a.result for a in attempts if a is not chosen]
        return chosen

    def _apply_to_whole(self, student: StudentResult, subject: Subject) -> None:
        hand_ins = self._index.history.hand_ins
        hand_in = hand_ins[student.hand_in]
        kinds = DecisionKind.COMMENT, DecisionKind.OK, DecisionKind.SEEN
        decisions = [
            decision
            for whose in dict.fromkeys([Subject(subject.student), subject])
            for decision in self._index.active(whose, *kinds)
            if was_made_for(self._index, decision, hand_in)
        ]
        student.comment = joined_comments(d for d in decisions if d.kind is DecisionKind.COMMENT)
        student.notes_seen = any(
            decision.kind is not DecisionKind.COMMENT
            and not changed_files(hand_ins[decision.hand_in], hand_in)
            for decision in decisions
        )

    def _grade(self, student: StudentResult) -> None:
        has_grade = student.is_final and not student.is_absent
        student.grade = self._rules.grade(student.exact_score, self._most) if has_grade else ""

    def _hand_in(self, result: ExerciseResult) -> HandIn:
        assert result.attempt
        return self._index.history.hand_ins[result.attempt.hand_in]


def apply_decisions(
    results: Results, index: DecisionIndex, rules: GradingRules
) -> tuple[list[Question], list[str]]:
    """Give the results their final scores. Return the open questions, and remarks."""
    marker = _Marker(results, index, rules)
    for student in results.students:
        marker.mark(student)
    seen = {decision.text for decision in index.active(Subject(), DecisionKind.SEEN)}
    results.seen_notes = [note for note in results.notes if note in seen]
    results.add_up()
    return marker.questions, marker.remarks
