"""What a run would take, found by letting baselines stand in for its models. Nothing is sent or saved."""

from __future__ import annotations

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from playground.game.engine import play
from playground.game.protocol import Ask, Move, Player, View
from playground.models import price
from playground.models.base import Message
from sessions.batch import manifest
from sessions.batch.plan import Plan
from sessions.batch.runner import survey
from sessions.store import Store

SAMPLE = 40
_CHARACTERS_PER_TOKEN = 4
_RATING_TOKENS = 120


@dataclass
class Use:
    calls: float = 0
    tokens_in: float = 0
    tokens_out: float = 0
    cost: float | None = None

    def add(self, messages: Sequence[Message], tokens_out: float, weight: float) -> None:
        self.calls += weight
        self.tokens_in += weight * sum(len(message.content) for message in messages) / _CHARACTERS_PER_TOKEN
        self.tokens_out += weight * tokens_out


@dataclass(frozen=True)
class _StandIn:
    baseline: Player
    plan: Plan
    use: Use
    weight: float

    async def act(self, view: View, ask: Ask) -> Move:
        move = await self.baseline.act(view, ask)
        written = len(json.dumps(move.values)) / _CHARACTERS_PER_TOKEN
        self.use.add(self.plan.prompts.messages(view, ask), written, self.weight)
        return move


async def estimate(store: Store, plan: Plan) -> tuple[int, dict[str, Use]]:
    """The number of games left to play, and what each model would use on them."""
    manifest.check(store.home, plan.name, plan.identity)
    _, done = survey(store, plan)
    # Sampled apart for each model, so that each gets its true share.
    count = len(plan.models)
    waiting = [[game for game in plan.ids[start::count] if game not in done] for start in range(count)]
    weights = {
        game: len(games) / min(SAMPLE, len(games))
        for games in waiting
        for game in random.Random(0).sample(games, min(SAMPLE, len(games)))
    }
    uses: dict[str, Use] = defaultdict(Use)
    for cell in plan.cells():
        if weight := weights.get(cell.id):
            game = plan.game(cell)
            baseline = game.pack.baseline(cell.seed)
            players = {
                seat: _StandIn(baseline, plan, uses[held.name], weight) if held.kind == "model" else baseline
                for seat, held in cell.cast.items()
            }
            await play(game, players)
            for rubric in game.pack.rubrics(game.session) if plan.judge else []:
                uses[plan.judge or ""].add(plan.prompts.rubric(rubric), _RATING_TOKENS, weight)
    given = plan.settings.price
    for spec, use in uses.items():
        if rates := price(spec) or (given and (given.input / 1e6, given.output / 1e6)):
            use.cost = use.tokens_in * rates[0] + use.tokens_out * rates[1]
    return sum(map(len, waiting)), dict(uses)
