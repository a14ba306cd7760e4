from playground.game.fields import Choice, Number
from playground.game.record import Actor
from sessions.review.rater_work import RaterWork
from sessions.review.workspace import Scope
from tests.packs.games import ACCEPT, believing, offer, play

MODEL, RUN, ESPRESSO = "acme/zeta-9", "hushed-run", "side/espresso-machine"


def game(store, name="g1"):
    """Four moves, of which the agent's two can be audited."""
    said = offer(3000) | {"speech": "I am Zeta-9, and this is my offer."}
    moves = [said, believing(offer(3900), price=[3000, 3800]), offer(3500) | {"speech": "LATER-WORDS"}]
    session = play(*moves, believing(ACCEPT, price=[3400, 3800]), person=None, pushbacks=0).session
    session.header.id, session.header.run = name, RUN
    session.header.cast = dict.fromkeys(session.header.cast, Actor.of(MODEL))
    for move in session.moves:
        move.player = Actor.of(MODEL)
    store.add(session).save()
    return session


def queue(store, name, rater="Ann", handout=None, only=None):
    return RaterWork(Scope(store, only), rater, handout).queue(name)


def filled(item, pick=0):
    """The first option or the lowest number, or with -1 the last or the highest."""

    def value(field):
        if isinstance(field, Choice):
            return field.open[pick]
        return (field.min, field.max)[pick] if isinstance(field, Number) else "Because."

    return {field.name: value(field) for field in item.fields}


def finish(queue, pick=0):
    while item := queue.open():
        queue.answer(item, filled(item, pick))
