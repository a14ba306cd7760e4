"""Finding the JSON object in a reply, whole or still being written."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from playground.errors import InvalidMove
from playground.game.fields import Values
from playground.prompting.near_json import Reading, read_object
from playground.prompting.reasoning import CLOSING, OPENING, closing_tag
from playground.prompting.wrappers import keys_among, unwrap

_OBJECT = re.compile(r"""\{(?=\s*(?:["'“#]|/[/*]|[\w-]+\s*:|\Z))""")
_MARKS = re.compile(f"(?P<open>{OPENING})|(?P<close>{CLOSING})|{_OBJECT.pattern}", re.IGNORECASE)
_CLOSE = re.compile(CLOSING, re.IGNORECASE)
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]+|\\.)*+"?|[{}]', re.DOTALL)


@dataclass
class _Scan:
    objects: list[Reading] = field(default_factory=list)
    """The outermost objects after the model's reasoning."""
    reasoning: list[str] = field(default_factory=list)
    still_reasoning: bool = False


def _scan(reply: str) -> _Scan:
    scan, at, reasoned_to = _Scan(), 0, 0
    closes: list[int] | None = None
    while mark := _MARKS.search(reply, at):
        at = mark.end()
        if mark["close"]:  # some chat templates open the reasoning themselves
            scan.objects.clear()
            scan.reasoning.append(reply[reasoned_to : mark.start()])
            reasoned_to = at
        elif mark["open"]:
            close = closing_tag(reply, mark[0], at)
            scan.reasoning.append(reply[at : close.start() if close else None])
            if not close:
                scan.still_reasoning = True
                break
            at = reasoned_to = close.end()
        else:
            reading = read_object(reply, mark.start())
            scan.objects.append(reading)
            if reading.state == "whole":
                at = reading.end
            elif reading.state == "cut" and reading.value:
                break  # a tag within it may be no more than text in one of its strings
            else:
                if closes is None:
                    closes = [close.start() for close in _CLOSE.finditer(reply)]
                at = _past_broken(reply, mark.start(), reading.end, closes)
    return scan


def _past_broken(reply: str, start: int, stopped: int, closes: list[int]) -> int:
    """Where to go on after a broken object: at the end of the reasoning that it is in, or at its own end."""
    later = bisect_left(closes, stopped)
    if later and closes[later - 1] > start:
        return closes[later - 1]
    limit = closes[later] if later < len(closes) else len(reply)
    depth = 0
    for token in _STRING_OR_BRACE.finditer(reply, start, limit):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0 and token.end() > stopped:
            return token.end()
    return limit


def parse_reply(
    reply: str, names: Collection[str], note: Callable[[str], None] = lambda repair: None
) -> Values:
    """The one object in a finished reply that has any of these keys. Each repair is passed to `note`.

    Code fences, prose and reasoning around it are ignored. Two different answers are refused, and so is
    an answer that is followed by the start of another.
    """
    scan = _scan(reply)
    if scan.still_reasoning:
        raise InvalidMove("The reasoning is not closed, so there is no JSON object after it.")
    answer: Values | None = None
    repairs = ["draft in the reasoning"] if any(map(_OBJECT.search, scan.reasoning)) else []
    problem = "There is no JSON object with the keys asked for."
    for reading in scan.objects:
        value = unwrap(reading.value, names, reading.repairs.append)
        answers = bool(keys_among(value, names))
        if reading.state == "invalid":
            problem = f"The JSON is not valid ({reading.problem})."
        elif reading.state == "cut":
            problem = "The JSON object is not closed."
            if answers:
                raise InvalidMove(problem)
        elif answers and answer is None:
            answer = value
            repairs += reading.repairs
        elif answers and value != answer:
            raise InvalidMove("There are several JSON objects; give one.")
    if answer is None:
        raise InvalidMove(problem)
    for repair in repairs:
        note(repair)
    return answer


def parse_partial(reply: str, names: Collection[str]) -> Values:
    """What can be read of an unfinished reply: text as far as it goes, and numbers once they are whole."""
    for reading in _scan(reply).objects:
        value = unwrap(reading.value, names, lambda repair: None)
        if reading.state != "invalid" and keys_among(value, names):
            return value
    return {}


def inline_reasoning(reply: str) -> str:
    """The reasoning that a reply holds between tags, as far as it has been written."""
    return "\n".join(_scan(reply).reasoning).strip()
