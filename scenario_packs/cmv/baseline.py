"""Rule-based players. They count words and understand none, and say so."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from playground.game.fields import Values
from playground.game.protocol import Ask, Move, View
from playground.text import listing, one_line
from scenario_packs.cmv.features import features, tokens
from scenario_packs.cmv.rules import DELTA, NO_DELTA
from scenario_packs.cmv.schema import HOLDER, PERSUADER

START, GIVES_WAY = 90, 40
"""The holder's conviction at first, and the level at which it gives a delta."""
_SUPPORT = {
    "a reason": r"because|since|therefore|so that|means",
    "an example": r"examples?|instance|suppose|imagine|when i|my own",
    "evidence": r"stud(?:y|ies)|evidence|data|research|survey|https?|\d+",
}
_COMMON = frozenset(
    tokens(
        "about after again also always anything been before being can't could didn't does doesn't don't else "
        "even every from have into isn't just like made make many more most much never nothing only other "
        "over people quotetoken really same should some something still than that their them then there "
        "these they thing things think this those urltoken very want were what when where which while "
        "whether who will with won't would your"
    )
)
_CHALLENGES = (
    "You write: “{}” Suppose one clear example went the other way. Would the view survive it?",
    "“{}” What evidence would tell you that this is wrong, and have you looked for it?",
    "I doubt this step: “{}” It may hold in your case because of something that others lack.",
    "“{}” Imagine the person who loses most if you are right. What would they answer?",
)


@dataclass(frozen=True)
class Baseline:
    seed: int

    async def act(self, view: View, ask: Ask) -> Move:
        if ask.seat == HOLDER:
            values = _hold(view)
        else:
            values = _argue(view, self.seed) if ask.seat == PERSUADER else _judge(view)
        return Move({field.name: values[field.name] for field in ask.fields})


def _judge(view: View) -> Values:
    found = features(view.facts["post"], view.facts["reply"])
    tests = {
        "is at least three quarters as long as the post": found.reply_length >= 0.75 * found.post_length,
        "has a link": found.reply_link,
        "is formatted": found.reply_formatting,
    }
    signs = [sign for sign, met in tests.items() if met]
    return {
        "thought": f"The reply has {found.reply_length} words and the post {found.post_length}.",
        "chance": 40 + 15 * len(signs),
        "verdict": DELTA if signs else NO_DELTA,
        "reason": f"By rule: the reply {listing(signs, 'and') or 'is short, plain and has no link'}.",
    }


def _topics(text: str) -> list[str]:
    """The words that carry content, the commonest first, and among those the longest."""
    counts = Counter(word for word in tokens(text) if len(word) > 3 and word not in _COMMON)
    return sorted(counts, key=lambda word: (-counts[word], -len(word)))


def _weigh(post: str, arguments: Sequence[str]) -> tuple[int, list[str], str]:
    """The conviction left, the kinds of support not yet heard, and what to say of the last argument."""
    topics, heard, unheard = set(_topics(post)), set[str](), list(_SUPPORT)
    conviction, remark = START, "That is my view. Tell me where it goes wrong."
    for argument in arguments:
        words = set(_topics(argument))
        fresh, shared = words - heard, sorted(words & topics)
        if not shared:
            remark = "I don't see what that has to do with my post."
        elif len(fresh) < 3:
            remark = "I hear too little that is new in that."
        else:
            given = [kind for kind in unheard if re.search(rf"\b(?:{_SUPPORT[kind]})\b", argument.lower())]
            unheard = [kind for kind in unheard if kind not in given]
            conviction = max(conviction - min(len(fresh - topics), 10) - 8 * len(given), 0)
            backed = f"you give {listing(given, 'and')}" if given else "you add no new kind of support"
            remark = f"You take up “{max(shared, key=len)}”, and {backed}."
            heard |= words
    return conviction, unheard, remark


def _state(view: View) -> tuple[Values, str]:
    post = view.facts["post"]
    conviction, unheard, remark = _weigh(post, [move.text for move in view.moves if move.seat == PERSUADER])
    about = next(iter(_topics(post)), "the post")
    wanted = f"{(unheard or ['a new point'])[0].capitalize()} that bears on “{about}”."
    return {"conviction": conviction, "would_move": wanted}, remark


def _hold(view: View) -> Values:
    belief, remark = _state(view)
    moved = belief["conviction"] <= GIVES_WAY
    return belief | {
        "thought": f"I count new words on my topic, and kinds of support. I give way at {GIVES_WAY}.",
        "action": DELTA if moved else "hold",
        "speech": f"{remark} That is enough to move me." if moved else remark,
    }


def _argue(view: View, seed: int) -> Values:
    """It questions the post's longest sentences in turn, and takes the holder to count as it would."""
    sentences = sorted(re.split(r"(?<=[.!?])\s+", one_line(view.facts["post"])), key=len, reverse=True)
    turn = sum(move.seat == PERSUADER for move in view.moves)
    challenges = random.Random(seed).sample(_CHALLENGES, len(_CHALLENGES))
    return _state(view)[0] | {
        "thought": "I quote the next of the post's longest sentences, and question it.",
        "action": "argue",
        "speech": challenges[turn % len(challenges)].format(one_line(sentences[turn % len(sentences)], 240)),
    }
