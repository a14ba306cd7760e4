"""Games to play back."""

import asyncio

from playground.game.engine import Game
from playground.game.record import Actor, new_id
from playground.pack import Setup
from scenario_packs import find_scenarios
from sessions.play.playback import as_of
from sessions.store import Store
from sessions.transfer import portable
from sessions.transfer.demos import demo_path

HOSTILE = '</script><img src=x onerror="window.hacked=1"> [/bold][@click=app.quit]x \x1b]0;title\x07![a](b)'


def demo(name="espresso"):
    return portable.read(demo_path(name))


def played(name, person=None, **given):
    """A saved game of a pack's first scenario. The baseline makes every move, a person's too."""
    listed = find_scenarios(name)[0]
    pack, scenario = listed.pack, listed.scenario
    options = pack.configure(scenario, Setup(7, person), given)
    cast = {seat.id: Actor.of("baseline") for seat in pack.seats(scenario, options)}
    game = Game.new(pack, scenario, options, cast, seed=7)
    while ask := game.ask:
        game.apply(asyncio.run(pack.baseline(7).act(game.view(ask.seat), ask)))
    if person:
        game.session.header.cast[person] = Actor(kind="person", name="Quenby")
    Store().add(game.session).save()
    return game.session


def saved(name="espresso", moves=None, person=None, speech=None, **header):
    """A demo as one of this home's own games, cut short or with a person in a seat."""
    session = demo(name)
    session = session if moves is None else as_of(session, moves)
    session.header = session.header.model_copy(
        update={"id": new_id(), "label": "", "foreign": False, **header}
    )
    if person:
        session.header.cast[person] = Actor(kind="person", name="ada")
    if speech:
        next(entry for entry in session.moves[0].entries if entry.speech).value = speech
    Store().add(session).save()
    return session
