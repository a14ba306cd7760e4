"""What a person had typed and not yet sent when they left a game."""

import contextlib
from pathlib import Path

from playground.text import clean
from sessions.store.files import StoreError, write_atomically
from sessions.store.home import Home


def _file(home: Home, game: str) -> Path:
    return home.data / "unsent" / f"{game}.txt"


def keep_unsent(home: Home, game: str, text: str) -> None:
    """Empty text removes what was kept. A home that cannot be written only forgets."""
    with contextlib.suppress(StoreError, OSError):
        if text:
            write_atomically(_file(home, game), clean(text).encode())
        else:
            _file(home, game).unlink(missing_ok=True)


def unsent(home: Home, game: str) -> str:
    try:
        return clean(_file(home, game).read_text("utf-8", "replace"))
    except OSError:
        return ""
