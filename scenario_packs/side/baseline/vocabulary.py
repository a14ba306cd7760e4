"""The words to listen for in one scenario, cut down to stems so that "delivers" matches "delivery"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from scenario_packs.common.words import plain
from scenario_packs.side.baseline.brief import Brief

WORD = re.compile(r"\w+")
_FILLER = frozenset(WORD.findall("a an the in at of to on by for and with his her their own only is it"))
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")
_SYNONYMS = {"pick": "collect", "fetch": "collect", "drop": "deliver", "bring": "deliver"}


class OptionWords(NamedTuple):
    every: frozenset[str]
    own: frozenset[str]
    """The stems that not all of the issue's options share."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    cues: tuple[str, ...]
    topics: dict[str, frozenset[str]]
    labels: dict[str, frozenset[str]]
    options: dict[str, list[OptionWords]]
    in_full: dict[str, tuple[str, int]]
    """The issue and place of each option of several words, longest first, by its plain text."""
    me: frozenset[str]
    them: frozenset[str]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return _ENDING.sub("", word)[:6]


def stems(text: str) -> list[str]:
    return [stem(word) for word in WORD.findall(plain(text)) if word not in _FILLER and len(word) > 1]


def synonyms(words: Iterable[str]) -> set[str]:
    """The stems that a scenario is likely to use for these everyday words."""
    return {stem(_SYNONYMS[word]) for word in words if word in _SYNONYMS}


@lru_cache(maxsize=512)
def vocabulary_of(brief: Brief) -> Vocabulary:
    me, them = frozenset(stems(brief.me)), frozenset(stems(brief.them))
    options = {}
    for issue in brief.choices:
        each = [frozenset(stems(option)) for option in issue.options]
        options[issue.name] = [OptionWords(every, every - frozenset.intersection(*each)) for every in each]
    # A single word such as "yes" turns up in speech without meaning the option.
    places = [(plain(o), (i.name, n)) for i in brief.choices for n, o in enumerate(i.options) if " " in o]
    texts = [text for text, _ in places]
    places.sort(key=lambda place: -len(place[0]))
    in_full = {text: pick for text, pick in places if text and texts.count(text) == 1}
    labels = {issue.name: frozenset(stems(issue.label)) for issue in brief.choices}
    topics = {
        name: frozenset(stems(" ".join((name, issue.label, *issue.options)))) - me - them
        for name, issue in brief.issues.items()
    }
    cues = tuple(f" {' '.join(words)} " for words in map(stems, brief.cues) if words)
    return Vocabulary(cues, topics, labels, options, in_full, me, them)
