"""Conversations, arguments, exit statuses and seeds, with real processes in each language."""

import random

import pytest

from grader.errors import SpecError
from tests.support import cli, first_is_quick, grade, make_course, write

HEAD = "id: a\ntitle: A\nmodule: a\nlimits: {time: 1}\n"
GAME = f"""{HEAD}
cases:
  - steps:
      - {{type: 50, expect: Too high}}
      - {{type: 10, expect: Too low}}
      - {{type: 18, expect: Correct}}
"""
SAY = 'print("Too high" if n > 18 else "Too low" if n < 18 else "Correct")'
C_SAY = 'puts(n > 18 ? "Too high" : n < 18 ? "Too low" : "Correct");'
C = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ int n; char s[99]; {} }}".format
CPP = "#include <iostream>\n#include <cstdio>\nint main() {{ int n; {} }}".format
PLAYERS = {
    "never stops": ("a.py", f"while True:\n n = int(input('Guess: '))\n {SAY}"),
    "sys.stdin": ("a.py", f"import sys\nfor n in map(int, sys.stdin):\n {SAY}"),
    "catches all": ("a.py", f"while 1:\n try: n = int(input())\n except: continue\n {SAY}"),
    "pauses": ("a.py", f"while 1:\n input('Press Enter')\n n = int(input())\n {SAY}"),
    "scanf": ("a.c", C(f'for (;;) {{ printf("Guess: "); scanf("%d", &n); {C_SAY} }}')),
    "fgets": ("a.c", C(f"while (fgets(s, 99, stdin)) {{ n = atoi(s); {C_SAY} }}")),
    "cin": ("a.cpp", CPP(f"std::ios::sync_with_stdio(0); while (std::cin >> n) {C_SAY}")),
}


@pytest.fixture(params=first_is_quick(["", "portable"]))
def runner(request, monkeypatch):
    monkeypatch.setenv("GRADER_RUNNER", request.param)
    return {"sandbox": not request.param}


@pytest.mark.parametrize("name", first_is_quick(PLAYERS))
def test_a_guessing_game(tmp_path, name, runner):
    course, (file, source) = make_course(tmp_path, GAME), PLAYERS[name]
    assert grade(course, {file: source}, **runner).status == "passed"
    swapped = grade(course, {file: source.replace("n > 18", "n == 10")}, **runner)
    assert swapped.status == "failed"
    assert [turn.typed for turn in swapped.cases[0].conversation if turn.is_wrong] == ["50"]


@pytest.mark.slow
def test_reading_all_at_once_is_no_conversation(tmp_path):
    source = f"import sys\nfor n in map(int, sys.stdin.read().split()):\n {SAY}"
    assert "read on without a word" in grade(make_course(tmp_path, GAME), source).cases[0].message


@pytest.mark.slow
def test_a_format_that_looks_ahead_gets_a_hint(tmp_path):
    source = PLAYERS["scanf"][1].replace('"%d"', '"%d "')
    assert "a line late" in grade(make_course(tmp_path, GAME), {"a.c": source}).cases[0].hints[0]


@pytest.mark.slow
def test_an_exit_status_demands_that_the_program_ends(tmp_path):
    course = make_course(tmp_path, GAME + "    exit_status: 0\n")
    endless = PLAYERS["never stops"][1]
    for file, source in PLAYERS["never stops"], PLAYERS["scanf"]:
        assert "should end" in grade(course, {file: source}).cases[0].message
        swapped = grade(course, {file: source.replace("n > 18", "n == 10")}).cases[0]
        assert "“50”" in swapped.message and not swapped.traceback
    assert grade(course, endless + "\n if n == 18: break\ninput('Bye')").status == "passed"


@pytest.mark.slow
def test_a_blank_line_is_a_step_and_a_function_can_talk(tmp_path):
    steps = "steps: [{type: '', expect: Empty}, {type: å, expect: Fine}]"
    course = make_course(tmp_path, f"{HEAD}cases: [{{{steps}}}]")
    in_c = C("""while (fgets(s, 99, stdin)) puts(*s == '\\n' ? "Empty" : "Fine");""")
    assert grade(course, {"a.c": in_c}).status == "passed"
    course = make_course(tmp_path, f"{HEAD}cases: [{{call: ask(), {steps}}}]")
    source = "def ask():\n while True: print('Fine' if input() else 'Empty')"
    assert grade(course, source).status == "passed"


