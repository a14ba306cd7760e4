"""A game with a person in it: starting one, going on with one, and reading one back."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from playground.errors import InputError
from playground.game.engine import Game, play
from playground.game.fields import Values, fold
from playground.game.levels import Level
from playground.game.protocol import Player
from playground.game.record import Actor, Session
from playground.models.base import ModelError
from playground.pack import AnyPack, Seat, Setup
from playground.prompting.caller import Watcher
from playground.text import listing
from scenario_packs import Listed, get_pack
from sessions.jobs.models import Models, actor, judge_spec, seat_players
from sessions.store import GameFile, Store, Summary
from sessions.store.exposure import has_seen, person_name, reveal
from sessions.store.files import StoreError


@dataclass(frozen=True)
class Choices:
    """What a person picks before a game."""

    player: str
    model: str
    seat: str | None = None
    """A seat's id, name or role. None for the pack's default."""
    judge: str | None = None
    panel: Level = "beliefs"
    options: Values = field(default_factory=dict)
    params: Values = field(default_factory=dict)
    seed: int | None = None


@dataclass
class LiveGame:
    game: Game
    file: GameFile
    seat: str
    """The person's seat, or the one they watch from."""
    draft: Values = field(default_factory=dict)
    """The move that a rewind took back, to edit."""

    @classmethod
    def start(cls, store: Store, listed: Listed, choices: Choices) -> LiveGame:
        pack, scenario = listed.pack, listed.scenario
        person, opponent = Actor(kind="person", name=person_name(choices.player)), actor(choices.model)
        seat = find_seat(list(pack.roles(scenario)), choices.seat)
        seed = secrets.randbelow(2**31) if choices.seed is None else choices.seed
        options = pack.configure(scenario, Setup(seed, seat, judged=bool(choices.judge)), choices.options)
        game = Game.new(
            pack,
            scenario,
            options,
            {other.id: person if other.id == seat else opponent for other in pack.seats(scenario, options)},
            seed,
            exposure=choices.panel,
            first_attempt=not has_seen(store.home, person.name, listed.id),
            params=choices.params,
            judge=judge_spec(choices.judge) if choices.judge else None,
        )
        file = store.add(game.session)
        file.save()
        reveal(store, person.name, game.session, choices.panel)
        return cls(game, file, seat)

    @classmethod
    def resume(cls, store: Store, game_id: str) -> LiveGame:
        """Raises RulesChanged for a game that can only be read."""
        file = store.open(game_id)
        session = file.session
        if session.person is None and session.header.parent is None:
            again = " Run the same `otherminds run` command again to finish it." if session.header.run else ""
            raise InputError(f"No person plays in game {session.id}, so it cannot be resumed here.{again}")
        game = Game(get_pack(session.header.pack), session)
        # A fork leaves its parent alone, but what was seen in one counts once the parent goes on.
        for fork in descendants(store.games(), session.id):
            if session.expose(fork.exposure):
                session.header.first_attempt = False
        return cls(game, file, viewpoint(game.pack, session))

    @property
    def session(self) -> Session:
        return self.game.session

    @property
    def opponent(self) -> Actor | None:
        others = (holder for seat, holder in self.session.header.cast.items() if seat != self.seat)
        return next((holder for holder in others if holder.kind != "person"), None)

    async def play(
        self, models: Models, person: Player, watcher: Watcher, on_move: Callable[[], None]
    ) -> None:
        """Play until the game ends or something fails. Call it again to go on from the last move."""

        def saved() -> None:
            self.file.save()
            on_move()

        saved()  # a move that a full disk refused goes first
        try:
            await play(self.game, seat_players(self.game, models, person, watcher), saved)
        except (ModelError, asyncio.CancelledError):
            with contextlib.suppress(StoreError):
                self.file.save()  # the calls that came to nothing
            raise

    def change_opponent(self, spec: str) -> None:
        header, new = self.session.header, actor(spec)
        kept = {self.seat} if not header.foreign or self.session.person else set()
        header.cast = {seat: held if seat in kept else new for seat, held in header.cast.items()}
        if header.foreign:
            header.params, header.foreign, header.judge = header.safe_params, False, None
        self.file.save()


def viewpoint(pack: AnyPack, session: Session) -> str:
    """The person's seat. With none, one opposite the evaluated seat, whose beliefs the panel then shows."""
    evaluated = pack.evaluated(pack.options_of(session))
    return session.person or next((seat for seat in session.header.cast if seat != evaluated), evaluated)


def descendants(games: Sequence[Summary], game_id: str) -> list[Summary]:
    """A game's forks and theirs, depth first and oldest first."""
    children = defaultdict(list)
    for game in sorted(games, key=lambda game: game.created, reverse=True):
        children[game.parent].append(game)
    found, waiting = [], children.pop(game_id, [])
    while waiting:
        found.append(waiting.pop())
        waiting += children.pop(found[-1].id, [])
    return found


def find_seat(roles: list[Seat], typed: str | None) -> str:
    if not roles:
        raise InputError("This scenario has no seat to play yet. `otherminds check` says what it lacks.")
    if typed is None:
        return roles[0].id
    for key in ("id", "name", "role"):
        matches = [role.id for role in roles if fold(getattr(role, key)) == fold(typed)]
        if len(matches) == 1:
            return matches[0]
    seats = listing([f"{role.id} ({role.name})" for role in roles])
    raise InputError(f"There is no seat '{typed}' in this scenario. Choose {seats}.")


def open_to_read(
    store: Store, game_id: str, reader: str, secrets_too: bool = False
) -> tuple[GameFile, str | None]:
    """A saved game, and the seat whose view the reader is held to, or None if they may see everything.

    A person's unfinished game shows only that person's view, unless `secrets_too`, which is recorded.
    """
    file = store.open(game_id)
    session = file.session
    held_to = None if session.finished or secrets_too else session.person
    reveal(store, reader, session, session.header.exposure if held_to else "xray", file)
    return file, held_to
