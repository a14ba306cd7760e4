"""The sample of games that a report shows in full."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from playground.errors import OthermindsError
from playground.metrics import GameRow
from playground.pack import AnyPack
from playground.pack.blocks import Flag, Paragraph
from sessions.reports.blocks import Transcript
from sessions.reports.build import Report
from sessions.store import Store

MOST_TRANSCRIPTS = 50
"""For each pack."""


def transcripts(report: Report, store: Store) -> Iterator[Paragraph | Transcript]:
    for part in report.packs:
        finished = [game for game in part.shown if game.status == "finished"]
        chosen = _sample(finished)
        yield Paragraph(
            f"{part.pack.title}: {len(chosen)} of {len(finished):,} finished. The page holds at most "
            f"{MOST_TRANSCRIPTS} games of a pack, drawn from each cast in turn. They show every secret.",
            tone="muted",
        )
        yield from (_transcript(part.pack, game, store) for game in chosen)


def misfit(game_id: str) -> Flag:
    return Flag(f"Game {game_id} cannot be drawn, as its record does not fit its pack.", "bad")


def _sample(games: Sequence[GameRow]) -> list[GameRow]:
    """Taken from each cast in turn, so that a large run does not crowd out the others."""
    casts: defaultdict[tuple[str, ...], list[GameRow]] = defaultdict(list)
    for game in sorted(games, key=lambda game: (game.seed, game.scenario)):
        casts[tuple(f"{seat} {game.player(seat)}" for seat in sorted(game.cast))].append(game)
    rounds = zip_longest(*(casts[cast] for cast in sorted(casts)))
    in_turn = (game for one_of_each in rounds for game in one_of_each if game)
    return sorted(islice(in_turn, MOST_TRANSCRIPTS), key=lambda game: game.scenario)


def _transcript(pack: AnyPack, game: GameRow, store: Store) -> Transcript:
    subtitle = " · ".join([*(f"{seat}: {game.player(seat)}" for seat in game.cast), game.group, game.id])
    try:
        session = store.load(game.id)
        return Transcript(session.header.scenario["title"], subtitle, session, pack.card(session))
    except OthermindsError as error:
        return Transcript(game.scenario, subtitle, None, [Flag(str(error), "bad")])
    except Exception:  # any pack's code, on any record
        return Transcript(game.scenario, subtitle, None, [misfit(game.id)])
