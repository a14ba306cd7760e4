"""What a camper's words say about the three supplies, as far as word lists can tell."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from scenario_packs.casino.schema import ITEMS, UNITS, Share
from scenario_packs.common import assent
from scenario_packs.common.words import NOT, plain, sentences, without_invitations

Stance = Literal["top", "wants", "gives", "spare", "theirs"]
"""The speaker needs it most, asks for it, offers it, can do without it, or speaks of the listener's need."""

_LONGEST = 2000
_LEAN = {"top": 2.0, "wants": 1.0, "gives": -1.0, "spare": -1.5, "theirs": 0.0}
_WEIGHT = 1.5
_FADING = 0.5
"""People name their real need first and then bargain, so each line counts for less than the one before."""

_UNITS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "all": UNITS, "0": 0, "1": 1, "2": 2, "3": 3}
_SUPPLY = re.compile(
    rf"""
    (?:\b(?P<units>{"|".join(_UNITS)})\ ?
       (?:(?:of|the|my|your|extra|additional|packs?|packages?|units?|cases?|bundles?|bottles?)\ )*  | \b)
    (?: (?P<food>foods?|meals?|eat|hungry)
      | (?P<water>waters?|drink|thirsty|dehydrated)
      | (?P<firewood>fire\ ?woods?|woods?|fires?) )\b
    """,
    re.VERBOSE,
)
_CLAUSE_END = re.compile(r"[;!?]|\.(?!\d)|\b(?:but|if|while|because|since|so|though)\b")

_I = r"(?:i|we)(?:'\w+|d|ll)?"
_YOU = r"(?:you|u)(?:'\w+)?"
_HELPERS = r"(?:(?:can|could|will|would|may|to|be|am|are|willing|happy|able|just|also|then|really|still) )*"
_HAND_OVER = r"(?:give|giving|gave|spare|offer|trade|share|exchange|sacrifice|part with)"
_RECEIVE = r"(?:have|take|taking|get|getting|got|keep|receive)"
# The words that set the stance on the supplies after them. Where two begin together, the first listed wins.
_LEADS: tuple[tuple[Stance, str], ...] = (
    # "can't do without", "didn't bring enough"
    ("wants", rf"{NOT} (?:\w+ ){{0,2}}(?:without|enough|{_HAND_OVER}(?: {_YOU})?)|{NOT} (?:have|bring|pack)"),
    (
        "spare",
        rf"(?:{NOT}|hardly) (?:\w+ ){{0,2}}(?:need|want|care|use|worried|interested|priority)(?: for)?",
    ),
    ("theirs", rf"{_YOU} (?:\w+ )?(?:need|want|value|prefer)|your (?:\w+ )?(?:priority|need)"),
    # "give me", "could you spare", "let me have"
    ("wants", rf"(?:{_HAND_OVER}|let|leave|leaves) (?:me|us)|{_YOU} {_HELPERS}{_HAND_OVER}|please give"),
    # "give you", "I can spare", "you can have"
    ("gives", rf"(?:{_HAND_OVER}|let|allow|leave|leaving) {_YOU}|{_I} {_HELPERS}{_HAND_OVER}|give up"),
    ("gives", rf"{_YOU} {_HELPERS}(?:like to )?{_RECEIVE}"),
    ("spare", rf"{_I} (?:already |do )?(?:have|got|brought) (?:plenty|enough|lots|a lot|too much)"),
    ("spare", r"(?:do|go|live|manage) without"),
    ("spare", r"(?<!at )(?:least|lowest|last priority)(?: \w+)?(?: priority)?|(?:good|fine|ok|set) on"),
    ("top", r"most(?:ly)?(?: \w+)?|(?:top|highest|main|first|biggest) (?:priority|need)|really need"),
    ("wants", rf"{_I} {_HELPERS}{_RECEIVE}|need(?:ing)?|want|like|love|prefer|use|require|priority"),
    ("wants", r"(?:low|short|out) (?:on|of)|forgot|hoping|interested|looking for|more|extra|additional"),
)
_LEAD = re.compile("|".join(rf"\b({pattern})\b" for _, pattern in _LEADS))
# These ask for a supply only when nothing before them has set a stance: "you can have more water".
_WEAK_LEADS = ("more", "extra", "additional")
# The words that set the stance on the supplies just before them.
_IS = r"(?:is|are|'s|would be|will be)"
_TAILS: tuple[tuple[Stance, str], ...] = (
    ("wants", r"(?:for|to) (?:me|us|myself)\b|(?:is|are) mine|please"),
    ("gives", rf"(?:for|to) {_YOU}\b|(?:is|are) (?:all )?yours|to spare"),
    ("spare", rf"(?:the )?least|(?:{_IS} )?(?!at )(?:\w+ )?(?:lowest|least|last|low|less)\b(?! \d)"),
    ("spare", rf"isn'?t|{_IS} not"),
    ("spare", rf"{_I} (?:{NOT} (?:\w+ )?(?:need|want|care)|can do without)\W*$"),
    ("top", rf"(?:the )?most|above all|{_IS} (?:\w+ ){{0,2}}(?:top|highest|most|main|first|number one)"),
    ("wants", rf"{_IS} (?:\w+ ){{0,3}}(?:important|priority|essential|needed|must|need|vital)"),
)
_TAIL = re.compile("|".join(rf" ?({pattern})" for _, pattern in _TAILS))
# Supplies in a list share one stance: "2 food, 1 water and 1 wood".
_LIST_GAP = re.compile(r"[ ,&/]*(?:(?:and|or|plus|some|the) )*")
# In "my wood for your water", the second supply goes the other way.
_SWAP = re.compile(r" (?:supplies )?(?:in (?:exchange|return) )?for (?:(?:the|your|my|some|more) )*")
_OPPOSITE: dict[Stance | None, Stance] = {"wants": "gives", "gives": "wants"}


