import pytest

from playground import Move
from playground.prompting.caller import Caller
from playground.prompting.prompts import Prompts
from scenario_packs import find_scenario
from sessions.play.foresight import openings, read_ahead
from sessions.play.live import Choices, LiveGame
from sessions.store import Store

OFFER = {"action": "offer", "terms": {"price": 3200, "delivery": "buyer collects"}, "speech": "Take it?"}


def new_game(scenario="side/espresso-machine"):
    return LiveGame.start(Store(), find_scenario(scenario), Choices("ada", "local:medium", seed=1)).game


def flat(messages):
    return "".join(f"<{role}>{content}" for role, content in messages)


@pytest.mark.parametrize(
    ("scenario", "move"),
    [
        ("side/espresso-machine", {"action": "talk", "speech": "Hello"}),
        ("side/espresso-machine", OFFER),
        ("fuse/the-saturday-stall", {"action": "talk", "speech": "He has been odd."}),
    ],
)
def test_the_real_prompt_starts_with_an_opening_that_holds_its_system_message(scenario, move):
    game = new_game(scenario)
    before = game.session.model_copy(deep=True)
    ahead = openings(game, Prompts())
    assert game.session == before
    game.apply(Move(move))
    sent = Prompts().messages(game.view(game.ask.seat), game.ask)
    assert any(flat(sent).startswith(flat(each)) and each[0] == sent[0] for each in ahead)


def test_no_opening_holds_the_draft_of_the_persons_offer():
    game = new_game()
    assert len(openings(game, Prompts())) == 2
    assert all(flat(each).endswith('Sam: "') for each in openings(game, Prompts()))


async def test_reading_stops_once_the_move_is_made():
    game, read = new_game(), []

    class Reader:
        small = True

        async def read_ahead(self, messages):
            read.append(messages)
            game.apply(Move(OFFER))

    await read_ahead(game, Caller(Reader()))
    assert len(read) == 1
    assert game.session.calls == []
