"""Saved games that are still JSON, with one value of the wrong shape somewhere inside."""

from __future__ import annotations

import contextlib
import io
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playground.game.record import Actor, Note, Rating
from playground.models.base import Exchange, Message, Reply
from scenario_packs import get_pack
from screens.cli import main
from sessions.store import Store
from tests.faults import jobs

WRONG: list[Any] = [None, True, -1, 10**400, 1e308, float("nan"), "", "x", "\ud800", [], [[]], {}, {"x": {}}]
LISTINGS = ("sessions", "sessions --search e", "score", "report", "report --html {out}.html", "export {out}")


def places(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from places(part, (*path, key))


def sound_games(store: Store) -> list[str]:
    """A finished game of three packs, each with a row in every table."""
    with contextlib.redirect_stdout(io.StringIO()):
        jobs.live_play(store.home.data)
    for game in store.games():
        file = store.open(game.id)
        session, seat = file.session, next(iter(game.cast))
        reply = Reply("{}", tokens_in=5, tokens_out=5, cost=0.1)
        session.log(Exchange("m", (Message("user", "Hi"),), reply, 1), "move", seat, 1)
        session.notes.append(Note(author="Ada", turn=1, text="Hm", tags=["odd"]))
        for rubric in get_pack(game.pack).rubrics(session)[:2]:
            values = {field.name: 1 for field in rubric.fields}
            rating = Rating(rater=Actor.of("m"), rubric=rubric.name, seat=rubric.seat, values=values)
            session.ratings.append(rating)
        file.save()
    return [game.id for game in store.games()]


def plant(store: Store, sound: list[str], count: int, seed: int) -> dict[Path, bytes]:
    """Add damaged copies of the sound games. Each kind of place is as likely as any other."""
    chance, planted = random.Random(seed), {}
    texts = sorted((store.load(game).header.pack, store.path(game).read_text()) for game in sound)
    for number in range(count):
        tables = json.loads(chance.choice(texts)[1])
        tables["header"]["1"]["id"] = game = f"z{number:04}"
        kinds: dict[tuple[str, ...], list[tuple[Any, ...]]] = {}
        for place in places(tables):
            kinds.setdefault(tuple(key for key in map(str, place) if not key.isdigit()), []).append(place)
        # Most of a file is its scenario, which only the pack reads.
        chosen = chance.choice([k for k in kinds if "scenario" not in k[:-1] or chance.random() < 0.2])
        *parents, last = chance.choice(kinds[chosen])
        holder = tables
        for key in parents:
            holder = holder[key]
        if chance.random() < 0.1:
            del holder[last]
        else:
            holder[last] = chance.choice(WRONG)
        planted[store.path(game)] = json.dumps(tables).encode()
        store.path(game).write_bytes(planted[store.path(game)])
    return planted


def run(*args: str) -> tuple[int, str, str]:
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        return main(args), out.getvalue(), err.getvalue()


def check_listings(sound: list[str], planted: dict[Path, bytes], out: Path) -> int:
    """Every listing works, shows the sound games, and names what it leaves out. Returns their number."""
    named = set()
    for command in LISTINGS:
        code, shown, said = run(*(word.format(out=out) for word in command.split()))
        assert code == 0, f"{command}: {said[-1500:]}"
        named |= {path for path in planted if path.stem in said}
        if command.startswith("report"):
            continue
        shown = (out / "sessions.csv").read_text("utf-8") if command.startswith("export") else shown
        assert all(game in shown for game in sound), command
        if "--search" not in command:
            assert not [path.stem for path in planted if path.stem not in shown + said], command
    for command in ("sessions", "score", "report"):
        code, shown, said = run(command, "--json")
        assert code == 0, f"{command}: {said[-1500:]}"
        assert json.loads(shown, parse_constant=_not_json)
    assert all(path.read_bytes() == data for path, data in planted.items())
    return len(named)


def _not_json(word: str) -> None:
    raise AssertionError(f"{word} is not JSON")
