"""The options that a sentence asks for or rules out."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from scenario_packs.common.words import plain, without_invitations
from scenario_packs.side.baseline.vocabulary import WORD, Vocabulary, stem, synonyms
from scenario_packs.side.speech import clauses

NEVER = re.compile(
    r"\b(?:can'?t|cannot|won'?t|will not|never|no way|impossible|refuse|out of the question)\b"
)
_NEGATIVE = re.compile(r"n't\b|\b(?:no|not|never|cannot|cant|wont|dont|without|skip|forget)\b")
_PARTS = re.compile(r",| and | if | unless ")
_SELF, _OTHER = {"i", "me", "my", "myself", "mine"}, {"you", "your", "yourself", "yours"}

Picks = tuple[tuple[str, int], ...]
"""Pairs of an issue and the place of one of its options."""


class Options(NamedTuple):
    wanted: Picks
    ruled_out: Picks
    guessed: Picks
    """Those of the wanted options that rest on a single word."""


class _Match(NamedTuple):
    pick: tuple[str, int]
    sure: bool


def options_in(text: str, vocabulary: Vocabulary, mine: bool = False) -> Options:
    """`mine` says that the speaker is the seat whose vocabulary this is."""
    said, quoted = mark_quoted(without_invitations(plain(text)), vocabulary)
    told = [clause for clause in clauses(said) if "why" not in clause]
    named = []
    for part in (part for clause in told for part in _PARTS.split(clause)):
        exact = [_Match(pick, sure=True) for mark, pick in quoted.items() if mark in part]
        named += [(part, match) for match in exact or _matches(part, vocabulary, mine)]
    ruled_out = tuple(match.pick for part, match in named if NEVER.search(part))
    asked = [match for part, match in named if match.pick not in ruled_out and not _NEGATIVE.search(part)]
    wanted = tuple(match.pick for match in asked)
    sure = {match.pick for match in asked if match.sure}
    return Options(wanted, ruled_out, tuple(pick for pick in wanted if pick not in sure))


def mark_quoted(said: str, vocabulary: Vocabulary) -> tuple[str, dict[str, tuple[str, int]]]:
    """Put a mark in place of each option that is spelled out, so that its own "no" or "and" does no harm."""
    quoted = {}
    for number, (option, pick) in enumerate(vocabulary.in_full.items()):
        if option in said:
            mark = f"<option_{number}>"
            said = re.sub(rf"(?<!\w){re.escape(option)}(?!\w)", mark, said)
            quoted[mark] = pick
    return said, quoted


@lru_cache(maxsize=8192)
def _matches(part: str, vocabulary: Vocabulary, mine: bool) -> tuple[_Match, ...]:
    """The options that a few words name. To a seller, "you deliver" is "seller delivers"."""
    speaker, listener = (vocabulary.me, vocabulary.them) if mine else (vocabulary.them, vocabulary.me)
    people = speaker | listener
    words = set(WORD.findall(part))
    said = {stem(word) for word in words} | synonyms(words)
    if "“" not in part and words & _SELF:
        said |= speaker
    if "“" not in part and words & _OTHER:
        said |= listener

    matches = []
    for name, options in vocabulary.options.items():
        scores = []
        for every, own in options:
            enough = (every & said) - people and (len(every & said) > 1 or len(own - people) < 3)
            scores.append(len(own & said) if enough else 0)
        best = max(scores)
        if not best or scores.count(best) > 1:
            continue
        place = scores.index(best)
        matches.append(_Match((name, place), _is_sure(said, name, place, vocabulary)))
    return tuple(matches)


def _is_sure(said: set[str], name: str, place: int, vocabulary: Vocabulary) -> bool:
    """Whether these stems name an option by two of its words, or by one and the right person."""
    options, people = vocabulary.options[name], vocabulary.me | vocabulary.them
    every, own = options[place]
    meant = said & people
    if meant and own & people:
        return bool(own & meant)
    # To a buyer, the "you" of "you deliver" is the seller, since the other option is the buyer's.
    others = {person for option in options for person in option.own & people}
    if meant and others and not others & meant:
        return True
    # "The launch" names the issue and not "comes to the launch", which has a more telling word.
    telling = own - people - vocabulary.labels[name] or own - people or own
    return bool(telling & said) and (len(every & said) > 1 or every <= said)
