"""The same program gets the same mark each time, and the one that it gets at home."""

import importlib
import sys

import pytest

from grader.languages.c import building
from grader.running import addresses, packages
from tests.support import grade, grade_class, make_course, write

HEAD = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
UNSET = {
    "an unread string": 'char s[100]; scanf("%s", s); printf("[%s]", s);',
    "a string with no NUL": "char s[100]; s[0] = '['; s[1] = ']'; puts(s);",
    "a sum": 'int sum, n; while (scanf("%d", &n) == 1) sum += n; puts(sum ? "?" : "[]");',
}


def c_program(body):
    return {"add.c": f"{HEAD}int main(void) {{ {body} return 0; }}"}


@pytest.mark.parametrize("kind", UNSET)
def test_locals_start_at_zero(graded, gcc, kind):
    assert graded("{stdout: '[]'}", c_program(UNSET[kind])).status == "passed"


def test_the_compiler_still_warns_of_an_unset_local(graded, gcc):
    result = graded("{stdout: 0}", c_program('int n; printf("%d", n);'))
    assert result.status == "passed"
    assert "uninitialized" in result.compiler_output


def test_zeroing_a_large_local_costs_the_student_nothing(graded, gcc):
    code = HEAD + (
        '__attribute__((noinline)) int f(int n) { char s[1 << 22]; return sprintf(s, "%d", n); }\n'
        "int main(void) { long n = 0; for (int i = 0; i < 100000; i++) n += f(7);"
        'printf("%ld", n); }'
    )
    result = graded("{stdout: 100000}", {"add.c": code}, "limits: {time: 0.2}")
    assert result.status == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(
    "body, status",
    [
        ('int n; if (scanf("%d", &n) < 1) printf("%d", n + 1);', "needs_review"),
        ('volatile char s[64]; s[0] = 1; printf("%d", s[getchar() + 33] + 1);', "needs_review"),
        ('printf("1");', "failed"),
    ],
)
def test_unset_memory_is_a_doubt_where_the_compiler_cannot_zero_it(
    graded, gcc, monkeypatch, body, status
):
    monkeypatch.setattr(building, "_WAYS_TO_ZERO", [()])
    monkeypatch.setattr(building, "_shims", {})
    result = graded("{stdout: 77}", c_program(body))
    assert (result.status, "never set" in result.doubt) == (status, status == "needs_review")


def outputs_of_a_class(tmp_path, name, code, comment):
    course = make_course(tmp_path, "{id: a, title: A, module: add, cases: [{stdout: none}]}")
    students = {str(n): {name: f"{code}\n{comment} {n}"} for n in range(3)}
    classes = [grade_class(course, students, jobs=jobs).students for jobs in (1, 2)]
    return {student.exercises[0].cases[0].output for each in classes for student in each}


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, code",
    [
        ("add.py", "import random; print(random.random(), random.sample(range(99), 9))"),
        ("add.c", c_program('srand(time(0)); printf("%d", rand());')["add.c"]),
        (
            "add.cpp",
            "#include <cstdio>\n#include <random>\n"
            'int main() { printf("%u", std::random_device()()); }',
        ),
    ],
)
def test_programs_that_differ_by_a_comment_draw_the_same_numbers(tmp_path, gcc, name, code):
    [output] = outputs_of_a_class(tmp_path, name, code, "#" if name == "add.py" else "//")
    assert output[0].isdigit()


def test_a_seed_of_the_students_own_is_kept(graded):
    code = "import random; random.seed(42); print(random.randrange(1000))"
    assert graded("{stdout: 654}", code).status == "passed"


@pytest.mark.slow
@pytest.mark.skipif(not addresses.can_be_fixed(), reason="this system refuses fixed addresses")
@pytest.mark.parametrize(
    "name, code",
    [
        ("add.c", c_program('int n; printf("%p %p %p", &n, malloc(1), main);')["add.c"]),
        ("add.py", "class Card: pass\nprint({Card() for _ in range(5)})"),
    ],
)
def test_addresses_are_the_same_in_every_run(tmp_path, gcc, name, code):
    [output] = outputs_of_a_class(tmp_path, name, code, "#" if name == "add.py" else "//")
    assert "0x" in output


