"""Format version 1: a game as TinyDB tables, and the storage that writes them safely."""

from __future__ import annotations

import json
import os
import stat
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from tinydb import Storage

from playground.game.record import FORMAT, Session
from sessions.store.files import StoreError, write_atomically
from sessions.store.summary import GAME_ID

Tables = dict[str, dict[str, Any]]
Stamp = tuple[int, int, int]
MAX_BYTES = 64 * 2**20
LISTS = ("events", "calls", "ratings", "notes", "answers")


def stamp(status: os.stat_result) -> Stamp:
    """Differs after any write, since each one replaces the file."""
    return status.st_mtime_ns, status.st_size, status.st_ino


class Draft(Storage):
    """TinyDB's view of one write. Changes gather in memory, and `commit` swaps the file in one step.

    TinyDB's own storage rewrites a file in place, which a full disk or a kill can destroy.
    """

    def __init__(self, tables: Tables) -> None:
        self.tables = dict(tables)

    def read(self) -> Tables:
        return self.tables

    def write(self, data: Tables) -> None:
        self.tables = data

    def commit(self, path: Path) -> None:
        data = json.dumps(self.tables, separators=(",", ":"), check_circular=False).encode()
        if len(data) > MAX_BYTES:
            raise StoreError(
                f"{path} would pass {MAX_BYTES >> 20} MB, the limit for a game, so it stays as last saved. "
                "Rewind to go on in a fork."
            )
        write_atomically(path, data)


def row(record: BaseModel) -> dict[str, Any]:
    """A record as JSON values. `model_dump_json` would fail on a lone surrogate."""
    # pydantic takes a time for a default if the clock still reads the same, which would lose it.
    stamps = {name: value for name in ("id", "at") if (value := vars(record).get(name))}
    return stamps | record.model_dump(mode="json", exclude_defaults=True, exclude=set(stamps))


def read_tables(path: Path) -> Tables:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe would never end
            raise damaged(path, "it is not an ordinary file")
        if status.st_size > MAX_BYTES:
            raise StoreError(f"{path} is over {MAX_BYTES >> 20} MB, the limit for a game. Move it elsewhere.")
        tables: Tables = json.loads(path.read_bytes())
        version = tables["header"]["1"]["format"]
        if version > FORMAT:
            raise StoreError(
                f"{path} is in format {version}, and this release reads up to {FORMAT}. "
                "Upgrade otherminds to open it."
            )
    except OSError as error:
        raise unreadable(path, error) from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(path, "it is not a saved game") from None
    return tables


def to_session(tables: Tables, path: Path) -> Session:
    try:
        session = Session.model_validate(
            {
                "header": tables["header"]["1"],
                "texts": {text["key"]: text["text"] for text in tables.get("texts", {}).values()},
                **{name: list(tables.get(name, {}).values()) for name in LISTS},
            }
        )
        session.header.model_dump(mode="json")  # every save does this, and it has a limit on nesting
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except (KeyError, TypeError, AttributeError, ValueError):
        raise damaged(path, "its tables have the wrong shape") from None
    if not all(isinstance(session.header.scenario.get(key), str) for key in ("id", "title")):
        raise damaged(path, "its scenario has no id or title")
    if not all(isinstance(event.speech, str) for event in session.events):
        raise damaged(path, "a move's speech is not text")
    if session.id != path.stem:
        raise damaged(path, f"it holds game {session.id[:40]}, so its name should be that id")
    if not GAME_ID.fullmatch(session.id):
        raise damaged(path, "its name is not a game id")
    return session


def unreadable(path: Path, error: OSError) -> StoreError:
    return StoreError(f"Cannot read {path}: {error.strerror}. Check that it exists and is yours.")


def damaged(path: Path, how: str) -> StoreError:
    return StoreError(
        f"{path} is damaged ({how}). It was left as it is; restore it from a copy, or move it away."
    )
