"""Asking again: the same turn many times, with or without an edited belief, or a whole game of
other models."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playground.errors import InputError, InvalidMove
from playground.game.engine import Game, step
from playground.game.fields import Field, Values, read_values
from playground.game.protocol import Move, Player
from playground.game.record import Actor, Event, Session
from playground.models import parse_spec
from playground.models.base import ModelError
from playground.prompting.players import ModelPlayer, PinnedPlayer
from sessions.jobs.models import Models, actor, seat_players
from sessions.play.forks import fork
from sessions.store import Store

MAX_SAMPLES = 100
_AT_ONCE = 8


@dataclass(frozen=True)
class Draw:
    """One fork made by a probe."""

    session: Session
    model: str
    turn: int
    arm: str = ""
    """`edited` or `original`, where the belief was pinned."""
    ended: str = ""
    """Why a re-asked game stops where it does."""

    @property
    def move(self) -> Event | None:
        """None if the model failed."""
        return next(iter(self.session.moves[self.turn - 1 :]), None)


def belief_fields(parent: Session, turn: int) -> tuple[Field, ...]:
    """The fields that an edit of this turn's belief fills."""
    game = fork(parent, turn, "edit")
    assert game.ask is not None
    game.session.header.cast[game.ask.seat] = Actor(kind="model", name="")
    return tuple(field for field in game.ask.fields if field.role == "belief")


def stated_belief(parent: Session, turn: int) -> Values:
    moves = parent.moves[turn - 1 : turn]
    return {entry.field: entry.value for move in moves for entry in move.entries if entry.role == "belief"}


async def resample(
    store: Store,
    models: Models,
    parent: Session,
    turn: int,
    samples: int,
    specs: Sequence[str] = (),
    belief: Values | None = None,
    on_draw: Callable[[Draw], None] = lambda draw: None,
) -> list[Draw]:
    """Fork before move `turn` and have each model make that move `samples` times. Every fork is saved.

    With a `belief`, each model is handed it and chooses only its move. It is handed the belief that was
    stated in just the same way, so that the two arms differ in nothing but the belief.
    """
    if not 1 <= samples <= MAX_SAMPLES:
        raise InputError(f"{samples} samples cannot be drawn. Ask for 1 to {MAX_SAMPLES}.")
    waiting = fork(parent, turn, "resample").ask
    assert waiting is not None
    players = _players(parent, turn, waiting.seat, specs)
    arms: dict[str, Values | None] = {"": None}
    if belief is not None:
        stated, fields = stated_belief(parent, turn), belief_fields(parent, turn)
        if not stated or any(player.kind != "model" for player in players):
            raise InputError(
                "Only a language model's stated belief can be edited. Choose such a turn and model."
            )
        arms = {"edited": read_values(fields, belief), "original": stated}
    faults: dict[str, ModelError] = {}
    gates = {
        p.name: asyncio.Semaphore(1 if parse_spec(p.name).kind == "local" else _AT_ONCE) for p in players
    }

    async def draw(player: Actor, arm: str, number: int) -> Draw:
        game = fork(parent, turn, f"{arm} belief" if arm else "resample", {waiting.seat: player})
        async with gates[player.name]:
            try:
                if player.name in faults:
                    raise faults[player.name]
                await step(game, _maker(game, models, player, number, arms[arm]))
            except ModelError as error:
                if error.fatal:
                    faults[player.name] = error
                game.session.header.status, game.session.header.failure = "failed", str(error)
        store.add(game.session).save()
        on_draw(drawn := Draw(game.session, player.name, turn, arm))
        return drawn

    return await asyncio.gather(*(draw(p, arm, n) for n in range(samples) for p in players for arm in arms))


def _players(parent: Session, turn: int, seat: str, specs: Sequence[str]) -> list[Actor]:
    if specs:
        return list({held.name: held for held in map(actor, specs)}.values())
    made = parent.moves[turn - 1].player if turn <= len(parent.moves) else parent.header.cast[seat]
    if made is None or made.kind == "person":
        raise InputError(f"Move {turn} is a person's. Name a model to make it, with --model.")
    if parent.header.foreign and made.kind == "model":
        raise InputError(
            "This game came from a file, so its models are not contacted. Name one with --model."
        )
    return [made]


def _maker(game: Game, models: Models, player: Actor, number: int, belief: Values | None) -> Player:
    header, ask = game.session.header, game.ask
    assert ask is not None
    if player.kind == "baseline":
        return game.pack.baseline(header.seed + number)
    caller = models.caller(player.name, header.params)
    model = ModelPlayer(caller, lambda call: game.session.log(call, "move", ask.seat, game.turn))
    return model if belief is None else PinnedPlayer(model, belief)


async def reask(store: Store, models: Models, parent: Session, seat: str, spec: str) -> Draw:
    """Play `seat`'s saved moves against another model, for as long as they apply. The fork is saved."""
    others = {other: actor(spec) for other in parent.header.cast if other != seat}
    if not others:
        raise InputError("Nobody else plays in this game, so there is nobody to ask again.")
    game = fork(parent, 1, "reask", others)
    header, file = game.session.header, store.add(game.session)
    foreign, header.foreign, header.judge = header.foreign, False, None
    players = seat_players(game, models, only=others)
    header.foreign = (
        foreign and header.cast[seat].kind == "model"
    )  # that one is still not the person's choice
    lines = ((turn, move) for turn, move in enumerate(parent.moves, 1) if move.seat == seat)
    ended = ""
    try:
        while not ended and (ask := game.ask):
            if ask.seat != seat:
                await step(game, players[ask.seat])
            elif line := next(lines, None):
                ended = _repeat(game, parent, *line)
            else:
                ended = "every saved line has been sent"
            file.save()
    except ModelError as error:
        header.status, header.failure = "failed", str(error)
        file.save()
    return Draw(
        game.session, actor(spec).name, game.turn - 1, ended=ended or header.failure or "the game is over"
    )


def _repeat(game: Game, parent: Session, turn: int, move: Event) -> str:
    """Make a saved move again, or say why it no longer applies."""
    seat = move.seat or ""
    then = fork(parent, turn, "reask").view(seat)
    if not game.pack.still_applies(then, game.view(seat), move.values):
        return f"move {turn} answered something that this model did not say"
    try:
        game.apply(Move(move.values))
    except InvalidMove as error:
        return f"move {turn} no longer applies. {error}"
    return ""
