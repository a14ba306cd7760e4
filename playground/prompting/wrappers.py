"""Taking an answer out of the object that a model wrapped around it, such as `{"properties": {…}}`."""

from collections.abc import Callable, Collection
from typing import Any

from playground.game.fields import Values, fold
from playground.prompting.near_json import read_object

_OF_A_SCHEMA = ("properties", "fields", "object", "value", "values", "json", "data")
_OF_A_TOOL_CALL = ("function", "arguments", "parameters", "input")
_OF_AN_ANSWER = ("answer", "final answer", "response", "reply", "result", "output", "move", "rating")
_WRAPPERS = {*_OF_A_SCHEMA, *_OF_A_TOOL_CALL, *_OF_AN_ANSWER}
_DEEPEST = 3


def keys_among(value: Values, names: Collection[str]) -> set[str]:
    return {fold(key) for key in value} & {fold(name) for name in names}


def unwrap(value: Values, names: Collection[str], note: Callable[[str], None], depth: int = 0) -> Values:
    """The object with these keys at its top, if just one wrapper holds them and none is given twice."""
    if depth == _DEEPEST:
        return value
    found: list[tuple[str, Values]] = []
    for key, held in value.items():
        if fold(key) not in _WRAPPERS:
            continue
        inner = unwrap(_as_object(held), names, lambda repair: None, depth + 1)
        inside = keys_among(inner, names)
        is_a_field = keys_among({key: held}, names)
        if inside and (not is_a_field or (isinstance(held, dict) and fold(key) in inside)):
            found.append((key, inner))
    if len(found) != 1:
        return value
    wrapper, inner = found[0]
    outer = {key: held for key, held in value.items() if key != wrapper}
    if keys_among(outer, names) & keys_among(inner, names):
        return value
    note(f"wrapped in {fold(wrapper)}")
    return outer | inner


def bare_value(given: Any, note: Callable[[str], None]) -> Any:
    """The 3 of `{"type": "number", "value": 3}`, and anything else as it is."""
    if isinstance(given, dict) and given.keys() - {"type", "title", "description"} == {"value"}:
        note("wrapped in value")
        return given["value"]
    return given


def _as_object(held: Any) -> Values:
    """A tool call holds its arguments as JSON in a string."""
    if isinstance(held, str) and held.startswith("{"):
        reading = read_object(held, 0)
        return reading.value if reading.state == "whole" and not held[reading.end :].strip() else {}
    return held if isinstance(held, dict) else {}
