"""C and C++, through real compilers."""

import os

import pytest

from tests.support import first_is_quick, grade, make_course

SPEC = """
id: sum
title: Sum
module: sum
dialogue: {dialogue}
limits: {{time: 0.5, memory: 64}}
cases:
  - {{stdin: "1\\n2\\n", files: {{in.txt: 1 2}}, stdout: 3}}
"""
C = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ int a = 0, b = 0; {} }}"
CPP = "#include <iostream>\nusing namespace std;\nint main() {{ int a, b; {} }}"
ASK = 'puts("Tal (1-9)"); scanf("%d", &a); printf("och 1 till"); scanf("%d", &b);'
ASK_CPP = 'cout << "Tal 1\\n"; cin >> a; cout << "Tal 2"; cin >> b; cout << a + b;'
ANSWER = 'printf("%d\\n", a + b);'
LOOSE_C = """#include <stdio.h>
#include <stdlib.h>
int order(const int *a, const int *b) { return *a - *b; }
int first(int *row) { return *row; }
int stops(void) { return; }
void gives(void) { return 1; }
main() {
    int table[1][2], zero = NULL;
    scanf("%d%d", &table[0][0], &table[0][1]);
    qsort(table, 2, sizeof(int), order);
    printf("%d", later(first(table), table[0][1]) + zero);
}
int later(int a, int b) { return a + b; }
"""

RIGHT = {
    "printf prompts": {"sum.c": C.format(ASK + ANSWER)},
    "pause": {"sum.c": C.format(ASK + ANSWER + 'fflush(stdin); system("pause"); getchar();')},
    "void main": {"sum.c": C.format(ASK + ANSWER).replace("int main", "void main")},
    "freopen": {
        "sum.c": C.format(f'freopen("in.txt", "r", stdin); scanf("%d%d", &a, &b); {ANSWER}')
    },
    "own read and write": {
        "sum.c": "int write; int read(void) { return 3; }\n"
        + C.format(ASK + 'printf("%d", read());')
    },
    "own syscall and string functions": {
        "sum.c": "int syscall, sigaction, memchr; int strcmp(void) { return 1; } int strncmp;\n"
        + C.format(ASK + ANSWER)
    },
    "several files": {
        "Sum.C": '#include "add.h"\n' + C.format(ASK + 'printf("%d", add(a, b));'),
        "add.h": "int add(int, int);",
        "add.c": "int add(int a, int b) { return a + b; }",
        "other.c": "int main(void) {}",
    },
    "Windows-1252": {"sum.c": ("// åäö\r\n" + C.format(ASK + ANSWER)).encode("cp1252")},
    "åäö in names": {"sum.c": C.format(ASK + "int ö = 0;" + ANSWER).encode("cp1252")},
    "what only some compilers refuse": {"sum.c": LOOSE_C},
    "rewind": {"sum.c": C.format(ASK.replace("&a);", "&a); rewind(stdin);") + ANSWER)},
    "reads ahead": {
        "sum.c": C.format(ASK.replace("%d", "%d\\n").replace("till", "till:") + ANSWER)
    },
    "colours": {"sum.c": C.format(ASK + 'printf("\\033[2J\\033[32m%d\\033[0m", a + b);')},
    "included body": {
        "sum.c": '#include "Add.h"\n#include "add.c"\n'
        + C.format(ASK + 'printf("%d", add(a, b));'),
        "add.h": "int add(int, int);",
        "add.c": "int add(int a, int b) { return a + b; }",
    },
    "only a prototype": {
        "sum.c": "int add(int, int);\n" + C.format(ASK + 'printf("%d", add(a, b));'),
        "helpers.c": "int add(int a, int b)\n{\n  return a + b;\n}",
        "b.c": "int unrelated(void) { return oops; }",
    },
    "a named locale": {"sum.cpp": CPP.format('locale::global(locale("sv_SE.UTF-8"));' + ASK_CPP)},
    "cout prompts": {"sum.cpp": CPP.format(ASK_CPP)},
    "unsynchronised": {"sum.cpp": CPP.format("ios::sync_with_stdio(0); cin.tie(0);" + ASK_CPP)},
}
WRONG = {
    "volatile int *volatile p = 0; *p = 1;": ("runtime_error", "null pointer"),
    "volatile char big[100000000]; big[a] = 1; return big[b];": ("runtime_error", "stack ran out"),
    "volatile int *volatile p = &a; p[1L << 38] = 1;": ("runtime_error", "not its own"),
    "abort();": ("runtime_error", "aborted"),
    'puts("3"); return 1;': ("runtime_error", "exit status 1"),
    "for (;;) { volatile char *p = malloc(4096); *p = 1; }": ("memory_limit", "64 MiB"),
    'for (;;) puts("3");': ("output_limit", "1 MiB"),
    'puts("3");' + ASK: ("wrong_answer", "no answer"),
    "nothing;": ("compile_error", "sum.c:3: "),
    "int absent(void); absent();": ("compile_error", "undefined reference"),
}


@pytest.fixture
def course(tmp_path, needs):
    needs("gcc", "clang")
    needs("g++", "clang++")
    return make_course(tmp_path, SPEC.format(dialogue="yes"))


@pytest.mark.slow
@pytest.mark.parametrize("name", RIGHT)
def test_right(course, name):
    [case] = grade(course, RIGHT[name]).cases
    assert (case.verdict, case.message) == ("passed", "")


@pytest.mark.parametrize("body", first_is_quick(WRONG), ids=[words for _, words in WRONG.values()])
def test_wrong(course, body):
    [case] = grade(course, {"sum.c": C.format(body)}).cases
    assert case.verdict == WRONG[body][0]
    assert WRONG[body][1] in case.message


def test_prompts_without_dialogue(course, tmp_path):
    course = make_course(tmp_path, SPEC.format(dialogue="no"))
    asks = 'printf("a: "); scanf("%d", &a); printf("b? "); scanf("%d", &b);'
    assert grade(course, {"sum.c": C.format(asks + ANSWER)}).status == "passed"
    assert grade(course, {"sum.c": C.format('printf("7 ");' + ASK + ANSWER)}).status == "failed"


def test_warnings_become_feedback(course):
    result = grade(course, {"sum.c": C.format('int unused; puts("3");')})
    assert result.status == "passed"
    assert "unused" in result.compiler_output


def test_the_compiler_cannot_read_the_answers(course, tmp_path):
    result = grade(course, {"sum.c": f'#include "{tmp_path}/exercises/one/exercise.yaml"'})
    assert "Permission denied" in result.cases[0].message
    assert "stdout" not in result.compiler_output


def test_clean_code_gets_no_word_from_the_compiler(course):
    assert grade(course, RIGHT["printf prompts"]).compiler_output == ""


@pytest.mark.slow
def test_clang(course, needs, tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    for name in ("clang", "clang++"):
        (tmp_path / "bin" / name).symlink_to(os.path.realpath(needs(name)))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    for name in ("printf prompts", "unsynchronised", "what only some compilers refuse"):
        [case] = grade(course, RIGHT[name]).cases
        assert (case.verdict, case.message) == ("passed", "")


def test_a_missing_compiler_is_a_grader_error(course, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = grade(course, RIGHT["printf prompts"])
    assert result.status == "grader_error"
    assert "Install gcc or clang" in result.cases[0].message
