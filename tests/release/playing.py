"""Playing on, with the pack's baseline choosing every seat's moves."""

import asyncio

from playground import play


def play_out(game, save):
    header = game.session.header
    asyncio.run(play(game, dict.fromkeys(header.cast, game.pack.baseline(header.seed)), save))


def take_part(participant):
    """Play a participant's remaining games. Gives the id of each, by its scenario."""
    played = {}
    for game, save in participant.games():
        play_out(game, save)
        played[game.session.scenario_id] = game.session.id
    return played
