"""Numeric fields in a JSON schema.

llama.cpp and Ollama enforce `minimum` and `maximum` only on `integer`. So a scale goes out as whole
numbers where it can, and otherwise as a list of its values.
"""

import math
from typing import Any

from playground.amounts import tidy
from playground.game.fields import Number, Range

_MOST_LISTED = 250
_MOST_STEPS = 100


def listed(low: float, high: float, step: float | None) -> dict[str, Any]:
    """For a small model: only legal numbers, though not all of them on a long scale."""
    step = step or (high - low) / 20 or 1
    values = _values(low, high, step, _steps(low, high, step) // _MOST_LISTED + 1)
    return {"enum": values}


def bounded(field: Number | Range, coarse: bool, may_list: bool) -> dict[str, Any]:
    """`coarse` lists a scale that has no step of its own in fewer values."""
    bounds = {"minimum": tidy(field.min), "maximum": tidy(field.max)}
    if in_whole_numbers(field):
        whole = {"type": "integer", **bounds}
        if isinstance(field, Number) and field.chance_of:
            # Held to whole numbers, a model that sets out to write 0.8 would be stopped at 0, unnoticed.
            return {"anyOf": [whole, {"type": "number", "enum": _values(0.05, 0.95, 0.05)}]}
        return whole
    step = field.step or _rating_step(field, coarse)
    if may_list and step and _steps(field.min, field.max, step) <= _MOST_STEPS:
        return {"type": "number", **bounds, "enum": _values(field.min, field.max, step)}
    return {"type": "number", **bounds}


def in_whole_numbers(field: Number | Range) -> bool:
    step = field.step or _rating_step(field, coarse=False)
    return step is not None and all(float(number).is_integer() for number in (field.min, field.max, step))


def _rating_step(field: Number | Range, coarse: bool) -> float | None:
    """For a scale without a step: hundredths from 0 to 1, tenths from -5 to 5, and ones from 0 to 100.

    An amount of something, such as money, gets none, since any step might rule out the right answer.
    """
    span = field.max - field.min
    if field.unit not in ("", "%") or span <= 0 or field.min % 1 or field.max % 1:
        return None
    step = min(1.0, 10.0 ** math.ceil(math.log10(span / _MOST_STEPS)))
    return step * 5 if coarse and step < 1 else step


def _steps(low: float, high: float, step: float) -> int:
    return int((high - low) / step + 1e-6)


def _values(low: float, high: float, step: float, stride: int = 1) -> list[float]:
    return [tidy(low + index * step) for index in range(0, _steps(low, high, step) + 1, stride)]
