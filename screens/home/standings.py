"""What the Results tab lists: read from the store in a thread, then drawn for the width at hand."""

from __future__ import annotations

from typing import NamedTuple

from textual.content import Content

from playground.errors import OthermindsError
from playground.metrics import Metric
from playground.pack.blocks import Block, Heading, Paragraph
from playground.text import one_line, searchable
from screens.home.finder import Cell as Text
from screens.home.finder import Entry
from screens.safe import safe
from screens.widgets.blocks import draw
from screens.widgets.lines import FAINT, MUTED, THEIRS, fit, widest, wrap
from sessions.reports import Row, agreement, methods, report, tables, wording
from sessions.reports.cells import Cell, Column
from sessions.store import Store
from sessions.store.home import Home

_NO_GAMES = "No finished games yet. Play one under Scenarios, or start a batch with `otherminds run`."


class Standing(NamedTuple):
    """A row of a leaderboard, which leads to its games."""

    label: str
    row: Row
    column: Column
    cell: Cell


class Caption(NamedTuple):
    """The title of a leaderboard, with the heads of its columns."""

    title: str
    subtitle: str
    corner: str


Item = Standing | Caption | str | list[Block]


class Standings(NamedTuple):
    items: list[Item]
    runs: list[str]
    problems: list[str]


class Played(NamedTuple):
    id: str
    scenario: str
    players: str
    outcome: str


def read_standings(home: Home, run: str | None, by: str | None, all_metrics: bool) -> Standings:
    store = Store(home)
    try:
        runs = list(dict.fromkeys(game.run for game in store.games() if game.run))
        found = report(store, run if run in runs else None, by=by)
    except OthermindsError as error:
        return Standings([], [], [str(error)])
    items: list[Item] = []
    for part in found.packs:
        caveat = [Paragraph(part.pack.caveat, tone="muted")] if part.pack.caveat else []
        items.append([Heading(part.pack.title), *caveat])
        for board in part.boards(all_metrics):
            items.append(Caption(wording.title(board), wording.subtitle(board), wording.corner(board)))
            items += [
                Standing(label, cell.row(column), column, cell) if cell else label
                for label, column, cell in wording.lines(board)
            ]
            if board.uneven:
                items.append([Paragraph(wording.UNEVEN, tone="muted")])
            if (paired := tables.differences(board, wording.PAIRED)).rows:
                items += ["", [paired]]
        items += ["", part.analyses, ""] if part.analyses else [""]
    note = f"{methods.scope(found)} {methods.exclusions(found)}" if items else _NO_GAMES
    if found.agreement:
        items += [[*agreement.blocks(found.agreement)], ""]
    return Standings([*items, [Paragraph(note, tone="muted")]], runs, found.problems)


def drawn(items: list[Item], width: int) -> list[Content]:
    """One for each item, with the columns of every leaderboard in line."""
    rows = [wording.figures(item.row, item.column[0]) for item in items if isinstance(item, Standing)]
    widths = [widest(column) + 2 for column in zip(wording.HEADS, *rows, strict=True)]
    room = width - sum(widths)
    track = min(room - 42, 32) if room >= 54 else 0
    first = max(room - track, 12)

    def line(label: str, cells: tuple[str, ...], style: str, plot: Content) -> Content:
        indent = Content(" " * (len(label) - len(label.lstrip())))
        *above, last = wrap(one_line(label), first, style, indent)
        figures = [safe(cell.rjust(size), style or MUTED) for cell, size in zip(cells, widths, strict=True)]
        if not style:
            figures[0] = safe(figures[0].plain, "bold")
        return Content("\n").join([*above, Content.assemble(last.truncate(first, pad=True), plot, *figures)])

    def one(item: Item) -> Content:
        if isinstance(item, Standing):
            metric = item.column[0]
            return line(item.label, wording.figures(item.row, metric), "", _track(item.row, metric, track))
        if isinstance(item, Caption):
            title = [*wrap(item.title, width, f"bold {THEIRS}"), *wrap(item.subtitle, width, MUTED)]
            return Content("\n").join(
                [Content(), *title, line(item.corner, wording.HEADS, MUTED, fit("", track))]
            )
        return (
            safe(one_line(item), "bold") if isinstance(item, str) else Content("\n").join(draw(item, width))
        )

    return [one(item) for item in items]


def _track(row: Row, metric: Metric, cells: int) -> Content:
    """The value and its interval within the metric's range."""
    low, high = metric.low, metric.high
    if not cells or row.value is None or low is None or high is None or high <= low:
        return Content(" " * cells)

    def cell(value: float) -> int:
        return round(min(max((value - low) / (high - low), 0), 1) * (cells - 1))

    marks = [("─", FAINT)] * cells
    if row.low is not None and row.high is not None:
        for place in range(cell(row.low), cell(row.high) + 1):
            marks[place] = ("━", THEIRS)
    marks[cell(row.value)] = ("●", f"bold {THEIRS}")
    return Content.assemble(*marks).simplify()


def games_behind(standing: Standing) -> list[Entry[Played]]:
    metric, rater = standing.column
    scores, found = standing.cell.scores.get((metric.name, rater), {}), []
    for place, game in enumerate(standing.cell.games):
        score = scores.get(place)
        if game.status == "failed":
            outcome = "failed"
        elif score is None or score.value is None:
            outcome = f"missing: {score.reason if score else 'not rated'}"
        else:
            outcome = wording.figure(score.value, metric)
        players = " vs ".join(wording.player_name(name).removeprefix("human:") for name in game.cast.values())
        played = Played(game.id, game.scenario.partition("/")[2], players, outcome)
        found.append(Entry(game.id, searchable(*played), played))
    return sorted(found, key=lambda entry: entry.item.scenario)


def game_cells(game: Played, width: int) -> list[Text]:
    players = [Text(game.players, 40, "muted")] if width >= 100 else []
    return [Text(game.scenario), *players, Text(game.outcome, 24), Text(game.id, 12, "muted")]
