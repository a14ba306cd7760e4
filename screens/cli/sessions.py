"""`otherminds sessions`"""

from __future__ import annotations

from datetime import datetime
from typing import Annotated

import typer

from playground.text import counted
from screens.cli import flags
from screens.cli.output import paragraph, print_json, table, warn
from sessions.store import Store, Summary
from sessions.store.search import search


def command(
    run: flags.Run = None,
    text: Annotated[
        str | None,
        typer.Option(
            "--search", metavar="TEXT", help="Only games with these words in speech, notes or #tags."
        ),
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """List saved games, the latest first.

    A file that cannot be read is named on standard error, and the others are still listed.

    JSON keys: id, pack, scenario, title, status, run, cast, moves, parent, exposure, source_id, created,
    updated, group.
    """
    store = Store()
    games = search(store, text, run) if text else store.games(run)
    for problem in store.problems:
        warn(problem)
    if as_json:
        print_json(game._asdict() for game in games)
    elif games:
        table(map(_row, games), ("ID", "PLAYED", "SCENARIO", "STATUS", "MOVES", "PLAYERS"))
        paragraph(f"\n{counted(len(games), 'game')}. Read one with: otherminds show ID", "dim")
    elif text:
        paragraph(f"No saved game has all of '{text}' in its speech, notes or tags.")
    elif run is None:
        paragraph("No games are saved yet. Start one with: otherminds")
    else:
        paragraph(f"No saved game belongs to a run named '{run}'.")


def _row(game: Summary) -> tuple[str, ...]:
    players = (name.removeprefix("human:").partition("@http")[0] for name in game.cast.values())
    return game.id, _when(game.updated), game.scenario, game.status, f"{game.moves:>5}", ", ".join(players)


def _when(stamp: str) -> str:
    try:
        then, now = datetime.fromisoformat(stamp).astimezone(), datetime.now()
    except (ValueError, OverflowError):
        return ""
    if then.date() == now.date():
        return f"{then:%H:%M}"
    return f"{then:%d %b}" if then.year == now.year else f"{then:%Y}"
