"""These types are a package's YAML files. An unknown key is an error, as it may be misspelt."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from grader.course import nodes
from grader.course.spec import Mebibytes, Points, Seconds
from grader.errors import InputError

Factor = Annotated[float, Meta(ge=1, le=1000)]


class _Keys(Struct, forbid_unknown_fields=True):
    pass


class TimeMultipliers(_Keys):
    ac_to_time_limit: Factor = 2
    time_limit_to_tle: Any = None


class ProblemLimits(_Keys):
    time_limit: Seconds | None = None
    time_resolution: Seconds = 1
    time_multiplier: Factor = 5
    time_multipliers: TimeMultipliers = msgspec.field(default_factory=TimeMultipliers)
    memory: Annotated[int, Meta(ge=16, le=65536)] = 2048
    output: Mebibytes = 8
    validation_time: Seconds = 60
    validation_memory: Annotated[int, Meta(ge=16, le=65536)] = 2048
    time_safety_margin: Any = None
    code: Any = None
    compilation_time: Any = None
    compilation_memory: Any = None
    validation_output: Any = None
    validation_passes: Any = None


class Objective(_Keys):
    objective: Literal["min", "max"] = "max"
    show_test_data_groups: Any = None


class Metadata(_Keys):
    """Holds problem.yaml, in either version of the format."""

    problem_format_version: str = "legacy"
    name: str | dict[str, str] = ""
    type: str | list[str] = "pass-fail"
    validation: str = "default"
    validator_flags: str = ""
    grading: Objective | None = None
    scoring: Objective | None = None
    limits: ProblemLimits = msgspec.field(default_factory=ProblemLimits)
    languages: str | list[str] = "all"
    constants: dict[str, str | dict[str, str]] = {}
    author: str = ""
    credits: Any = None
    source: Any = None
    rights_owner: str = ""
    license: str = "unknown"
    source_url: Any = None
    uuid: Any = None
    version: Any = None
    keywords: Any = None
    embargo_until: Any = None
    allow_file_writing: Any = None


class LegacyGroup(_Keys):
    """Holds testdata.yaml."""

    on_reject: Literal["break", "continue"] = "break"
    grading: Literal["default", "custom"] = "default"
    grader_flags: str = ""
    output_validator_flags: str = ""
    accept_score: Points = 1
    reject_score: float = 0
    range: Any = None
    input_validator_flags: Any = None


class CaseSettings(_Keys):
    """Holds the .yaml file beside a test case."""

    args: list[str] = []
    output_validator_args: list[str] = []
    full_feedback: bool = False
    hint: str = ""
    description: Any = None
    input_validator_args: Any = None
    input_visualizer_args: Any = None
    output_visualizer_args: Any = None


class GroupSettings(CaseSettings):
    """Holds test_group.yaml."""

    max_score: Annotated[str, Meta(pattern=r"^(unbounded|[0-9]{1,6}(\.[0-9]+)?)$")] | None = None
    score_aggregation: Literal["pass-fail", "sum", "min"] | None = None
    require_pass: str | list[str] = []
    static_validation_score: Any = None
    static_validator_args: Any = None


def _plain(node: nodes.Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items() if not item.blank}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def parse_settings(name: str, text: str) -> dict[str, Any]:
    """Parse a YAML mapping. Every value stays text, as it was typed."""
    return convert(name, _plain(nodes.parse_yaml(Path(name), text)), dict[str, Any])


def convert[T](name: str, data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{name}: {error}") from None


def as_list(value: str | list[str]) -> list[str]:
    return value.split() if isinstance(value, str) else value