ECHO = {
    "a.py": "import sys\nprint(*sys.argv[1:], sep='|')\nsys.exit('bad')",
    "a.c": "#include <stdio.h>\n#include <stdlib.h>\nvoid main(int n, char **a) {"
    'printf("%s|%s|%s", a[1], a[2], a[3]); fputs("bad", stderr); exit(1); }',
}


@pytest.mark.parametrize("file", first_is_quick(ECHO))
def test_arguments_and_an_error_exit(tmp_path, file, runner):
    case = "{args: ['a b', 007, $HOME;], stdout: a b|007|$HOME;, stderr: bad, exit_status: 1}"
    result = grade(make_course(tmp_path, f"{HEAD}cases: [{case}]"), {file: ECHO[file]}, **runner)
    assert (result.status, result.cases[0].message) == ("passed", "")


DICE = [
    "import random",
    "import random, time\nrandom.seed(time.time())",
    "import random\nrandom.seed()",
    "from random import Random\nrandom = Random()",
]


@pytest.mark.parametrize("start", first_is_quick(DICE))
def test_a_seed(tmp_path, start, runner):
    drawn = {seed: random.Random(seed).randint(1, 10**6) for seed in (0, 7)}
    cases = ", ".join(f"{{seed: {seed}, stdout: {n}}}" for seed, n in drawn.items())
    course = make_course(tmp_path, f"{HEAD}cases: [{cases}]")
    assert grade(course, f"{start}\nprint(random.randint(1, 10**6))", **runner).status == "passed"


@pytest.mark.parametrize(
    "keys, words",
    [
        ("cases: [{steps: [{type: 1}]}]", "grader generate"),
        ("cases: [{steps: [{type: 1}, {expect: a}]}]", "needs “type”"),
        ('cases: [{steps: [{type: "1\\n2", expect: a}]}]', "one line"),
        ("cases: [{steps: [{type: 1, expect: ' '}]}]", "empty"),
        ("cases: [{stdin: 1, steps: [{type: 1, expect: a}]}]", "no use for “stdin”"),
        ("cases: [{call: f(), exit_status: 1}]", "no exit status"),
        ('cases: [{args: ["\\0"], stdout: 1}]', "NUL"),
        ("languages: [c]\ncases: [{seed: 1, stdout: 1}]", "needs Python"),
    ],
)
def test_faulty_specs(tmp_path, keys, words):
    with pytest.raises(SpecError, match=words):
        make_course(tmp_path, HEAD + keys)


@pytest.mark.slow
def test_generate_records_replies_without_the_menu_and_keeps_edits(tmp_path):
    cases = "".join(f"  - {{seed: {seed}, steps: [{{type: 1}}, {{type: q}}]}}\n" for seed in (1, 2))
    program = """import random
while print("{}") or input("{}") != "q":
    print("Rolled", random.randint(1, 100))
print("Bye")"""
    reference = program.format("1 Roll, q Quit", "> ")
    spec = f"{HEAD}cases:\n{cases}"
    write(tmp_path, {"exercises/one/exercise.yaml": spec, "reference/a.py": reference})
    assert cli("generate", cwd=tmp_path).returncode == 0
    course, replies = make_course(tmp_path, spec), tmp_path / "exercises/one/replies.yaml"
    expected = [[step.expect for step in case.steps] for case in course.exercises[0].cases]
    assert expected == [[["Rolled 18"], ["Bye"]], [["Rolled 8"], ["Bye"]]]
    assert grade(course, program.format("Menu", "Choose")).status == "passed"

    replies.write_text(edited := replies.read_text().replace("Rolled 18", "'18'"))
    assert cli("generate", cwd=tmp_path).returncode == 0
    write(tmp_path, {"reference/a.py": reference.replace("Bye", "Ciao")})
    assert "--rewrite" in cli("generate", cwd=tmp_path).stdout
    assert replies.read_text() == edited
    assert cli("generate", "--rewrite", cwd=tmp_path).returncode == 0
    assert "Ciao" in replies.read_text()
