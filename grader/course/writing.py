"""This module writes specs as YAML that people can read and that loads back unchanged."""

from typing import TYPE_CHECKING, Any

import msgspec
import yaml

from grader.course.model import Case
from grader.course.spec import CaseSpec

if TYPE_CHECKING:
    _SafeDumper = yaml.SafeDumper
else:  # libyaml's is many times as fast on large cases.
    _SafeDumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Dumper(_SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = '"' if "\n" in text else None
    if any(line_break in text for line_break in "\x85\u2028\u2029"):
        style = '"'
    elif "\n" in text.rstrip("\n"):
        style = "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def to_yaml(spec: msgspec.Struct, comment: str = "") -> bytes:
    data = msgspec.to_builtins(spec)
    body = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return (f"# {comment}\n{body}" if comment else body).encode()


def case_spec(case: Case) -> CaseSpec:
    """Return the case as a spec with all of its content inline, and without its checker."""
    return CaseSpec(
        name=case.name,
        points=case.points,
        args=list(case.args),
        seed=case.seed,
        steps=case.steps,
        stdin="" if case.steps else case.stdin,
        files=dict(case.files),
        setup=case.setup,
        call=case.call,
        stdout=case.stdout,
        stderr=case.stderr,
        exit_status=case.exit_status,
        output_files=dict(case.output_files),
        returns=case.returns,
        raises=case.raises,
        after=case.after,
    )
