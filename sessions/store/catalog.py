"""An index of something derived from each game, so that listing does not open every file."""

from __future__ import annotations

import contextlib
import json
import os
import zlib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from playground.errors import OthermindsError
from playground.game.record import Session
from sessions.store.background import checkpoint
from sessions.store.document import damaged, read_tables, stamp, to_session, unreadable
from sessions.store.files import StoreError, sweep, write_atomically


def catalog(
    games: Path,
    index: Path,
    version: str,
    derive: Callable[[Session], Any],
    on_problem: Callable[[str], None],
    only: Collection[str] | None = None,
    shared: bool = False,
) -> dict[str, Any]:
    """`derive(session)` by game id, worked out again only for files that changed or when `version` does.

    A game that cannot be read is reported and left out. With `only`, the other games are not looked at.
    With `shared`, what is derived is a list whose items recur from game to game. Each is then stored and
    loaded once, so they must not be changed.
    """
    rows = _load(index, version)
    found: dict[str, Any] = {}
    present, changed = set(), False
    try:
        for entry in _entries(games):
            checkpoint()
            if not entry.name.endswith(".json") or entry.name.startswith("."):
                sweep(entry)
                continue
            game = entry.name.removesuffix(".json")
            present.add(game)
            if only is not None and game not in only:
                continue
            try:
                row = _current(entry, rows.get(game), derive)
            except OthermindsError as error:
                on_problem(str(error))
                row = None
            if row is None:
                present.remove(game)
                continue
            changed = changed or row is not rows.get(game)
            rows[game], found[game] = row, row[1]
        if rows.keys() - present:
            rows, changed = {game: row for game, row in rows.items() if game in present}, True
    finally:
        if changed:  # even if it was stopped part-way, so that the next listing has less to do
            _save(index, version, rows, shared)
    return found


def _current(entry: os.DirEntry[str], row: Any, derive: Callable[[Session], Any]) -> list[Any] | None:
    """A file's stamp and what is derived from it: the row given, if that still holds. None if it is gone."""
    try:
        mark = list(stamp(entry.stat()))
        if type(row) is list and len(row) == 2 and row[0] == mark:
            return row
        return [mark, _derived(Path(entry.path), derive)]
    except OSError as error:
        if os.path.lexists(entry.path):
            raise unreadable(Path(entry.path), error) from None
        return None


def _save(index: Path, version: str, rows: dict[str, Any], shared: bool) -> None:
    with contextlib.suppress(StoreError):  # a read-only home can still be listed
        data = json.dumps(
            {"version": version, **(_numbered(rows) if shared else {"games": rows})}, separators=(",", ":")
        )
        write_atomically(index, _sealed(data.encode()[1:]), durable=False)


def _numbered(rows: dict[str, Any]) -> dict[str, Any]:
    """Each distinct item once, and the games with the items' numbers in their place."""
    items: list[Any] = []
    by_text: dict[str, int] = {}
    by_identity: dict[int, int] = {}

    def number(item: Any) -> int:
        if id(item) not in by_identity:
            by_identity[id(item)] = by_text.setdefault(json.dumps(item), len(items))
            if len(by_text) > len(items):
                items.append(item)
        return by_identity[id(item)]

    games = {game: [mark, list(map(number, derived))] for game, (mark, derived) in rows.items()}
    return {"items": items, "games": games}


def _read(path: Path) -> Session:
    return to_session(read_tables(path), path)


def _derived(path: Path, derive: Callable[[Session], Any]) -> Any:
    session = _read(path)
    try:
        return derive(session)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise damaged(path, "a value in it has the wrong shape") from None


def _sealed(members: bytes) -> bytes:
    """Opens a JSON object with a checksum of the rest, since the rows of an index are used unchecked."""
    return b'{"crc":%d,%s' % (zlib.crc32(members), members)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise StoreError(f"Cannot read {folder}: {error.strerror}. Check OTHERMINDS_HOME.") from None


def _load(index: Path, version: str) -> dict[str, Any]:
    try:
        data = index.read_bytes()
        start = data.index(b",") + 1
        if data[:start] != b'{"crc":%d,' % zlib.crc32(memoryview(data)[start:]):
            return {}
        saved = json.loads(data)
        rows = dict(saved["games"]) if saved["version"] == version else {}
        if "items" in saved:
            item = saved["items"].__getitem__
            for row in rows.values():
                row[1] = list(map(item, row[1]))
        return rows
    except (OSError, ValueError, LookupError, TypeError):
        return {}
