"""What the syntax tree shows of a Python program. The cases call `f`."""

import pytest

from grader.languages.registry import LANGUAGES
from grader.languages.rules.survey import EntryPoints
from grader.languages.rules.terms import parse_term


def survey(source, runs_main=False, **others):
    files = {f"{name}.py": text.encode() for name, text in {"a": source, **others}.items()}
    return LANGUAGES["python"].survey("a.py", files, EntryPoints(frozenset("f"), runs_main))


def lines(term, source, **more):
    """The lines that surely break a rule which forbids the term."""
    uses = survey(source, **more).uses(parse_term(term))
    return sorted({u.line for u in uses if u.is_certain and u.is_reached and not u.is_own})


@pytest.mark.parametrize(
    ("term", "source", "expected"),
    [
        ("sorted", "def f(x):\n return sorted(x)", [2]),
        ("sorted", "s = sorted\ndef f(x): return s(x)", [1, 2]),
        ("sorted", "sorted = sorted\ndef f(x): return sorted(x)", [1, 2]),
        ("sorted", "def f(x, sorted=sorted):\n return sorted(x)", [1]),
        ("sorted", "from builtins import sorted as s\ndef f(x): return s(x)", [2]),
        ("sorted", "import builtins as b\nm = b\ndef f(x): return m.sorted(x)", [3]),
        ("sorted", "def f(x): return list(map(sorted, x))", [1]),
        ("sorted", "def f(x): return f'{sorted(x)}'", [1]),
        ("sorted", "def f(x): return ｓorted(x)", [1]),
        ("sorted", "def g(): sorted = 1\ndef f(x): return sorted(x)", [2]),
        ("sorted", "class f:\n sorted = 1\n def m(self): return sorted(self)", [3]),
        (".sort", "def f(x):\n (x\n .sort())", [3]),
        (".sort", "def sort(x): pass\ndef f(x): list.sort(x)", [2]),
        (".sort", "def f(x): getattr(x, 'sort')()", [1]),
        ("sort", "def f(x): x.sort()", [1]),
        ("sqrt", "from math import *\ndef f(x): return sqrt(x)", [2]),
        ("math.sqrt", "from math import sqrt as root\ndef f(x): return root(x)", [2]),
        ("import itertools", "import os, itertools as it", [1]),
        ("import itertools", "from itertools import count", [1]),
        ("import itertools", "def f(): return __import__('itertools')", [1]),
        ("import os", "import os.path", [1]),
        ("import os.path", "from os import path", [1]),
        ("loops", "def f(x):\n while x: pass\n return [y for y in x]", [2, 3]),
        ("while", "def f(x):\n while x: pass\n for y in x: pass", [2]),
        ("recursion", "def f(n): return g(n)\ndef g(n): return f(n) + h()\ndef h(): pass", [1, 2]),
        ("recursion", "class f:\n def m(self): self.m()", [2]),
        ("globals", "def f():\n global n\n n = 1", [2]),
        ("globals", "seen = {}\ndef f(n):\n seen[n] = 1\n seen.clear()", [3, 4]),
        ("search", "def f(q):\n while q:\n  q.append(q.pop() + 1)", [2]),
        ("search", "def f(a):\n for i in a:\n  for j in a: a[i] = a[j]", [2]),
        ("search", "from itertools import *\ndef f(a): return max(permutations(a))", [2]),
        ("classes", "class A: pass\ndef f(): return A()", [1]),
    ],
)
def test_a_use_is_found_on_its_line(term, source, expected):
    assert lines(term, source) == expected


@pytest.mark.parametrize(
    ("term", "source"),
    [
        ("sorted", "def f(x): return 'sorted(x)'  # sorted(x)"),
        ("sorted", "def sorted(x): return x\ndef f(x): return sorted(x)"),
        ("sorted", "def f(x):\n sorted = False\n while not sorted: sorted = True"),
        ("sorted", "def f(x): return g(sorted=True).sorted"),
        ("sorted", "def f(x): return [sorted for sorted in x]"),
        ("sort", "def sort(x): return x\ndef f(x): return sort(x)"),
        (".sort", "class Pile:\n def sort(self): pass\ndef f(): Pile().sort()"),
        ("set", "def f(x: set[int]) -> set: return isinstance(x, (set, list)) or type(x) is set"),
        ("math.sqrt", "import cmath\ndef f(x): return cmath.sqrt(x)"),
        ("search", "def f(b):\n for i, j in [(1, 2)]: b[i], b[j] = b[j], b[i]"),
        ("search", "def f(b):\n for row in b:\n  for cell in row: print(cell)"),
        ("import re", "import reprlib"),
        ("recursion", "class f:\n def append(self, x): self.items.append(x)"),
        ("recursion", "def f(f): return f(1)"),
        ("globals", "LIMIT = [1]\nimport sys\ndef f(): sys.path.append(LIMIT[0])"),
        ("globals", "seen = []\nseen.append(1)\ndef f(seen): seen.append(1)"),
        ("loops", "def f(x): return x\nfor n in range(3): print(f(n))"),
        ("sorted", "def f(x): return x\nif __name__ == '__main__': assert f([]) == sorted([])"),
    ],
)
def test_a_look_alike_is_no_sure_use(term, source):
    assert lines(term, source) == []


def test_a_built_in_that_is_then_overwritten_is_still_a_use():
    assert lines("sum", "sum = sum([1])\nprint(sum)", runs_main=True) == [1]


def test_a_function_from_the_students_own_module_is_their_own():
    source = "from mine import sorted\ndef f(x): return sorted(x)"
    assert lines("sorted", source, mine="def sorted(x): return x") == []
    assert lines("sorted", source.replace("mine", "builtins"), builtins="") == [2]


def test_unused_and_dead_code_is_not_reached():
    source = "def g():\n for _ in []: pass\ndef f():\n if False:\n  g()"
    assert [use.is_reached for use in survey(source).uses(parse_term("for"))] == [False]


def test_docstrings_are_wanted_on_all_but_inner_and_special_functions():
    source = 'class A:\n def __init__(s): pass\n def m(s): pass\ndef f():\n "Do."\n def g(): pass'
    assert {use.line for use in survey(source).omissions(parse_term("docstrings"))} == {1, 3}


def test_a_guard_must_hold_the_whole_main_program():
    source = "def f(): pass\nN = int('1')\nf()\nx = input()\nif '__main__' == __name__: print(x)"
    guard = parse_term("main guard")
    assert [use.line for use in survey(source).omissions(guard)] == [3, 4]
    assert [use.line for use in survey(source).uses(guard)] == [5]


def test_a_helper_that_cannot_be_parsed_is_passed_over():
    assert lines("sorted", "def f(x): return sorted(x)", old="print 'x'", empty="\0") == [1]


def test_a_function_that_a_decorator_may_call_is_left_open():
    source = "from given import register\nprint()\n@register\ndef g():\n while True: pass"
    [loop] = survey(source).uses(parse_term("while"))
    [decorator] = survey(source).uses(parse_term("register"))
    assert (loop.is_reached, loop.is_certain, decorator.is_reached) == (True, False, True)


def test_evaluating_typed_input_hides_nothing():
    term = parse_term("sorted")
    assert not survey("n = eval(input('n? '))").may_hide(term)
    assert survey("input = str\nn = eval(input('sorted'))").may_hide(term)
