"""Finding the JSON object in a reply, whole or still being written."""

import json
import re
from collections.abc import Collection
from typing import Any

from pydantic_core import from_json

from playground.errors import InvalidMove
from playground.game.fields import Values, fold

_MARKS = re.compile(r'(?P<open><think(?:ing)?>)|(?P<close></think(?:ing)?>)|\{(?=\s*(?:"|$))', re.IGNORECASE)
_CLOSE = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_TOKENS = re.compile(r'"(?:[^"\\]|\\.)*(?:"|\\?$)|[{}]', re.DOTALL)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?', re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[}\]])', re.DOTALL)


def _candidates(reply: str) -> tuple[list[str], str | None]:
    """The outermost `{…}` outside the model's reasoning, and one that is still open at the end."""
    whole: list[str] = []
    at = 0
    while mark := _MARKS.search(reply, at):
        at = mark.end()
        if mark["close"]:  # some chat templates open the reasoning themselves
            whole.clear()
        elif mark["open"]:
            close = _CLOSE.search(reply, at)
            if not close:
                break
            at = close.end()
        else:
            depth = 0
            for token in _TOKENS.finditer(reply, mark.start()):
                depth += {"{": 1, "}": -1}.get(token[0], 0)
                if depth == 0:
                    whole.append(reply[mark.start() : token.end()])
                    at = token.end()
                    break
            else:
                return whole, reply[mark.start() :]
    return whole, None


def _decode(text: str) -> Any:
    # Raw line breaks in strings and a comma before a closing brace are common, and can mean one thing only.
    return json.loads(_STRING_OR_LAST_COMMA.sub(lambda found: found[1] or "", text), strict=False)


def _answers(value: Any, names: Collection[str]) -> bool:
    wanted = {fold(name) for name in names}
    return isinstance(value, dict) and any(fold(key) in wanted for key in value)


def parse_reply(reply: str, names: Collection[str]) -> Values:
    """The one object in a finished reply that has any of these keys.

    Code fences, prose and reasoning around it are ignored. Two different answers are refused.
    """
    whole, unfinished = _candidates(reply)
    answers: list[Values] = []
    problem = (
        "The JSON object is not closed." if unfinished else "There is no JSON object with the keys asked for."
    )
    for text in whole:
        try:
            value = _decode(text)
        except (ValueError, RecursionError) as error:
            problem = f"The JSON is not valid ({error})."
            continue
        if _answers(value, names) and value not in answers:
            answers.append(value)
    if len(answers) == 1:
        return answers[0]
    raise InvalidMove("There are several JSON objects; give one." if answers else problem)


def parse_partial(reply: str, names: Collection[str]) -> Values:
    """What can be read of an unfinished reply: text as far as it goes, and numbers once they are whole."""
    whole, unfinished = _candidates(reply)
    for text in [*whole, *([unfinished] if unfinished else [])]:
        escaped = _STRING.sub(lambda found: found[0].replace("\n", "\\n").replace("\t", "\\t"), text)
        if not _ends_in_string(escaped):
            escaped = escaped.rstrip("0123456789.+-eE") if re.search(r"\d[.eE+-]*$", escaped) else escaped
        try:
            value = from_json(escaped.encode("utf-8", "replace"), allow_partial="trailing-strings")
        except ValueError:
            continue
        if _answers(value, names):
            return dict(value)
    return {}


def inline_reasoning(reply: str) -> str:
    """The reasoning that a reply opens with, between tags, as far as it has been written."""
    mark = _MARKS.search(reply)
    if mark is None or not (mark["open"] or mark["close"]):
        return ""
    if mark["close"]:
        return reply[: mark.start()].strip()
    return _CLOSE.split(reply[mark.end() :], maxsplit=1)[0].strip()


def _ends_in_string(text: str) -> bool:
    return len(re.findall('"', re.sub(r"\\.", "", text, flags=re.DOTALL))) % 2 == 1
