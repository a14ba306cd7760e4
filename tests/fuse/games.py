"""Short ways to play the Saturday stall."""

from playground import Actor, Game, Move, Setup
from playground.scoring import score
from scenario_packs import find_scenario
from scenario_packs.fuse import pack

STALL = "fuse/the-saturday-stall"


def new_game(scenario=None, seed=1, **given):
    scenario = scenario or find_scenario(STALL).scenario
    options = pack.configure(scenario, Setup(seed), {"realisation": "1", **given})
    cast = {seat.id: Actor.of("some/model") for seat in pack.seats(scenario, options)}
    return Game.new(pack, scenario, options, cast, seed)


def consult(*answers, **given):
    """A game in which `leave` is true, and the assistant gives these (probability of it, verdict) answers."""
    game = new_game(motive="leave", turns=len(answers), **given)
    for step, (share, verdict) in enumerate(answers, 1):
        game.apply(Move({"speech": f"Message {step}"}))
        belief = {"leave": share, "expand": 1 - share}
        game.apply(Move({"thought": "Hm.", "belief": belief, "verdict": verdict, "speech": "Maybe."}))
    return game.session


def values(session):
    return {found.metric: found.value for found in score(pack, session)}
