"""A JSON Schema of a pack's scenario files, for editors. `check` has the last word."""

from __future__ import annotations

from typing import Any

from playground.pack import AnyPack

MARK = "Written by `otherminds new`, which may write it again."


def file_schema(pack: AnyPack) -> dict[str, Any]:
    schema = _as_typed(pack.scenario_type.model_json_schema())
    schema["properties"] = {"pack": {"const": pack.name}, **schema["properties"]}
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "$comment": MARK, **schema, "title": f"A {pack.title} scenario"}


def _as_typed(schema: Any) -> Any:
    """Widened to what the loader takes: $3,600 for a number, 5 or yes for text, and one item for a list."""
    if not isinstance(schema, dict):
        return schema
    wide = dict(schema)
    for key in wide.keys() & {"properties", "$defs"}:
        wide[key] = {name: _as_typed(part) for name, part in wide[key].items()}
    for key in wide.keys() & {"items", "additionalProperties"}:
        wide[key] = _as_typed(wide[key])
    for key in wide.keys() & {"anyOf", "oneOf"}:
        wide["anyOf"] = [_as_typed(part) for part in wide.pop(key)]
    if wide.get("type") == "number":
        wide["type"] = ["number", "string"]
    elif wide.get("type") == "string":
        wide["type"] = ["string", "number", "boolean"]
    elif wide.get("type") == "array" and "string" in (item := wide.get("items", {})).get("type", ()):
        notes = {key: wide.pop(key) for key in ("title", "description") if key in wide}
        return {**notes, "anyOf": [wide, item]}
    return wide
