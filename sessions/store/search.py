"""Finding past games by what was said in them, and by their notes and tags."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playground.text import searchable

if TYPE_CHECKING:
    from playground.game.record import Session
    from sessions.store import Store, Summary


def spoken_words(store: Store) -> dict[str, str]:
    """The searchable words of each game, by its id."""
    problems = list(store.problems)
    words: dict[str, str] = store.index("search", "1", _words)
    store.problems = list(dict.fromkeys([*problems, *store.problems]))
    return words


def search(store: Store, text: str, run: str | None = None) -> list[Summary]:
    """The games that hold every word of `text`, whole or as part of a word, the latest first."""
    games, wanted, words = store.games(run), searchable(text).split(), spoken_words(store)
    return [game for game in games if all(word in words.get(game.id, "") for word in wanted)]


def _words(session: Session) -> str:
    """Speech that another seat heard. In a person's unfinished game, only what that person heard or said."""
    held_to = None if session.finished else session.person
    texts = [
        entry.text
        for move in session.moves
        for entry in move.entries
        if entry.speech and entry.audience and held_to in (None, move.seat, *entry.audience)
    ]
    for note in session.notes:
        texts += [note.text, *(f"#{tag}" for tag in note.tags)]
    return " ".join(sorted(set(searchable(*texts).split())))
