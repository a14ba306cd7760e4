"""Taking out of a Reddit text whatever was added after the outcome was known, and people's names."""

from __future__ import annotations

import html
import re
from collections import Counter
from typing import NamedTuple

from playground.text import one_line
from scenario_packs.loading.tables import as_text

_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|[a-zA-Z]{2,10});")
_USER = re.compile(r"(?:(?<![\w/])/?u/|(?<=reddit\.com)/u(?:ser)?/)[\w-]+")
_ADDED = r"(?:edit(?:s|ed)?|updated?|eta)"
_NUMBER = r"(?:[ #]{0,3}(?:\d{1,2}|one|two|three|i{1,3})\b)?"
_FLAIR = re.compile(r"[\[(][^\[\]()]{0,30}(?:changed|delta|[∆Δ])[^\[\]()]{0,30}[\])]", re.IGNORECASE)


class _Tail(NamedTuple):
    name: str
    cues: tuple[str, ...]
    """The pattern is slow, so it is tried only on lines that hold one of these."""
    pattern: re.Pattern[str]
    whole_line: bool = True


_TAILS = (
    _Tail("moderators' footers", ("hello,",), re.compile(r"hello,\s+users\s+of\s+cmv", re.IGNORECASE)),
    _Tail(
        "edits",
        ("edit", "update", "eta"),
        re.compile(
            rf"^\W{{0,8}}_{{0,2}}(?:(?:final|last|late|quick|ninja|big|second|another) )?{_ADDED}{_NUMBER}"
            rf"(?: to add| for \w+)?[ *_]{{0,4}}(?:[:：;,.(\])–—]|-(?!\w)|$)"
            rf"|(?<=[.!?)] )[ *(\[]{{0,3}}{_ADDED}{_NUMBER}\*{{0,2}}:|[*(\[]{{0,3}}\b(?-i:EDIT)\b",
            re.IGNORECASE,
        ),
        whole_line=False,
    ),
    _Tail(
        "mentions of the outcome",
        ("delta", "changed", "∆", "δ"),
        re.compile(
            r"(?<!\w)(?-i:[∆Δ])(?!\w)|!delta\b"
            r"|\bdeltas?\W{1,3}(?:(?:has|have|was|were) (?:been )?)?(?:awarded|given)\b"
            r"|\b(?:awarded|gave|given|thanks? (?:you )?for) (?:\w+ ){0,3}deltas?\b"
            r"|\bmy (?:view|mind|opinion) (?:has|is now) (?:been )?(?:\w+ly )?changed\b"
            r"|^\W{0,8}view (?:\w+ly )?changed\b",
            re.IGNORECASE,
        ),
    ),
)


def _plain(text: str) -> str:
    for _ in range(2):  # Reddit escapes the entities that people type
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = as_text(text).replace("\xa0", " ")
    return _USER.sub("/u/someone", text) if "u/" in text or "/user/" in text else text


def scrub(text: str, cuts: Counter[str]) -> str:
    """The text up to its footer, its first edit, or its first line that tells of a delta."""
    lines = [line.rstrip() for line in _plain(text).split("\n")]
    for tail in _TAILS:
        for place, line in enumerate(lines):
            lower = line.lower()
            if line and any(cue in lower for cue in tail.cues) and (found := tail.pattern.search(line)):
                lines = [*lines[:place], "" if tail.whole_line else line[: found.start()]]
                cuts[tail.name] += 1
                break
    while lines and not lines[-1].strip(" _*->#"):  # a rule left above what was cut is itself a sign
        lines.pop()
    return "\n".join(lines).strip()


def title_of(title: str, post: str) -> str:
    """A post with no title is called by its opening words."""
    return one_line(_FLAIR.sub("", _plain(title)), 200) or one_line(post, 80)
