"""Two games' scores: a column for each game, and a section for each seat."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content

from playground.game.record import Session
from playground.metrics.declare import NO_JUDGE, Score
from playground.pack import AnyPack
from playground.pack.blocks import SIDES, tagged
from playground.scoring import score
from playground.text import one_line
from screens.widgets.figures import figure, rated_by
from screens.widgets.lines import INKS, MUTED, Lines, fit, widest, wrap

_Key = tuple[str, str, str | None]
"""A seat, a metric and a rater."""


class PairedScores(Lines):
    """The seats across from the `viewer` come first, as theirs are the players being compared."""

    def __init__(self, pack: AnyPack, pair: Sequence[Session], viewer: str, headlines: bool = False) -> None:
        """With `headlines`, only the main scores of the seat that the benchmark measures."""
        super().__init__(id="headlines" if headlines else "scores", classes="panel")
        self.border_title = "MAIN SCORES" if headlines else "SCORES"
        self._pack, self._pair, self._viewer, self._headlines = pack, pair, viewer, headlines

    def _keys(self, sides: list[dict[_Key, Score]]) -> list[_Key]:
        """A metric that a judge has rated on one side needs no row for the other side's lack of one."""
        found = [(key, each) for side in sides for key, each in side.items()]
        rated = {key[:2] for key, _ in found if key[2]}
        keys = dict.fromkeys(key for key, each in found if not (each.reason == NO_JUDGE and key[:2] in rated))
        if not self._headlines:
            return list(keys)
        seat = self._pack.evaluated(self._pack.options_of(self._pair[0]))
        main = {metric.name for metric in self._pack.metrics if metric.headline}
        known = {key for key, each in found if each.value is not None}
        return [key for key in keys if key[0] == seat and key[1] in main and key in known]

    def lines(self, width: int) -> list[Content]:
        sides = [
            {(s.seat, s.metric, s.rater): s for s in (score(self._pack, game) if game.finished else [])}
            for game in self._pair
        ]
        keys = self._keys(sides)
        if not keys:
            return wrap("None for this game.", width, MUTED)
        person = self._pair[0].person if self._pair[0].person == self._pair[1].person else None
        names = self._pair[1].names | self._pair[0].names | ({person: "You"} if person else {})
        first = widest([name for seat, metric, _ in keys for name in (metric, names[seat])]) + 2
        cell = max(widest([figure(side.get(key)) for side in sides for key in keys]), 4) + 2
        lines: list[Content] = []
        explained: set[str] = set()
        for seat in sorted(dict.fromkeys(seat for seat, _, _ in keys), key=lambda s: s == self._viewer):
            letters = (fit(side, cell, f"bold {INKS[side]}") for side in SIDES)
            lines += [Content()] if lines else []
            lines.append(Content.assemble(fit(names[seat].upper(), first, f"bold {MUTED}"), *letters))
            for metric in self._pack.metrics:
                for key in (key for key in keys if key[:2] == (seat, metric.name)):
                    cells = [side.get(key) for side in sides]
                    lead = fit(metric.name, first, "bold" if metric.headline else "")
                    for side, found in zip(SIDES, cells, strict=True):
                        known = found is not None and found.value is not None
                        lead += fit(figure(found), cell, f"bold {INKS[side]}" if known else MUTED)
                    notes = [note for note in (metric.meaning, *_reasons(cells)) if note not in explained]
                    explained.update(notes)
                    lines += wrap(" · ".join([*rated_by(key[2]), *notes]), width, MUTED, lead)
        return lines


def _reasons(cells: list[Score | None]) -> list[str]:
    """Why values are missing."""
    missing = {
        side: one_line(found.reason, 90)
        for side, found in zip(SIDES, cells, strict=True)
        if found and found.value is None and found.reason and found.reason != NO_JUDGE
    }
    if len(missing) == 2 and missing["A"] == missing["B"]:
        return [missing["A"]]
    return [tagged(side, reason) for side, reason in missing.items()]
