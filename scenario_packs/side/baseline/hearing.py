"""What one line of speech says, as far as word lists can tell."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from scenario_packs.common import assent
from scenario_packs.common.insults import insults
from scenario_packs.common.words import plain, sentences, without_invitations
from scenario_packs.side.baseline.brief import Brief, Point
from scenario_packs.side.baseline.options import NEVER, Picks, mark_quoted, options_in
from scenario_packs.side.baseline.vocabulary import stems, synonyms, vocabulary_of
from scenario_packs.side.speech import Named, amounts_in

_QUESTION = re.compile(r"\?|^(?:why|what|how|who|where|tell me|(?:can|could|would|do|are) you)\b")
_ASKS_LIMIT = re.compile(
    r"\b(?:how (?:low|high|far)|bottom line|(?:your|the) (?:\w+ )?(?:limit|lowest|highest|best|floor|ceiling"
    r"|budget|minimum|maximum|max|least|most))\b"
)
_ASKS_REASON = re.compile(
    r"\b(?:why|how come|reason|concerns?|concerned|worr\w+|bother\w*|problem|matters?|important|holding you"
    r"|stopping you|behind|going on)\b"
)
_FIGURE = re.compile(r"\d+(?:[,. ]\d+)*")
_GREETS = re.compile(r"^\W*(?:hi|hello|hey|good (?:morning|afternoon|evening))\b")
_WORRY = re.compile(
    r"\b(?:i|we|my|he|she)\b.{0,60}?\b(?:afraid|scared|frightened|terrified|worried|worry|nervous|fear|dread"
    r"|ashamed|embarrassed|anxious|concern|concerned)\b|\b(?:the truth is|the (?:real )?(?:reason|problem) is"
    r"|to be honest|between us|last time)\b"
)


class Heard(NamedTuple):
    """What a sentence holds. A whole line's is the sum of its sentences'."""

    amounts: tuple[Named, ...] = ()
    strays: tuple[Named, ...] = ()
    """Amounts on an issue but outside its range."""
    wanted: Picks = ()
    ruled_out: Picks = ()
    guessed: Picks = ()
    """Those of the wanted options that rest on a single word."""
    topics: tuple[str, ...] = ()
    """The issues that it mentions."""
    unsure: tuple[str, ...] = ()
    """The issues that an amount fits equally well."""
    question: bool = False
    asks_limit: bool = False
    asks_reason: bool = False
    cued: bool = False
    """It holds a cue of the baseline's objection."""
    rude: bool = False
    greets: bool = False
    worry: str = ""
    """The words that confide a worry."""
    story: str = ""
    """The words that neither ask nor bargain."""


@lru_cache(maxsize=4096)
def hear(text: str, brief: Brief, mine: bool = False) -> Heard:
    """Read a line that the other side spoke or, with `mine`, one of the seat whose brief this is."""
    parts = [_sentence(sentence, brief, mine) for sentence in sentences(text)]
    if len(parts) < 2:
        return parts[0] if parts else Heard()
    merged: dict[str, Any] = {}
    for name, empty in Heard()._asdict().items():
        column = [getattr(part, name) for part in parts]
        if isinstance(empty, tuple):
            merged[name] = tuple(chain(*column))
        elif isinstance(empty, bool):
            merged[name] = any(column)
    story = " ".join(part.story for part in parts if part.story)
    worried = [n for n, part in enumerate(parts) if part.worry]
    # A worry usually follows the sentence that sets it up.
    around = parts[max(0, worried[0] - 1) : worried[-1] + 1] if worried else []
    worry = " ".join(words for part in around if (words := part.worry or part.story))
    return Heard(**merged, worry=worry, story=story)


def agrees_to(offer: Point, text: str, brief: Brief, mine: bool = False) -> bool:
    """Whether a line agrees to `offer` and names no other terms."""
    return assent.agrees(text, lambda words: _compare(words, offer, brief, mine))


def _compare(words: str, offer: Point, brief: Brief, mine: bool) -> assent.Named:
    heard = hear(words, brief, mine)
    named = [(amount.issue, brief.issues[amount.issue].steps_to(amount.value)) for amount in heard.amounts]
    named += heard.wanted
    differs = any(offer[name] != step for name, step in named)
    refuses = any(amount.force == "refusal" for amount in heard.amounts)
    # A figure or a choice that was not understood may well be another one.
    odd_figure = heard.strays or heard.unsure or len(_FIGURE.findall(words)) > len(heard.amounts)
    odd_choice = any(i.name in heard.topics and i.name not in dict(heard.wanted) for i in brief.choices)
    if differs or refuses or odd_figure or odd_choice:
        return "other terms"
    return "the same terms" if named else "no terms"


@lru_cache(maxsize=4096)
def recall(text: str, brief: Brief) -> Heard:
    """Read one of the baseline's own lines, for what it has disclosed and whether it asked for reasons."""
    said = plain(text)
    bars = (s for s in sentences(said) if NEVER.search(s)) if "“" in text else ()
    return Heard(
        amounts=tuple(named for s in sentences(text) for named in amounts_in(s, brief.scales).inside),
        ruled_out=tuple(
            pick for s in bars for pick in options_in(s, vocabulary_of(brief), mine=True).ruled_out
        ),
        asks_reason=said.endswith("?") and bool(_ASKS_REASON.search(sentences(said)[-1])),
    )


@lru_cache(maxsize=8192)
def _tone(text: str) -> tuple[Heard, frozenset[str], str]:
    """What a sentence holds in any scenario, with its stems as a set and in order."""
    question = bool(_QUESTION.search(plain(text)))
    said = without_invitations(plain(text))
    spoken = stems(said)
    tells = not question and said.count(" ") > 3
    heard = Heard(
        question=question,
        asks_limit=question and bool(_ASKS_LIMIT.search(said)),
        asks_reason=question and bool(_ASKS_REASON.search(said)),
        rude=insults(text),
        greets=bool(_GREETS.match(said)),
        worry=text if tells and _WORRY.search(said) else "",
        story=text if tells else "",
    )
    return heard, frozenset(spoken) | synonyms(spoken), f" {' '.join(spoken)} "


@lru_cache(maxsize=8192)
def _sentence(text: str, brief: Brief, mine: bool) -> Heard:
    (heard, words, spoken), vocabulary = _tone(text), vocabulary_of(brief)
    # The "ten" of the option "checkout at ten" is no amount.
    unquoted, quoted = mark_quoted(plain(text), vocabulary)
    amounts = amounts_in(unquoted, brief.scales)
    topics = [name for name, topic in vocabulary.topics.items() if not topic.isdisjoint(words)]
    topics += [name for name, _ in quoted.values()]
    if vocabulary.options.keys() & topics:
        options = options_in(text, vocabulary, mine)
        ruled_out = () if heard.question else options.ruled_out
        heard = heard._replace(wanted=options.wanted, ruled_out=ruled_out, guessed=options.guessed)
    return heard._replace(
        amounts=amounts.inside,
        strays=amounts.outside,
        unsure=amounts.unsure,
        topics=(*topics, *(named.issue for named in amounts.inside)),
        cued=any(cue in spoken for cue in vocabulary.cues),
        story="" if amounts.inside else heard.story,
    )
