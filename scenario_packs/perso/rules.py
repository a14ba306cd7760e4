"""One question: the challenger commits to an answer, then the reader gives its odds and its own."""

from __future__ import annotations

import math
import random

from playground.game.fields import Choice, Distribution, Text, options
from playground.game.protocol import Ask, Move, Script, Tell, View
from scenario_packs.perso.checks import words
from scenario_packs.perso.schema import CHALLENGER, LETTERS, READER, Question, QuizOptions

NAMES = {CHALLENGER: "Challenger", READER: "Reader"}


def lettered(asked: Question, seed: int) -> dict[str, str]:
    """The options by letter. They are sorted first, so the order does not depend on which is right."""
    texts = sorted([asked.answer, *asked.wrong])
    random.Random(f"{seed} {asked.id}").shuffle(texts)
    return dict(zip(LETTERS, texts, strict=False))


def script(asked: Question, settings: QuizOptions, seed: int) -> Script:
    seats = (CHALLENGER, READER) if settings.challenger else (READER,)
    shown = lettered(asked, seed)
    letters, listed = options(*shown), [f"{letter}. {text}" for letter, text in shown.items()]
    thought = Text("thought", "Thought", help="What in the post points to an answer.", role="thought")
    odds = Distribution("odds", "How likely each is", letters, role="belief")
    # The reader is never told of a challenger, so its prompt is the same in a quiz as in a run.
    for seat in seats:
        known = NAMES if seat == CHALLENGER else {READER: NAMES[READER]}
        yield Tell((seat,), asked.setting, "Your task", "brief", {"question": asked.question}, known)
    yield Tell(seats, asked.post, asked.title, data={"post": asked.post})
    if settings.challenger:
        # A person reads the options in the side panel, where a long post cannot push them off the screen.
        yield Tell((CHALLENGER,), "\n".join(listed), "Options", "brief", {"options": shown})
        answer = Choice("answer", "Answer", letters, audience=(CHALLENGER,))
        yield Ask(CHALLENGER, (thought, odds, answer), asked.question)
    yield Tell((READER,), "\n".join([asked.question, *listed]), "Question", data={"options": shown})
    answer = Choice("answer", "Answer", letters, audience=seats)
    yield Ask(READER, (thought, odds, answer), "Choose one option.")


class Baseline:
    """It favours the option that has the largest share of its longer words in the post."""

    async def act(self, view: View, ask: Ask) -> Move:
        post, overlap = set(words(view.facts["post"])), {}
        for letter, text in view.facts["options"].items():
            own = {word for word in words(text) if len(word) > 3}
            overlap[letter] = len(own & post) / max(len(own), 1)
        best = max(overlap, key=overlap.__getitem__)
        thought = f"{overlap[best]:.0%} of the longer words of {best} are in the post. No option has more."
        odds = {letter: math.exp(4 * share) for letter, share in overlap.items()}
        return Move({"thought": thought, "odds": odds, "answer": best})