PROMPTING = {
    "add.c": c_program(
        'int n, x, sum = 0; printf("n: "); scanf("%d", &n);'
        'while (n--) { printf("x? "); scanf("%d", &x); sum += x; } printf("%d", sum);'
    )["add.c"],
    "add.py": "def ask(text):\n    print(text, end='')\n    return int(input())\n"
    "print(sum(ask('x? ') for _ in range(ask('n: '))))",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PROMPTING)
@pytest.mark.parametrize("count", [3, 3000])
@pytest.mark.parametrize("error, status", [(0, "passed"), (1, "failed")])
def test_prompts_are_not_judged_however_long_the_input(graded, gcc, name, count, error, status):
    case = f"{{stdin: {{file: in.txt}}, stdout: {10 * count + error}}}"
    files = {"in.txt": f"{count}\n" + "10\n" * count}
    assert graded(case, {name: PROMPTING[name]}, files=files).status == status


@pytest.mark.parametrize(
    "ending, status",
    [
        ("input('Press Enter')", "passed"),
        ("input()", "passed"),
        ("print('Press Enter:', end=' ')\ninput()", "passed"),
        ("unused = input('Tryck på retur')", "passed"),
        ("def pause():\n    input()\npause()\npause()", "passed"),
        ("input()\nprint('more')", "failed"),
        ("again = input()\nprint(again)", "failed"),
        ("int(input())", "failed"),
        ("print(input())", "failed"),
        ("def pause(n):\n    key = input(); return n\npause(1)", "passed"),
    ],
)
def test_a_closing_pause(graded, ending, status):
    assert graded("{stdin: 1, stdout: 2}", f"print(int(input()) + 1)\n{ending}").status == status


def test_a_loop_that_reads_to_the_end_meets_it(graded):
    code = (
        "n = 0\ntry:\n    while True:\n        input()\n        n += 1\nexcept EOFError: print(n)"
    )
    assert graded('{stdin: "a\\nb\\n", stdout: 2}', code).status == "passed"


def graded_by_test(graded, test, work, more=""):
    return graded("{tests: test_add.py}", work, more, {"test_add.py": test})


@pytest.mark.slow
@pytest.mark.parametrize("python", ["'python3'", "'python'", "sys.executable"])
def test_a_teachers_test_may_start_python_with_the_packages(graded, python):
    test = (
        "import subprocess, sys\n"
        f"def test_it(): assert subprocess.check_output([{python}, 'add.py']) == b'A\\n'"
    )
    work = "from openpyxl.utils import get_column_letter\nprint(get_column_letter(1))"
    assert graded_by_test(graded, test, work, "packages: [openpyxl]").status == "passed"


@pytest.mark.slow
def test_a_teachers_test_finds_the_prompt_in_capsys(graded):
    test = """
import io, add
def test_it(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("Bo\\n"))
    add.greet()
    assert capsys.readouterr().out == "Name: Hi Bo\\n"
"""
    work = "def greet(): print('Hi', input('Name: '))"
    assert graded_by_test(graded, test, work).status == "passed"


def test_a_package_that_is_mended_without_a_new_version(tmp_path, monkeypatch):
    site = write(
        tmp_path / "site",
        {
            "mended.py": "ANSWER = 1",
            "mended-1.dist-info/METADATA": "Name: mended\nVersion: 1\n",
            "mended-1.dist-info/RECORD": "mended.py,,\n",
        },
    )
    monkeypatch.setattr(sys, "path", [*sys.path, str(site)])
    importlib.invalidate_caches()
    packages.locate.cache_clear()
    spec = "{id: a, title: A, module: add, packages: [mended], cases: [{stdout: 42}]}"
    course, work = make_course(tmp_path, spec), "import mended; print(mended.ANSWER)"
    cache = tmp_path / "cache.sqlite"
    assert grade(course, work, cache=cache).status == "failed"
    write(site, {"mended.py": "ANSWER = 42"})
    assert [grade(course, work, cache=c).status for c in (None, cache)] == ["passed", "passed"]
