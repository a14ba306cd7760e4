"""One open game and its file."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from tinydb import TinyDB

from playground.game.levels import LEVELS
from playground.game.record import FORMAT, Session
from sessions.store.document import LISTS, Draft, Stamp, Tables, read_tables, row, stamp, to_session
from sessions.store.files import StoreError, locked, writing


class Conflict(StoreError):
    """Two processes made different moves in one game."""


class GameFile:
    """Change `session`, then `save()`. Saving only adds, so what another process added meanwhile is kept."""

    def __init__(self, path: Path, lock: Path, session: Session | None = None) -> None:
        self.path, self._lock = path, lock
        self._tables: Tables = {}
        self._stamp: Stamp | None = None
        self._saved = dict.fromkeys((*LISTS, "texts"), 0)
        self._header: dict[str, Any] = {}
        if session is None:
            self._stamp = self._on_disk()
            self._tables = read_tables(path)
            session = to_session(self._tables, path)
            self._mark(session, _header(session))
        self.session = session

    def save(self) -> None:
        """Put everything new on disk. If this fails, the file is as it was and it can be called again."""
        session = self.session
        with locked(self._lock):
            found = self._on_disk()
            if found != self._stamp:
                if found is None:
                    raise Conflict(
                        f"Game {session.id} was deleted while it was open, so it was not saved again."
                    )
                tables = read_tables(self.path)
                to_session(tables, self.path)  # a file that was damaged meanwhile is left as it is
                self._tables, self._stamp = tables, found
            added = {
                name: [row(item) for item in getattr(session, name)[self._saved[name] :]] for name in LISTS
            }
            added["texts"] = self._new_texts()
            if added["events"] and len(self._tables.get("events", {})) != self._saved["events"]:
                raise Conflict(
                    f"Game {session.id} has gone on in another window, so this move was not saved. "
                    f"Leave this one and resume the game to see its latest move."
                )
            header = _header(session)
            database = TinyDB(self._tables, storage=Draft)  # a fresh one, as it caches the next row id
            merged = self._merged(header)
            database.drop_table("header")
            database.table("header").insert(merged)
            for name, rows in added.items():
                if rows:
                    database.table(name).insert_multiple(rows)
            draft = database.storage
            assert isinstance(draft, Draft)
            draft.commit(self.path)
            self._tables, self._stamp = draft.tables, self._on_disk()
        self._mark(session, header)

    def _merged(self, header: dict[str, Any]) -> dict[str, Any]:
        """The header on disk, with the keys that changed here. Exposure only rises, and an end is final."""
        stored: dict[str, Any] = self._tables.get("header", {}).get("1", {})
        merged = {
            **stored,
            **{k: v for k, v in header.items() if k not in self._header or self._header[k] != v},
        }
        merged["exposure"] = max(stored.get("exposure", "off"), header["exposure"], key=LEVELS.index)
        if stored.get("status") == "finished":
            merged.update(status="finished", failure=None)
        return merged

    def _new_texts(self) -> list[dict[str, Any]]:
        fresh = list(self.session.texts.items())[self._saved["texts"] :]
        stored = {text["key"] for text in self._tables.get("texts", {}).values()} if fresh else set()
        return [{"key": key, "text": text} for key, text in fresh if key not in stored]

    def _mark(self, session: Session, header: dict[str, Any]) -> None:
        self._saved = {name: len(getattr(session, name)) for name in self._saved}
        self._header = header

    def _on_disk(self) -> Stamp | None:
        with writing(self.path):
            try:
                return stamp(self.path.stat())
            except FileNotFoundError:
                return None


def _header(session: Session) -> dict[str, Any]:
    return {**session.header.model_dump(mode="json"), "format": FORMAT}
