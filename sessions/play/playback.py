"""A saved game as it stood at each moment, and the pace at which to play it back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from playground.game.record import Event, Session

LETTERS_A_SECOND = 40
_READ_A_SECOND = 25
_LONGEST_TYPING = 8
_MOST_PIECES = 40


class Beat(NamedTuple):
    """One moment of a replay, and how long it stays up."""

    at: int
    """How many moves are whole."""
    draft: Event | None = None
    """The next move, half written."""
    seconds: float = 0
    other_draft: Event | None = None
    """In a duel, side B's. `draft` is then side A's."""


def as_of(session: Session, moves: int) -> Session:
    """The game after this many moves. Before its last move it is unfinished, and holds nothing later.

    The result shares its events with `session`, so it is for reading.
    """
    places = [index for index, event in enumerate(session.events) if event.kind == "move"]
    if moves >= len(places):
        return session
    moves = max(moves, 0)
    earlier = {
        "header": session.header.model_copy(update={"status": "playing", "failure": None}),
        "events": session.events[: places[moves]],
        "calls": [c for c in session.calls if c.in_play and (c.turn or 0) <= moves],
        "notes": [note for note in session.notes if note.turn <= moves],
        "answers": [each for each in session.answers if each.turn <= moves and not each.at_end],
        "ratings": [],
    }
    return session.model_copy(update=earlier)


def caption(session: Session, turn: int) -> str:
    """What the notes say of a move."""
    return " ".join(note.text for note in session.notes if note.turn == turn and note.text)


def beats(session: Session, seat: str, start: int = 0, answers: bool = False) -> Iterator[Beat]:
    """Each move after `start` as `seat` saw it arrive: the belief, then the speech word by word.

    With `answers`, a move stays up for long enough to read its private questions.
    """
    for at, move in enumerate(session.moves[start:], start):
        seen = move.seen_by(seat)
        if seen:
            yield from _writing(at, move, bool(seen.text))
        asked = [each.question + each.text for each in session.answers if answers and each.turn == at + 1]
        reading = min(len(caption(session, at + 1)) + sum(map(len, asked)), 240) / _READ_A_SECOND
        yield Beat(at + 1, None, reading + (0.9 if seen else 0.3))


def duel_beats(
    one: Session, other: Session, seat: str, start: int = 0, answers: bool = False
) -> Iterator[Beat]:
    """Both sides write each move at once, and the quicker waits for the slower."""
    streams = [beats(session, seat, start, answers) for session in (one, other)]
    for at in range(start, max(len(one.moves), len(other.moves))):
        first, second = (_until_whole(stream) for stream in streams)
        writing = first[:-1] or [Beat(at)], second[:-1] or [Beat(at)]
        for step in range(max(len(first), len(second)) - 1):
            a, b = (own[min(step, len(own) - 1)] for own in writing)
            seconds = max(own[step].seconds for own in writing if step < len(own))
            yield Beat(at, a.draft, seconds, b.draft)
        yield Beat(at + 1, None, max(beat.seconds for beat in first[-1:] + second[-1:]))


def _until_whole(stream: Iterator[Beat]) -> list[Beat]:
    taken = []
    for beat in stream:
        taken.append(beat)
        if beat.draft is None:
            break
    return taken


def _writing(at: int, move: Event, heard: bool) -> Iterator[Beat]:
    private = [entry for entry in move.entries if entry.role != "move"]
    yield Beat(at, move.model_copy(update={"entries": []}), 0.3)
    if private:
        yield Beat(at, move.model_copy(update={"entries": private}), 0.9)
    speech = next((entry for entry in move.entries if entry.speech), None)
    if speech is None or not heard:
        return
    ends = [word.end() for word in re.finditer(r"\S{1,12}", move.speech)]
    ends = ends[:: len(ends) // _MOST_PIECES + 1]
    seconds = min(len(move.speech) / LETTERS_A_SECOND, _LONGEST_TYPING) / max(len(ends), 1)
    before = [entry for entry in move.entries if not entry.speech]
    for end in ends:
        typed = speech.model_copy(update={"value": move.speech[:end], "shown": None})
        yield Beat(at, move.model_copy(update={"entries": [*before, typed]}), seconds)
