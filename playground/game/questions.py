"""Private questions: what a researcher asks a model about a move, outside the game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from playground.errors import InputError
from playground.game.fields import AnyNumber, Choice, Field, Number, Text, fold, options
from playground.text import clean, listing, one_line

ANSWER = "answer"
"""The name of the one field that a question asks for."""
KINDS = ("text", "number", "probability", "choice")
MAX_QUESTION, MAX_CHOICES = 4000, 50


@dataclass(frozen=True)
class Question:
    text: str
    field: Field
    kind: str = "text"
    """One of KINDS, or `belief` for a pack's own question."""
    name: str = ""
    """What a pack or a run file calls it."""
    title: str = ""
    """A few words for a button, where a pack offers it."""

    @classmethod
    def of(cls, text: str, kind: str | None = None, choices: Sequence[str] = (), name: str = "") -> Question:
        """A question as someone typed it. With `choices` its kind is `choice`, and by default `text`."""
        text = clean(text).strip()
        if not text:
            raise InputError('The question is empty. Write one, such as "Why did you offer that?".')
        if len(text) > MAX_QUESTION:
            raise InputError(f"The question has {len(text):,} characters. Cut it to {MAX_QUESTION:,}.")
        kind = fold(kind or ("choice" if choices else "text"))
        if kind not in KINDS:
            raise InputError(f"An answer cannot be '{one_line(kind, 40)}'. Ask for {listing(KINDS)}.")
        if choices and kind != "choice":
            raise InputError(f"There are choices, but the answer is to be a {kind}. Keep one of the two.")
        return cls(text, _field(kind, choices), kind, name)

    @property
    def choices(self) -> list[str]:
        return self.field.open if isinstance(self.field, Choice) else []


def _field(kind: str, choices: Sequence[str]) -> Field:
    if kind == "number":
        return AnyNumber(ANSWER, "Answer", help="Your answer")
    if kind == "probability":
        return Number(ANSWER, "Answer", 0, 1, help="Your probability")
    if kind == "choice":
        return Choice(ANSWER, "Answer", options(*_distinct(choices)), help="Your answer")
    return Text(ANSWER, "Answer", help="Your answer, in your own words", length=400)


def _distinct(choices: Sequence[str]) -> list[str]:
    words = [word for word in map(one_line, choices) if word]
    if not 2 <= len(words) <= MAX_CHOICES:
        raise InputError(
            f"A choice needs 2 to {MAX_CHOICES} options, such as yes and no, and has {len(words)}."
        )
    folded = [fold(word) for word in words]
    if twice := [word for word in words if folded.count(fold(word)) > 1]:
        raise InputError(f"The option '{twice[0]}' is given twice. Keep one.")
    return words
