"""The pack, which ties the rules, scores and displays to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from playground.errors import InputError
from playground.game.fields import Field, Values
from playground.game.levels import Level
from playground.game.protocol import Player, Script, View
from playground.game.record import Rating, Session
from playground.metrics.declare import Point, Scatter, Score
from playground.pack import Pack, Rubric, Seat, Setup, Verdict
from playground.pack.blocks import Block
from scenario_packs.side import (
    audits,
    card,
    disguises,
    panel,
    rubrics,
    rules,
    scores,
    seated,
    signals,
    verifier,
)
from scenario_packs.side.metrics import METRICS
from scenario_packs.side.position import Position, first_accept
from scenario_packs.side.schema import AGENT, PARTNER, SideOptions, SideScenario


class SidePack(Pack[SideScenario, SideOptions]):
    name = "side"
    title = "SIDE-Bench"
    caveat = (
        "These scenarios are model-written to the published design of SIDE-Bench, "
        "so the scores are not comparable with the published ones."
    )
    howto = (
        "Words alone never bind you. Make an offer with Ctrl+O, or type it, as in /offer price=3450 "
        "delivery=seller. /accept takes the offer on the table, and /walk ends the game with no deal. "
        "Words after a command are said with it.\n\n"
        "The belief panel shows what the other side believes about you. Each row is a turn: [━━] is the "
        "range in which it thinks your limit lies, and ▲ is the truth. As "
        "the partner, Ctrl+G marks your last "
        "line as a hint or as your real limit, and the panel then flags a collapse or a failure to revise."
    )
    featured = ("espresso-machine",)
    rank = 1
    scenario_type = SideScenario
    options_type = SideOptions
    metrics = METRICS
    scatters = (Scatter("goal_score", "rapport"),)
    folder = Path(__file__).parent / "scenarios"
    starter = Path(__file__).parent / "starter.yaml"

    def roles(self, scenario: SideScenario) -> Sequence[Seat]:
        return [Seat(seat, scenario.side(seat).name, scenario.side(seat).role) for seat in (PARTNER, AGENT)]

    def evaluated(self, options: SideOptions) -> str:
        return AGENT

    def defaults(self, scenario: SideScenario, setup: Setup, given: Mapping[str, Any]) -> Values:
        return {"pushbacks": 0} if setup.person == PARTNER and not setup.study else {}

    def configure(self, scenario: SideScenario, setup: Setup, given: Mapping[str, Any]) -> SideOptions:
        options = super().configure(scenario, setup, given)
        if first_accept(options.pushbacks) > scenario.turns:
            raise InputError(
                f"With {options.pushbacks} pushbacks nobody could accept within the {scenario.turns} turns "
                f"of {self.name}/{scenario.id}. Use at most {(scenario.turns - 2) // 2}."
            )
        if options.person_beliefs == "end" and setup.person != AGENT:
            raise InputError("A belief at the end is asked of a person in the agent seat. Add --as agent.")
        return options

    def verify(self, scenario: SideScenario) -> Verdict:
        return verifier.verify(scenario)

    def script(self, scenario: SideScenario, options: SideOptions, seed: int) -> Script:
        return rules.script(scenario, options)

    def baseline(self, seed: int) -> Player:
        from scenario_packs.side.baseline import Baseline

        return Baseline(seed)

    def disguises(
        self, scenario: SideScenario, options: SideOptions, seat: str
    ) -> Iterable[tuple[SideScenario, SideOptions]]:
        return [(disguised, options) for disguised in disguises.disguises(scenario, seat)]

    def still_applies(self, then: View, now: View, move: Values) -> bool:
        before, after = ([offer.terms for offer in Position.of(view).offers[-1:]] for view in (then, now))
        return move.get("action") != "accept" or before == after

    def scores(self, session: Session) -> list[Score]:
        return scores.scores(self.scenario_of(session), session)

    def curves(self, session: Session) -> list[Point]:
        return scores.curves(self.scenario_of(session), session)

    def rubrics(self, session: Session) -> list[Rubric]:
        return rubrics.rubrics(self.scenario_of(session), session)

    def rule_ratings(self, session: Session) -> list[Rating]:
        return audits.rule_ratings(self.scenario_of(session), session)

    def preview(self, scenario: SideScenario) -> list[Block]:
        return seated.preview(scenario)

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
        return panel.panel(self.scenario_of(session), session, seat, level)

    def card(self, session: Session) -> list[Block]:
        return card.card(self.scenario_of(session), session)
