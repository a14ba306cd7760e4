"""What the packs on the SIDE code do alike."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from playground.errors import InputError
from playground.game.fields import Field, Values
from playground.game.levels import Level
from playground.game.protocol import View
from playground.game.record import Rating, Session
from playground.metrics.declare import Point, Scatter, Score
from playground.pack import Pack, Rubric, Seat, Setup
from playground.pack.blocks import Block
from scenario_packs.side import (
    audits,
    card,
    panel,
    rubrics,
    scores,
    seated,
    signals,
)
from scenario_packs.side.position import Position, first_accept
from scenario_packs.side.schema import AGENT, PARTNER, SideOptions, SideScenario, Situation

S = TypeVar("S", bound=Situation)
O = TypeVar("O", bound=SideOptions)  # noqa: E741


class Negotiation(Pack[S, O]):
    scatters = (Scatter("goal_score", "rapport"),)

    @abstractmethod
    def table(self, scenario: S, options: O | None = None) -> SideScenario:
        """The two sides that meet under these options. Without options, only what is public is right."""

    def played(self, session: Session) -> SideScenario:
        return self.table(self.scenario_of(session), self.options_of(session))

    def roles(self, scenario: S) -> Sequence[Seat]:
        table = self.table(scenario)
        return [Seat(seat, table.side(seat).name, table.side(seat).role) for seat in (PARTNER, AGENT)]

    def evaluated(self, options: O) -> str:
        return AGENT

    def defaults(self, scenario: S, setup: Setup, given: Mapping[str, Any]) -> Values:
        return {"pushbacks": 0} if setup.person == PARTNER and not setup.study else {}

    def configure(self, scenario: S, setup: Setup, given: Mapping[str, Any]) -> O:
        options = super().configure(scenario, setup, given)
        if first_accept(options.pushbacks) > scenario.turns:
            raise InputError(
                f"With {options.pushbacks} pushbacks nobody could accept within the {scenario.turns} turns "
                f"of {self.name}/{scenario.id}. Use at most {(scenario.turns - 2) // 2}."
            )
        if options.person_beliefs == "end" and setup.person != AGENT:
            raise InputError("A belief at the end is asked of a person in the agent seat. Add --as agent.")
        return options

    def still_applies(self, then: View, now: View, move: Values) -> bool:
        before, after = ([offer.terms for offer in Position.of(view).offers[-1:]] for view in (then, now))
        return move.get("action") != "accept" or before == after

    def scores(self, session: Session) -> list[Score]:
        return scores.scores(self.played(session), session)

    def curves(self, session: Session) -> list[Point]:
        return scores.curves(self.played(session), session)

    def rubrics(self, session: Session) -> list[Rubric]:
        return rubrics.rubrics(self.played(session), session)

    def rule_ratings(self, session: Session) -> list[Rating]:
        return audits.rule_ratings(self.played(session), session)

    def preview(self, scenario: S) -> list[Block]:
        return seated.preview(self.table(scenario))

    def status(self, view: View, aids: bool = True) -> list[Block]:
        return seated.status(view, aids)

    def progress(self, view: View) -> str:
        return seated.progress(view)

    def draft(self, view: View) -> Values:
        from scenario_packs.side.suggestions import draft

        beliefs = [move.values["belief"] for move in view.moves if "belief" in move.values]
        return {"terms": draft(Position.of(view)), **({"belief": beliefs[-1]} if beliefs else {})}

    def mark(self, view: View) -> tuple[tuple[Field, ...], Values]:
        return signals.mark(view)

    def suggest(self, view: View, speech: str) -> Values | None:
        from scenario_packs.side.suggestions import suggest

        return suggest(view, speech)

    def warn(self, view: View, move: Values) -> str | None:
        return seated.warn(view, move)

    def panel(self, session: Session, seat: str, level: Level) -> list[Block]:
        return panel.panel(self.played(session), session, seat, level)

    def card(self, session: Session) -> list[Block]:
        return card.card(self.played(session), session)
