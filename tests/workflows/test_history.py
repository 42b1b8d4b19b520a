"""`grader history` lists a student's hand-ins and the decisions on them."""

from tests.classroom import RIGHT, WRONG


def test_history_traces_every_decision_with_who_and_which_hand_in(room):
    room.grade()
    first = room.student("ada").hand_in
    room.type_in(2, written="1", by="Tove")
    room.run("export", "csv")
    room.type_in(2, written="2", by="Ulf")
    room.write({"class/ada/essay.md": "Otherwise."})
    room.grade()
    lines = [line.partition("  ")[2] for line in room.run("history", "ada").splitlines()]
    assert [line for line in lines if line.startswith("8.10")] == [
        f"8.10: written 1 (Tove, marks.csv:2, hand-in {first})",
        f"8.10: written 2 (Ulf, marks.csv:2, hand-in {first})",
    ]
    assert any(line.startswith("taken back: 8.10: written 1") for line in lines)
    assert any("essay.md has changed" in line for line in lines)


def test_the_history_lists_each_attempt_once_where_a_roster_names_the_student(term):
    term.write({"roster.csv": "id,name\nada,Ada Exempel\n"})
    term.add("first", {"ada/double.py": WRONG}, "--roster", "roster.csv")
    term.add("second", {"ada/double.py": RIGHT})
    assert term.run("history", "ada", "--assignment", "lab1").count("hand-in") == 2
