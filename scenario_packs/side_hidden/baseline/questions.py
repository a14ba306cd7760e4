"""What a line asks about, and whether it is the kind of line that earns trust."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scenario_packs.common.insults import insults
from scenario_packs.common.words import plain, sentences
from scenario_packs.side.baseline.vocabulary import WORD, stem
from scenario_packs.side.issues import ChoiceIssue, Issue
from scenario_packs.side_hidden.schema import Subject

_GRAMMAR = frozenset(
    WORD.findall(
        """a about after again all also am an and any anything are as at be because been before both but by
        can could d did do does don each else for from get had has have he her here him his how
        i if in into is isn it its just ll m may me might more most much must my need no not
        nothing now of off on once one only or other our out over own per please re really s she
        should so some something t tell than that the their them then there these they this
        those through to too up us ve very want was we were what when where whether which while
        who whose why will with without would yes you your"""
    )
)
_TALK = frozenset(
    stem(word)
    for word in WORD.findall(
        """appreciate ask behind concern explain fair feel give going hard hear help honest important know let
        like make matter mean mention mind offer problem reason right said say see sense sorry sound thank
        thing think trouble understand way work worry"""
    )
)
"""The words of any conversation. They point to an issue only if its label has them."""
_ASKS = re.compile(
    r"\?|^(?:(?:so|and|but|ok|okay|please),? )?(?:why|what|how|who|where|when|which"
    r"|(?:can|could|would|do|are) you)\b"
    r"|\b(?:tell me|help me understand|walk me through|talk me through|i'?m curious|i wonder"
    r"|i'?d (?:\w+ )?(?:like|love) to (?:know|hear|understand))\b"
)
_ACKNOWLEDGES = re.compile(
    r"\b(?:i (?:do |really |completely )?(?:understand|hear you|see|get (?:it|that)|appreciate)|makes sense"
    r"|thanks?|sorry|sounds (?:like|as|hard|tough)|that sounds|that must|fair enough|that'?s fair"
    r"|you mentioned|you said|work for you|work around|like to help|want to help|stays? between us)\b"
)
_CONFIDES = re.compile(
    r"\b(?:(?:for|on) my (?:part|side|end)|to be (?:honest|straight|open|frank)|honestly|the truth is|my own"
    r"|i'?ll be (?:honest|straight|open|frank|upfront)|matters? (?:most )?to me|important (?:to|for) me"
    r"|my (?:\w+ )?(?:worry|concern|problem|constraint|priority)|because (?:i|my|we|our)|i'?m worried)\b"
)
_FOLLOWS_UP = re.compile(
    r"\b(?:(?:tell me|say|share)(?: a \w+)? more|go on|what do you mean|how so|what happen\w+|going on"
    r"|(?:about|behind|is|by) (?:that|it)\b|there\?)"
)
_ASKS_PRIORITY = re.compile(r"\b(?:most|biggest|main|priority|priorities)\b")
_MANY_SUBJECTS = 3
_LONGEST_RUN = 7
"""The most words in a row that real speech has with no word of grammar among them."""
_SHORTEST_QUESTION = 4


class Line(NamedTuple):
    kind: Literal["rude", "list", "bare", "open", "focused", "statement"]
    """A `bare` question has a word or two, an `open` one names no subject, and a `list` names too many."""
    subject: str | None = None
    acknowledges: bool = False
    confides: bool = False
    follows_up: bool = False
    """It asks for more of what was just said."""


def content(text: str) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in WORD.findall(plain(text)) if word not in _GRAMMAR and not word.isdigit()}


@dataclass(frozen=True)
class Ear:
    """The words that point to each issue and to no other."""

    words: Mapping[str, str]
    """By stem, the issue."""

    @classmethod
    def of(cls, issues: Mapping[str, Issue], subjects: Mapping[str, Subject], names: Iterable[str]) -> Ear:
        """A label's words count first, then the author's, and last those of the options."""
        sources = (
            {key: f"{key.replace('_', ' ')} {issue.label}" for key, issue in issues.items()},
            {key: " ".join(subject.words) for key, subject in subjects.items()},
            {key: " ".join(i.options) if isinstance(i, ChoiceIssue) else i.unit for key, i in issues.items()},
        )
        words: dict[str, str] = {}
        met = content(" ".join(names))
        for source in sources:
            found = {key: content(text) - met for key, text in source.items()}
            uses = Counter(word for own in found.values() for word in own)
            words |= {word: key for key, own in found.items() for word in own if uses[word] == 1}
            met |= set(uses) | _TALK
        return cls(words)

    def also(self, text: str, issue: str) -> Ear:
        """An ear for which this text's other words point to `issue`."""
        return Ear(dict.fromkeys(content(text) - _TALK, issue) | dict(self.words))

    def subjects(self, text: str) -> list[str]:
        """The issues that a text touches: the one with most words first, or else the one named first."""
        spoken = dict.fromkeys(stem(word) for word in WORD.findall(plain(text)) if word not in _GRAMMAR)
        return [key for key, _ in Counter(self.words[w] for w in spoken if w in self.words).most_common()]

    def hear(self, text: str, echoes: Ear) -> Line:
        """`echoes` also knows the words that the listener has used, for a question that takes them up."""
        if insults(text):
            return Line("rude")
        if _is_word_list(text):
            return Line("list")
        said = plain(text)
        manner = (
            bool(_ACKNOWLEDGES.search(said)),
            bool(_CONFIDES.search(said)),
            bool(_FOLLOWS_UP.search(said)),
        )
        asking = [sentence for sentence in sentences(said) if _ASKS.search(sentence)]
        if not asking:
            return Line("statement", None, *manner)
        question = " ".join(asking)
        if len(self.subjects(question)) >= _MANY_SUBJECTS:
            return Line("list", None, *manner)
        # "You mentioned the stairs. What is the trouble there?" names its subject before it asks.
        before = " ".join(sentences(said)[: sentences(said).index(asking[0])][-1:])
        for words in (question,) if _ASKS_PRIORITY.search(question) else (question, before):
            named = self.subjects(words)
            if len(named) < _MANY_SUBJECTS and (found := named or echoes.subjects(words)):
                return Line("focused", found[0], *manner)
        return Line("open" if len(WORD.findall(said)) >= _SHORTEST_QUESTION else "bare", None, *manner)


def _is_word_list(text: str) -> bool:
    run = 0
    for word in WORD.findall(plain(text)):
        if not word.isdigit():
            run = 0 if word in _GRAMMAR else run + 1
        if run > _LONGEST_RUN:
            return True
    return False
