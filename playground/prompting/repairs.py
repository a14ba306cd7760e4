"""Putting right the values that a model gave in another form than was asked for.

What people type never comes through here.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from playground.amounts import parse_amount, tidy
from playground.errors import InvalidMove
from playground.game.fields import (
    Choice,
    Distribution,
    Field,
    Group,
    Number,
    Range,
    Values,
    fold,
    read_partial,
    read_values,
)
from playground.prompting.parsing import parse_partial, parse_reply
from playground.prompting.wrappers import bare_value, unwrap

_LONGEST_RATING_SCALE = 10
"""On a scale of 0 to 1, a number up to this may be marks out of 5 or 10 as well as a percentage."""


def read_reply(reply: str, fields: Sequence[Field]) -> tuple[Values, list[str]]:
    """Valid values and the repairs that they needed, or InvalidMove."""
    repairs: list[str] = []
    answer = parse_reply(reply, [field.name for field in fields], repairs.append)
    values = read_values(fields, _Repairer(repairs.append).answer(fields, answer))
    return values, list(dict.fromkeys(repairs))


def read_unfinished(reply: str, fields: Sequence[Field]) -> Values:
    """The values that are already valid in a reply that is still being written."""
    answer = parse_partial(reply, [field.name for field in fields])
    return read_partial(fields, _Repairer(lambda repair: None, finished=False).answer(fields, answer))


class _Repairer:
    def __init__(self, note: Callable[[str], None], finished: bool = True) -> None:
        self._note, self._finished = note, finished

    def answer(self, fields: Sequence[Field], answer: Values) -> Values:
        """The values of the fields that apply. One that reads two ways is refused, or awaits the rest."""
        given = {fold(key): value for key, value in answer.items()}
        own = {field.name: answer.get(field.name, given.get(fold(field.name))) for field in fields}
        chosen = _choices(fields, own)
        repaired = {}
        for field in fields:
            if not field.applies(chosen):
                continue
            try:
                repaired[field.name] = self._value(field, own[field.name], chosen)
            except InvalidMove:
                if self._finished:
                    raise
        return repaired

    def _value(self, field: Field, given: Any, chosen: Values) -> Any:
        if isinstance(field, Group | Range | Distribution) and isinstance(given, dict):
            given = unwrap(given, _keys(field), self._note)
        else:
            given = bare_value(given, self._note)
        match field, given:
            case Group() as group, dict():
                return self.answer(group.fields, given)
            case Number() as number, _:
                return self._number(number, given, chosen)
            case Range() as scale, dict():
                return {key: self._number(scale, end, chosen) for key, end in given.items()}
            case Range() as scale, list():
                return [self._number(scale, end, chosen) for end in given]
        return given

    def _number(self, field: Number | Range, given: Any, chosen: Values) -> Any:
        if field.min != 0 or field.max not in (1, 100) or field.unit not in ("", "%"):
            return given
        try:
            number = parse_amount(given, "%")
        except ValueError:
            return given  # the field says what is wrong with it
        says_percent = isinstance(given, str) and "%" in given
        if field.max == 1:
            if field.unit or field.step == 1 or not (says_percent or _LONGEST_RATING_SCALE < number <= 100):
                return given
            return self._read_as(field, given, tidy(number / 100))
        if says_percent:
            return given if field.unit else self._read_as(field, given, number)
        if field.step and field.step < 1:
            return given
        return self._out_of_100(field, number, chosen)

    def _out_of_100(self, field: Number | Range, number: float, chosen: Values) -> float:
        """A number up to 1 may be a share. It is taken for one only if the model's own choice agrees."""
        event = field.chance_of if isinstance(field, Number) else None
        expected = event is not None and chosen.get(event[0]) == event[1]
        if expected and 0.5 <= number <= 1:
            return self._read_as(field, number, tidy(number * 100))
        if 0 < number < 1:
            raise InvalidMove(
                f"{field.label} ({field.name}): the scale is 0 to 100, so {number} is next to nothing; "
                f"give a whole number, such as {round(number * 100)}."
            )
        return number

    def _read_as(self, field: Field, given: Any, value: float) -> float:
        self._note(f"{field.name}: {given} read as {value}")
        return value


def _choices(fields: Sequence[Field], given: Values) -> Values:
    chosen = {}
    for field in fields:
        if isinstance(field, Choice) and given[field.name] is not None:
            with suppress(InvalidMove):
                chosen[field.name] = field.read(bare_value(given[field.name], lambda repair: None))
    return chosen


def _keys(field: Group | Range | Distribution) -> list[str]:
    if isinstance(field, Group):
        return [inner.name for inner in field.fields]
    return ["low", "high"] if isinstance(field, Range) else field.words
