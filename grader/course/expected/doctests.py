"""This module turns the examples in a doctest file into cases."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
lazy import doctest

from grader.course.document import read_text
from grader.course.spec import CaseSpec
from grader.errors import SpecError
from grader.translation import _

MOST_EXAMPLES = 300
"""Each case replays all earlier examples, so the work grows with the square of their number."""

_FENCE = re.compile(r"^[ \t]*(?:```+\w*|~~~\w*)[ \t]*$", re.MULTILINE)
_BLANK_LINE = re.compile(r"^<BLANKLINE> *$", re.MULTILINE)
_EXCEPTION = re.compile(r"(?:[\w<>]+\.)*([^\W\d]\w*)(:.*|\s*)", re.DOTALL)


def _examples(file: Path) -> list[doctest.Example]:
    # In Markdown, the fence that closes a block of code is no part of the expected output.
    text = _FENCE.sub("", read_text(file))
    try:
        found = doctest.DocTestParser().get_examples(text, file.name)
    except ValueError as error:
        line = re.match(r"line ([0-9]+)", str(error))
        problem = re.sub(rf"^.*? for {re.escape(file.name)} ", "", str(error))
        cause = _("not a valid doctest: {problem}").format(problem=problem)
        raise SpecError(file, int(line[1]) if line else 1, cause) from None
    examples = [example for example in found if not example.options.get(doctest.SKIP)]
    if len(examples) > MOST_EXAMPLES:
        cause = _("a doctest file may hold {most} examples; divide it among several groups")
        raise SpecError(file, examples[MOST_EXAMPLES].lineno + 1, cause.format(most=MOST_EXAMPLES))
    return examples


def _statements(file: Path, example: doctest.Example) -> list[ast.stmt]:
    try:
        compile(example.source, file.name, "exec", dont_inherit=True)
        return ast.parse(example.source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = example.lineno + (getattr(error, "lineno", None) or 1)
        cause = _("{key}: not valid Python: {problem}")
        problem = getattr(error, "msg", error)
        raise SpecError(file, line, cause.format(key=">>>", problem=problem)) from None


def _case(file: Path, earlier: list[doctest.Example], own: list[doctest.Example]) -> CaseSpec:
    last = own[-1]
    case = CaseSpec(
        name=f"{file.name}:{last.lineno + 1}",
        checker="doctest",
        setup="".join(example.source for example in earlier),
        call="".join(example.source for example in own),
        stdout=_BLANK_LINE.sub("", last.want),
    )
    if last.exc_msg is not None:
        if not (exception := _EXCEPTION.fullmatch(last.exc_msg)):
            cause = _("expected the name of an exception, as ValueError")
            raise SpecError(file, last.lineno + 1, cause)
        name, message = exception.groups()
        is_judged = message.strip(": \n") and not last.options.get(doctest.IGNORE_EXCEPTION_DETAIL)
        case.raises, case.stdout = name, name + message if is_judged else None
    return case


def cases_in_doctest(file: Path) -> Iterator[CaseSpec]:
    """Yield a case for each example that shows or asserts something. Silent ones join the next."""
    earlier: list[doctest.Example] = []
    own: list[doctest.Example] = []
    has_expression = False
    for example in _examples(file):
        if not (statements := _statements(file, example)):
            continue
        own.append(example)
        has_expression = has_expression or isinstance(statements[-1], ast.Expr)
        nodes = (node for statement in statements for node in ast.walk(statement))
        is_definition = isinstance(statements[-1], ast.FunctionDef | ast.ClassDef)
        asserts = not is_definition and any(isinstance(node, ast.Assert) for node in nodes)
        if example.want or asserts:
            yield _case(file, earlier, own)
            earlier += own
            own = []
            has_expression = False
    if has_expression:
        yield _case(file, earlier, own)
    elif not earlier:
        raise SpecError(file, 1, _("this file has no doctest example (>>>) that tests anything"))


def with_prompts(source: str) -> str:
    """Return statements as they look when they are typed at Python's prompt."""
    starts = set()
    for statement in ast.parse(source).body:
        decorators = getattr(statement, "decorator_list", [])
        starts.add(min(node.lineno for node in (statement, *decorators)))
    lines = enumerate(source.split("\n"), 1)
    return "\n".join(f">>> {line}" if number in starts else f"... {line}" for number, line in lines)
