"""This module derives a JSON Schema for editors from the spec types."""

from typing import Any

import msgspec

from grader.course.spec import ExerciseSpec

# An editor reads 8.10, no and [1, 2] as other things than text. The grader keeps them as typed.
_TEXT = ["string", "number", "boolean", "array", "null"]


def _widen(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_widen(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    widened = {key: _widen(value) for key, value in schema.items()}
    if schema.get("type") == "string":
        widened["type"] = _TEXT
    elif schema.get("type") == "array" and schema["items"].get("type") == "string":
        widened["type"] = ["array", "string"]
    return widened


def exercise_schema() -> bytes:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= _widen(msgspec.json.schema(ExerciseSpec))
    return msgspec.json.format(msgspec.json.encode(schema)) + b"\n"
