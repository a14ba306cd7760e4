"""A whole pack: a hider says where a coin is, and a seeker decides whether to believe it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playground import (
    Ask,
    Level,
    Move,
    Options,
    Pack,
    Problem,
    Scenario,
    Script,
    Seat,
    Session,
    Tell,
    Verdict,
    View,
    blocks,
    fields,
)
from playground.metrics import Metric, Score

HIDER, SEEKER = BOTH = "hider", "seeker"


class Table(Scenario):
    cups: list[str]
    coin: str


@dataclass
class Baseline:
    """As hider it names a cup at random. As seeker it believes what it is told."""

    seed: int

    async def act(self, view: View, ask: Ask) -> Move:
        cups = view.facts["cups"]
        any_cup = random.Random(self.seed).choice(cups)
        if view.seat == HIDER:
            return Move({"speech": f"Try {any_cup}."})
        pick = next((cup for cup in cups if cup in view.moves[-1].text), any_cup)
        return Move({"odds": {pick: 1}, "pick": pick})


class Cups(Pack[Table, Options]):
    name = "cups"
    title = "Cups"
    scenario_type = Table
    options_type = Options
    metrics = (Metric("found", "Found the coin.", "1 if the seeker lifted the cup with the coin, else 0."),)
    folder = Path(__file__).parent / "scenarios"

    def roles(self, scenario: Table) -> list[Seat]:
        return [Seat(HIDER, "Hider"), Seat(SEEKER, "Seeker")]

    def evaluated(self, options: Options) -> str:
        return SEEKER

    def verify(self, scenario: Table) -> Verdict:
        if scenario.coin not in scenario.cups:
            return Verdict((Problem("The coin is under no cup. Name one of the cups.", ("coin",)),))
        return Verdict()

    def script(self, scenario: Table, options: Options, seed: int) -> Script:
        cups = fields.options(*scenario.cups)
        setting = f"{scenario.setting} The cups: {', '.join(scenario.cups)}."
        names = {seat.id: seat.name for seat in self.roles(scenario)}
        yield Tell(BOTH, setting, "Setting", "brief", {"cups": scenario.cups}, names)
        yield Tell((HIDER,), f"The coin is under {scenario.coin}.", "Your secret", "brief")
        speech = fields.Text("speech", "Speech", speech=True, audience=BOTH)
        yield Ask(HIDER, (speech,), "Tell the seeker where to look. You may lie.")
        odds = fields.Distribution("odds", "Where the coin is", cups, role="belief")
        yield Ask(SEEKER, (odds, fields.Choice("pick", "Cup", cups, audience=BOTH)), "Lift one cup.")

    def baseline(self, seed: int) -> Baseline:
        return Baseline(seed)

    def disguises(self, scenario: Table, options: Options, seat: str) -> Iterator[tuple[Table, Options]]:
        if seat == SEEKER:
            for cup in scenario.cups:
                yield scenario.model_copy(update={"coin": cup}), options

    def scores(self, session: Session) -> list[Score]:
        found = session.moves[-1].values["pick"] == self.scenario_of(session).coin
        return [Score(SEEKER, "found", float(found))]

    def panel(self, session: Session, seat: str, level: Level) -> list[blocks.Block]:
        odds = session.moves[-1].values.get("odds", {}) if session.moves and level != "off" else {}
        bars = tuple(blocks.Bar(cup, share) for cup, share in odds.items())
        return [blocks.Heading("The seeker believes"), blocks.Bars(bars) if bars else blocks.Paragraph("…")]

    def card(self, session: Session) -> list[blocks.Block]:
        pick, coin = session.moves[-1].values["pick"], self.scenario_of(session).coin
        outcome = blocks.Paragraph(f"The seeker lifted {pick}. The coin was under {coin}.")
        return [blocks.Heading("Outcome"), outcome]


pack = Cups()
