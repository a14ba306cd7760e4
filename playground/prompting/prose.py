"""Reading a reply that was asked for in plain prose, as the text of its one field."""

import re
from collections.abc import Sequence
from contextlib import suppress

from playground.errors import InvalidMove
from playground.game.fields import Field, Values, read_partial, read_values
from playground.prompting.reasoning import CLOSING, OPENING
from playground.prompting.repairs import read_reply


def read_prose(reply: str, fields: Sequence[Field]) -> tuple[Values, list[str]]:
    """The value and the repairs that it needed, or InvalidMove."""
    words = _after_reasoning(reply)
    if words.startswith(("{", "```")):  # a prompt of one's own may still ask for JSON
        with suppress(InvalidMove):
            return read_reply(words, fields)
    if not words:
        raise InvalidMove("The reply holds no answer.")
    return read_values(fields, {fields[0].name: words}), []


def unfinished_prose(reply: str, fields: Sequence[Field]) -> Values:
    return read_partial(fields, {fields[0].name: _after_reasoning(reply)})


def _after_reasoning(reply: str) -> str:
    rest = re.split(CLOSING, reply, flags=re.IGNORECASE)[-1].strip().removeprefix("<|message|>")
    return "" if re.match(OPENING, rest, re.IGNORECASE) else rest
