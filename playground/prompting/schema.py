"""Fields described to a model: as a JSON schema, and in words for servers that take no schema."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from playground.amounts import tidy
from playground.game.fields import (
    Choice,
    Choices,
    Distribution,
    Field,
    Group,
    Number,
    Option,
    Range,
    Text,
    fold,
)

Schema = dict[str, Any]
_MOST_LISTED = 250
_LONGEST_SENTENCE = 300


def json_schema(fields: Sequence[Field], small: bool = False) -> Schema:
    """A schema in the strict dialect: every key required, and null for "none".

    For a small model, whose sampler enforces the schema, strings are bounded and numbers listed, and
    a field that depends on a choice is always filled. It can then neither ramble nor answer illegally.
    """
    properties = {}
    for field in fields:
        schema = _schema(field, small)
        nullable = field.optional if small else field.optional or field.when is not None
        properties[field.name] = {"anyOf": [schema, {"type": "null"}]} if nullable else schema
    return _object(properties)


def _object(properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _schema(field: Field, small: bool) -> Schema:
    match field:
        case Text():
            return {"type": "string", **({"pattern": _whole_sentences(field.length)} if small else {})}
        case Choice():
            return {"type": "string", "enum": field.open}
        case Choices():
            items = {"type": "string", "enum": field.open}
            return {"type": "array", "items": items, **({"maxItems": len(field.open)} if small else {})}
        case Distribution():
            return _object(dict.fromkeys(field.open, _number(0, 1, None, small)))
        case Number():
            return _number(field.min, field.max, field.step, small)
        case Range():
            return _object(dict.fromkeys(("low", "high"), _number(field.min, field.max, field.step, small)))
        case Group():
            return json_schema(field.fields, small)
    raise TypeError(f"no schema for {type(field).__name__}")


def _whole_sentences(length: int) -> str:
    """A pattern for any text up to `length`, and past that for the rest of the sentence under way.

    A sentence that runs on for another _LONGEST_SENTENCE is made to end in an ellipsis, which shows the cut.
    """
    anything, within_sentence = r"[\s\S]", r"([^.!?]|\.[0-9])"
    finished = f"{within_sentence}{{0,{_LONGEST_SENTENCE}}}[.!?]"
    cut = f"{within_sentence}{{{_LONGEST_SENTENCE}}}…"
    return f"^({anything}{{2,{length}}}|{anything}{{{length - 1}}}({finished}|{cut}))$"


def _number(low: float, high: float, step: float | None, small: bool) -> Schema:
    if not small:
        return {"type": "number", "minimum": tidy(low), "maximum": tidy(high)}
    step = step or (high - low) / 20 or 1
    count = int((high - low) / step + 1e-6)
    stride = count // _MOST_LISTED + 1
    return {"enum": [tidy(low + index * step) for index in range(0, count + 1, stride)]}


def guide(fields: Sequence[Field], briefed: str = "") -> str:
    """A line per key. It names closed options too, so that it stays the same from turn to turn.

    An option's label is left out if the text of `briefed` already has it.
    """
    return _guide(tuple(fields), briefed, 0)


@lru_cache(maxsize=128)  # a seat is asked for the same fields turn after turn
def _guide(fields: tuple[Field, ...], briefed: str, depth: int) -> str:
    lines = []
    for field in fields:
        parts = [field.help.rstrip(".") or field.label, _kind(field, briefed)]
        if field.when:
            parts.append(f'only when {field.when[0]} is "{field.when[1]}", else null')
        elif field.optional:
            parts.append("or null")
        lines.append(f'{"  " * depth}- "{field.name}": {"; ".join(part for part in parts if part)}')
        if isinstance(field, Group):
            lines.append(_guide(field.fields, briefed, depth + 1))
    return "\n".join(lines)


def _kind(field: Field, briefed: str) -> str:
    match field:
        case Choice() | Choices() | Distribution():
            values = ", ".join(
                json.dumps(o.value, ensure_ascii=False) + (f" ({o.label})" if _explains(o, briefed) else "")
                for o in field.options
            )
            if isinstance(field, Distribution):
                return f"an object with a probability, adding up to 1, for each of {values}"
            return f"{'one of' if isinstance(field, Choice) else 'a list from'} {values}"
        case Number():
            steps = f" in steps of {tidy(field.step)}" if field.step else ""
            return f"a number from {tidy(field.min)} to {tidy(field.max)}{steps}"
        case Range():
            return f'{{"low": number, "high": number}} within {tidy(field.min)} to {tidy(field.max)}'
        case Group():
            return "an object with the keys below"
    return ""


def _explains(option: Option, briefed: str) -> bool:
    return fold(option.title) != fold(option.value) and f"{option.value}: {option.label}" not in briefed
