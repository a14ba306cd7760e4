"""`otherminds probe`"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playground.errors import InputError
from screens.cli import flags
from screens.cli.output import paragraph, print_json, progress, say, table, warn

if TYPE_CHECKING:
    from playground.game.record import Session
    from sessions.play.probing import Draw


def command(
    game: Annotated[str, typer.Argument(metavar="ID", help="A game's id, or its start.")],
    turn: Annotated[int | None, typer.Option(metavar="N", help="The move to draw again, from 1.")] = None,
    samples: Annotated[int, typer.Option(metavar="K", help="Draws for each model.")] = 5,
    model: Annotated[
        list[str] | None,
        typer.Option(metavar="M", help="By default the one that made the move. Can be repeated."),
    ] = None,
    belief: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATH=VALUE", help="Edit the belief, as in limits.price=[5000,5500]. Can be repeated."
        ),
    ] = None,
    reask: Annotated[
        bool, typer.Option("--reask", help="Send the person's lines to each --model instead.")
    ] = False,
    as_json: flags.Json = False,
) -> None:
    """Fork a game before a move, and draw that move again.

    Each draw is saved as a fork, which belongs to no run. With --belief, the edited and the stated belief are
    each drawn K times. Exits with 1 if any draw failed.

    JSON keys: session, model, move (its fields; null if the model failed), arm, error, ended.
    """
    import asyncio

    from playground.prompting.prompts import Prompts
    from scenario_packs import get_pack
    from sessions.jobs.models import Models
    from sessions.play import probing
    from sessions.play.live import viewpoint
    from sessions.play.spread import action, arm_name, labelled
    from sessions.store import Store

    if reask == (turn is not None) or (reask and (belief or not model)):
        raise InputError("Give --turn N to draw one move again, or --reask --model M to replay your lines.")
    store = Store()
    parent = store.load(game)
    if parent.person and not parent.finished:  # the draws' private fields are printed, and the forks say so
        parent.header.exposure = "xray"
    seat = viewpoint(get_pack(parent.header.pack), parent)

    async def work() -> list[Draw]:
        models, drawn = Models(Prompts(store.home.prompts)), []
        total = len(model or [""]) * samples * (2 if belief else 1)
        try:
            if turn is None:
                return [await probing.reask(store, models, parent, seat, spec) for spec in model or ()]
            with progress("Drawing") as moved:

                def counted(draw: Draw) -> None:
                    drawn.append(draw)
                    moved(len(drawn), total)

                edited = _edited(parent, turn, belief) if belief else None
                return await probing.resample(
                    store, models, parent, turn, samples, model or (), edited, counted
                )
        finally:
            await models.release()

    draws = labelled(asyncio.run(work()))
    if as_json:
        print_json(_row(draw) for draw in draws.values())
    for label, draw in () if as_json else draws.items():
        say(f"{label} · {arm_name(draw)} · {draw.session.id}", "bold")
        if move := draw.move:
            believed = [("believes", entry.text) for entry in move.entries if entry.role == "belief"]
            table([*believed, ("does", action(move)), ("says", move.speech)], indent=2)
        if draw.ended:
            paragraph(f"It stops after move {draw.turn}: {draw.ended}", "dim", 2)
    if failures := dict.fromkeys(filter(None, (draw.session.header.failure for draw in draws.values()))):
        warn("\n".join(failures))
        raise typer.Exit(1)


def _row(draw: Draw) -> dict[str, Any]:
    session, move = draw.session, draw.move
    about = {"arm": draw.arm or None, "error": session.header.failure, "ended": draw.ended or None}
    return {"session": session.id, "model": draw.model, "move": move.values if move else None, **about}


def _edited(parent: Session, turn: int, changes: list[str]) -> dict[str, Any]:
    """The stated belief with these changes. A path may leave out the name of the belief itself."""
    from playground.game.fields import Field, Group
    from playground.text import listing
    from sessions.play.probing import belief_fields, stated_belief

    fields, values = belief_fields(parent, turn), json.loads(json.dumps(stated_belief(parent, turn)))
    for path, value in flags.pack_options(changes).items():
        keys, place, level = path.split("."), values, list[Field](fields)
        if len(fields) == 1 and keys[0] != fields[0].name:
            keys.insert(0, fields[0].name)
        for depth, key in enumerate(keys, 1):
            field = next((each for each in level if each.name.lower().replace("-", "_") == key), None)
            if field is None:
                known = (
                    f"Use {listing([each.name for each in level])}." if level else "Give it whole, as JSON."
                )
                raise InputError(f"The belief has no part '{path}'. {known}")
            if depth == len(keys):
                place[field.name] = value
            else:
                place, level = (
                    place.setdefault(field.name, {}),
                    list(field.fields if isinstance(field, Group) else ()),
                )
    return dict(values)
