"""Right work passes, however it is written or saved."""

import pytest

from tests.support import first_is_quick, grade, grade_class

SWEDISH = '# Räknar lösningar\nlösningar = 2\ninput("Hur många damer? ")\nprint(lösningar)\n'

PROGRAMS = {
    "prompt": 'n = int(input("Ange n: "))\nprint(2)',
    "prompt with digits": 'n = int(input("Ange n (1-12)\\n"))\nprint(2)',
    "printed prompt": 'print("Ange n: ", end="")\ninput()\nprint(2)',
    "exit in recursion": "def f(d):\n    if d == 500:\n        print(2)\n        exit()\n"
    "    f(d + 1)\nf(0)\nprint(3)",
    "sys.exit in recursion": "import sys\ndef f(d):\n    if d == 500:\n        print(2)\n"
    "        sys.exit(0)\n    f(d + 1)\nf(0)\nprint(3)",
    "BOM": SWEDISH.encode("utf-8-sig"),
    "CRLF": SWEDISH.replace("\n", "\r\n"),
    "Windows-1252": SWEDISH.encode("cp1252"),
    "Windows-1252 that claims UTF-8": f"# coding: utf-8\n{SWEDISH}".encode("cp1252"),
    "declared Latin-1": f"# coding: latin-1\n{SWEDISH}".encode("latin-1"),
    "cls": 'import os\nos.system("cls")\nprint(2)',
    "clear": 'import os\nos.system("clear")\nprint(2)',
    "pause": 'from os import system\nprint(2)\nsystem("pause")',
    "cls in a subprocess": 'import subprocess\nsubprocess.run("cls", shell=True)\nprint(2)',
    "thread with a large stack": "import sys, threading\nsys.setrecursionlimit(10**6)\n"
    "threading.stack_size(512 * 2**20)\ndef f(d):\n    return 2 if d == 50_000 else f(d + 1)\n"
    "threading.Thread(target=lambda: print(f(0))).start()",
    "pool of processes": "import multiprocessing as m\nm.set_start_method('fork')\n"
    "shared = m.Value('i', 1)\nwith m.Pool() as pool:\n"
    "    print(sum(pool.map(abs, [-1, 0])) + shared.value)",
    "a named locale": "import locale\nlocale.setlocale(locale.LC_ALL, 'sv_SE.UTF-8')\nprint(2)",
    "much on standard error": 'import sys\nsys.stderr.write("x" * 20_000_000)\nprint(2)',
    "CRLF output": 'import sys\nsys.stdout.buffer.write(b"2\\r\\n")',
}


@pytest.mark.parametrize("name", first_is_quick(PROGRAMS))
def test_passes(queens, name):
    [case] = grade(queens, PROGRAMS[name]).cases
    assert (case.verdict, case.message) == ("passed", "")


def test_warning_on_standard_error_is_shown(queens):
    [case] = grade(queens, 'import warnings\nwarnings.warn("careful")\nprint(2)').cases
    assert case.verdict == "passed"
    assert case.stderr.startswith("queens.py:2: UserWarning: careful")


@pytest.mark.parametrize("module", ["json", "random"])
@pytest.mark.parametrize("imported", [False, True])
def test_empty_standard_module_beside_the_solution(queens, module, imported):
    source = f"import {module}\n" * imported + "print(2)"
    result = grade(queens, {"queens.py": source, f"{module}.py": ""})
    assert result.status == "passed"
    assert f"{module}.py hides" in result.notes[0]


def test_helper_module_in_windows_1252(queens):
    files = {"queens.py": "from hjälp import svar\nprint(svar)", "hjälp.py": b"svar = 2 # \xe5"}
    assert grade(queens, files).status == "passed"


def test_output_file_that_is_never_closed(one_case):
    course = one_case("{output_files: {out.txt: 2}}")
    assert grade(course, 'f = open("out.txt", "w")\nf.write("2")').status == "passed"


@pytest.mark.parametrize("printed, status", [("[1, 3, 0, 2]", "passed"), ("1", "failed")])
def test_expected_text_is_never_a_pattern(one_case, printed, status):
    assert grade(one_case("stdout: [1, 3, 0, 2]"), f"print({printed})").status == status


def test_input_file_beside_the_program_is_the_cases(one_case):
    course = one_case("{files: {Map.dat: 2}, stdout: 2}", "loose_file_names: true")
    source = "import os\nprint(open(os.path.join(os.path.dirname(__file__), 'map.dat')).read())"
    assert grade(course, {"queens.py": source, "map.dat": "3"}).status == "passed"


@pytest.mark.slow
def test_waiting_for_a_core_is_not_charged(one_case):
    course = one_case("{stdout: 2}", "limits: {time: 0.5, wall: 0.5}")
    source = "import time\nwhile time.process_time() < 0.3:\n    pass\nprint(2)"
    results = grade_class(course, {str(n): {"queens.py": source} for n in range(8)}, jobs=8)
    assert [student.score for student in results.students] == [1] * 8


def test_a_package_is_there_only_if_the_spec_names_it(one_case):
    source = "import jinja2\nprint(jinja2.Template('{{ 1 + 1 }}').render())"
    assert grade(one_case("{stdout: 2}", "packages: [Jinja2]"), source).status == "passed"
    [case] = grade(one_case("{stdout: 2}", "packages: [tabulate]"), source).cases
    assert case.verdict == "runtime_error"
    [case] = grade(one_case("{stdout: 2}", "packages: [no-such-package]"), source).cases
    assert case.verdict == "grader_error"
    assert "no-such-package" in case.message
