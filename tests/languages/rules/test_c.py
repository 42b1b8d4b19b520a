"""What the tokens show of a C or C++ program."""

import pytest

from grader.languages.registry import LANGUAGES
from grader.languages.rules.survey import EntryPoints
from grader.languages.rules.terms import parse_term


def uses(language, term, source):
    entry = EntryPoints(frozenset(), runs_main=True)
    return LANGUAGES[language].survey("a", {"a": source.encode()}, entry).uses(parse_term(term))


@pytest.mark.parametrize(
    ("language", "term", "source", "expected"),
    [
        ("c", "qsort", "/* qsort(\n) */ int main() {\n qsort(a, 1, 1, 0); }", [3]),
        ("c", "qsort", "#define S \\\n qsort\nint main() { S(a); }", [2]),
        ("c", "qsort", "int main() {\n void (*s)() = qsort; }", [2]),
        ("c", "qsort", 'int main() { puts("qsort(a)"); }\n#if 0\nqsort(a);\n#endif', []),
        ("c", "strlen", "int strlen(char *s) { return 0; }\nint main() { strlen(0); }", []),
        ("c", "pow", "double pow(double, double);\nint main() { int pow = 1; return pow; }", []),
        ("c", "include string.h", "#include <stdio.h>\n#include <string.h>", [2]),
        ("cpp", "import math", "#include <cmath>", [1]),
        ("c", "loops", "int main() { do {} while (0);\n for (;;);\n while (1); }", [2, 3]),
        ("c", "search", "int main() {\n while (h < t) q[t++].x = q[h++].x; }", [2]),
        ("c", "search", "int main() { for (i = 0; i < 9; i++) b[i] = b[m[i]]; }", []),
        ("c", "goto", "int main() {\n a: goto a; }", [2]),
        ("c", "recursion", "int f(int);\nint f(int n) {\n return f(n); }\nmain() { f(1); }", [3]),
        (
            "c",
            "recursion",
            "int f() { return g(); }\nint g() { return f(); }\nmain() { f(); }",
            [1, 2],
        ),
        ("c", "recursion", "int f() { return f(); }\nint main() {}", []),
        ("c", "globals", "int n;\nconst int k = 1;\nint f(int);\nstatic char s[] = {1};", [1, 4]),
        ("c", "globals", "struct a { int n; };\nenum e {A};\ntypedef struct { int n; } t;", []),
        ("c", "globals", "struct a { int n; }\n shared;\nstruct a other;", [1, 3]),
        ("cpp", "globals", "using namespace std;\nvector<int> v(9);\nclass A { int n; };", [2]),
        ("cpp", "sort", "void sort(int n) {}\nint main() { sort(1);\n std::sort(a, b); }", [3]),
        ("cpp", "max", "int main() { int a, max, b; cin >> max >> b; return max < 3; }", []),
        ("c", "max", "enum { min, max }; int main() { int a; a = max; }", []),
        ("cpp", "cout", "int main() {\n cout << 1; }", [2]),
        ("cpp", ".sort", "int main() {\n items->sort(); }", [2]),
        ("cpp", "count", "int main() { vector<int> count(9); count[0] = 1; }", []),
        ("cpp", "recursion", "struct A { int size() { return v.size(); } };\nmain() { size; }", []),
        (
            "cpp",
            "recursion",
            "void p(int, int) {}\nvoid p(int a) { p(a, 0); }\nmain() { p(1); }",
            [],
        ),
        ("cpp", "recursion", "int main() {\n function<void()> f = [&]() { f(); }; }", [2]),
        ("cpp", "classes", "struct P { int x; };\nclass A { A() : n{0} {} int n; };", [2]),
    ],
)
def test_the_lines_that_surely_use_a_term(language, term, source, expected):
    found = uses(language, term, source)
    assert (
        sorted({u.line for u in found if u.is_certain and u.is_reached and not u.is_own})
        == expected
    )


@pytest.mark.parametrize("source", ["int f( {", "} } ;", "#define", "struct {", "a (;", "{ = {"])
def test_unbalanced_code_has_no_uses(source):
    for term in ("qsort", "recursion", "classes", "lambda"):
        assert uses("cpp", term, source) == []
