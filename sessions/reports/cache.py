"""A row for each saved game, worked out once and kept until the game or the scoring code changes."""

from __future__ import annotations

import hashlib
import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from typing import Any, TypedDict, cast

import playground
import scenario_packs.common
from playground.errors import InputError
from playground.game.record import Session
from playground.metrics import GameRow, Point, Score
from playground.metrics.games import References
from playground.pack import AnyPack, Pack
from playground.text import one_line, some
from scenario_packs.loading.plugins import working_packs
from sessions.reports import game_rows, reply_counts
from sessions.reports.game_rows import game_row, shipped_ids
from sessions.store import Store
from sessions.store.background import checkpoint

_MOST_NAMED = 5
_SCORE_VALUES = attrgetter(*(field.name for field in fields(Score)))
_POINT_VALUES = attrgetter(*(field.name for field in fields(Point)))


class _Entry(TypedDict):
    """A game in the cache. Each list holds the arguments of a `GameRow`, a `Score` or a `Point`."""

    row: list[Any]
    scores: list[Sequence[Any]]
    curves: list[Sequence[Any]]


def load_rows(store: Store, run: str | None) -> tuple[dict[str, AnyPack], list[GameRow], list[str]]:
    """The packs by name, the games in order of id, and a message for whatever had to be left out."""
    store = Store(store.home)  # its own, since a store keeps the problems of its latest listing
    only = None if run is None else games_of(store, run)
    packs = {pack.name: pack for pack in working_packs(lambda error: store.problems.append(str(error)))}
    version = code_version(packs.values())
    saved: dict[str, _Entry | str] = store.index("report", version, partial(_derive, packs), only)

    rows, left_out = [], defaultdict(list)
    score, point = cache(Score), cache(Point)  # most of them recur from game to game
    references: dict[str, list[References]] = {}  # so do these, within a scenario
    for game in sorted(saved):
        checkpoint()
        entry = saved.pop(game)
        if isinstance(entry, str):
            left_out[entry].append(game)
        else:
            scores = tuple([score(*values) for values in entry["scores"]])
            curves = tuple([point(*values) for values in entry["curves"]])
            row = GameRow(*entry["row"])
            shared = references.get(row.scenario, [])
            if row.references not in shared:
                shared = references[row.scenario] = [*shared, row.references]
            rows.append(
                row._replace(scores=scores, curves=curves, references=shared[shared.index(row.references)])
            )
    named = [f"{why} Left out: {some(games, _MOST_NAMED)}." for why, games in left_out.items()]
    return packs, rows, [*dict.fromkeys(store.problems), *named]


def code_version(packs: Iterable[AnyPack]) -> str:
    """A digest of all that a row depends on: the core, the packs, and the code that makes rows."""
    shared = (Path(str(package.__file__)).parent for package in (playground, scenario_packs.common))
    files = {file for folder in shared for file in folder.rglob("*.py")}
    files |= {Path(__file__), Path(game_rows.__file__), Path(reply_counts.__file__)}
    digest = hashlib.sha256()
    for pack in packs:
        digest.update(f"{pack.name}:{pack.rules}:{sorted(shipped_ids(pack.folder))};".encode())
        for kind in type(pack).__mro__:
            module = sys.modules.get(kind.__module__)
            source = getattr(module, "__file__", None)
            if source and issubclass(kind, Pack) and kind is not Pack:
                in_package = getattr(module, "__package__", None)
                folder = Path(source).parent
                files.update(
                    [*folder.rglob("*.py"), *folder.glob("*.json")] if in_package else [Path(source)]
                )
    for file in sorted(filter(Path.is_file, files)):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def games_of(store: Store, run: str) -> set[str]:
    games = store.games()
    if chosen := {game.id for game in games if game.run == run}:
        return chosen
    runs = list(dict.fromkeys(game.run for game in games if game.run))
    fix = f"The saved runs are: {some(runs, _MOST_NAMED)}." if runs else "Start one with `otherminds run`."
    raise InputError(
        "\n".join([*store.problems, f"No saved game belongs to a run named '{one_line(run, 60)}'. {fix}"])
    )


def _derive(packs: Mapping[str, AnyPack], session: Session) -> _Entry | str:
    """The game's entry, or why it has none."""
    name = session.header.pack
    if name not in packs:
        return f"The pack '{one_line(name, 40)}' is not available. Install it to report on its games."
    try:
        row = game_row(packs[name], session)
        entry = _Entry(
            row=list(row._replace(scores=(), curves=())),
            scores=[_SCORE_VALUES(score) for score in row.scores],
            curves=[_POINT_VALUES(point) for point in row.curves],
        )
        return cast(_Entry, json.loads(json.dumps(entry)))  # so that a first report sees what later ones do
    except Exception as error:  # a pack's fault on one game must not hide the others
        cause = one_line(f"{type(error).__name__}: {error}", 160)
        return f"The pack '{name}' could not score a game ({cause})."