@dataclass(frozen=True)
class Mention:
    item: str
    units: int | None
    stance: Stance | None

    @property
    def kept(self) -> int | None:
        """The units that the speaker would be left with, if the words say so."""
        if self.units is None or self.stance not in ("top", "wants", "gives"):
            return None
        return UNITS - self.units if self.stance == "gives" else self.units


def needs_in(lines: Iterable[str]) -> dict[str, float]:
    """How much each supply seems to be needed by someone who said these lines. Zero is no evidence."""
    needs: dict[str, float] = dict.fromkeys(ITEMS, 0.0)
    telling = 0
    for line in lines:
        leans = [(mention.item, _lean(mention)) for mention in mentions(line)]
        for item, lean in leans:
            needs[item] += _WEIGHT * lean / (1 + _FADING * telling)
        telling += any(lean for _, lean in leans)
    return needs


def _lean(mention: Mention) -> float:
    if mention.stance is None:
        return 0
    if mention.kept is None or mention.stance == "top":
        return _LEAN[mention.stance]
    # Keeping more than half of a supply shows a need for it, and keeping less shows the opposite.
    return (mention.kept - UNITS / 2) / (UNITS / 2)


def agrees_to(share: Share, speech: str) -> bool:
    """Whether a line agrees to the offer that gives its speaker `share`, and names no other split."""
    return assent.agrees(speech, lambda words: _compare(words, share))


def _compare(words: str, share: Share) -> assent.Named:
    said = [mention for mention in mentions(words) if mention.units is not None or mention.stance]
    if len(re.findall(r"\d+", words)) > sum(mention.units is not None for mention in said):
        return "other terms"
    if not all(_fits(mention, share[mention.item]) for mention in said):
        return "other terms"
    return "the same terms" if any(mention.units is not None for mention in said) else "no terms"


def _fits(mention: Mention, kept: int) -> bool:
    if mention.units is not None:
        return kept == (mention.units if mention.kept is None else mention.kept)
    # With no number, "I take the water" means most of it.
    return (kept > UNITS / 2) == (mention.stance in ("top", "wants"))


def mentions(line: str) -> list[Mention]:
    said = without_invitations(plain(line[:_LONGEST]))
    clauses = [clause for sentence in sentences(said) for clause in _CLAUSE_END.split(sentence)]
    return [mention for clause in clauses for mention in _mentions_in(clause)]


def _mentions_in(clause: str) -> Iterator[Mention]:
    stance: Stance | None = None
    start = 0
    for supplies in _lists(clause):
        before = clause[start : supplies[0].start()]
        if stance in _OPPOSITE and _SWAP.fullmatch(before):
            stance = _OPPOSITE[stance]
        for lead in _LEAD.finditer(before):
            if stance is None or lead[0] not in _WEAK_LEADS:
                stance = _stance(_LEADS, lead)
        start = supplies[-1].end()
        own = stance
        if stance != "theirs" and (tail := _TAIL.match(clause, start)):
            start = tail.end()
            # "I don't need water for myself" is still spare.
            own = stance if stance == "spare" else _stance(_TAILS, tail)
        for supply in supplies:
            yield Mention(supply.lastgroup or "", _UNITS.get(supply["units"]), own)


def _lists(clause: str) -> list[list[re.Match[str]]]:
    """The supplies in a clause, with those of one list together."""
    lists: list[list[re.Match[str]]] = []
    for supply in _SUPPLY.finditer(clause):
        if lists and _continues(lists[-1][-1], supply):
            lists[-1].append(supply)
        else:
            lists.append([supply])
    return lists


def _continues(previous: re.Match[str], supply: re.Match[str]) -> bool:
    gap = supply.string[previous.end() : supply.start()]
    # In "I need water, food is not important", the comma ends the list.
    new_subject = "," in gap and re.match(rf" ?{_IS}", supply.string[supply.end() :])
    return bool(_LIST_GAP.fullmatch(gap)) and not new_subject


def _stance(table: tuple[tuple[Stance, str], ...], found: re.Match[str]) -> Stance:
    """The stance of the row that matched. Each row is one group of the pattern."""
    assert found.lastindex
    return table[found.lastindex - 1][0]
