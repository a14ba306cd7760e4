"""Saved games for tests of the store and the commands."""

from playground import Move
from scenario_packs import find_scenario
from sessions.play.live import Choices, LiveGame

SCENARIO = "side/espresso-machine"
BELIEF = {"partner_type": "bluffing", "confidence": 0.6, "limits": {"price": [3400, 3800]}}
TERMS = {"price": 3550, "delivery": "seller delivers"}


def start(store, player="Ann", **choices):
    return LiveGame.start(store, find_scenario(SCENARIO), Choices(player, "baseline", **choices))


def unfinished(store, speech="What is your best price?", **choices):
    """A person has spoken, and the other side has thought and made an offer."""
    live = start(store, **choices)
    live.game.apply(Move({"action": "talk", "speech": speech}))
    reply = {"thought": "A hidden thought", "belief": BELIEF, "action": "offer", "terms": TERMS}
    live.game.apply(Move(reply | {"speech": "This is my offer."}))
    live.file.save()
    return live


def finished(store, **choices):
    live = unfinished(store, **choices)
    live.game.apply(Move({"action": "accept"}))
    live.file.save()
    return live
