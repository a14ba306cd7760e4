import pytest

import sessions
from playground.prompting.caller import Patience
from playground.prompting.prompts import Prompts
from screens.study.app import StudyApp
from screens.study.round import Round
from sessions.jobs.models import Models
from tests.screens.driving import click_on, my_turn, paste, say, see, shown, until
from tests.server import FAULTS, Server
from tests.study.support import THREE, enrolled, opened

SIZE = (120, 36)
CHECK = [
    {"question": "Is a bad deal worth anything?", "options": ["It is", "It is not"], "answer": "It is not"}
]
SURVEY = [{"id": "who", "question": "Who was your partner?", "options": ["A person", "A program"]}]


def app_for(study, identity="a"):
    models = Models(Prompts(), patience=Patience(retries=0))
    return StudyApp(study, models, identity and study.entrant(identity))


async def test_the_kiosk_by_mouse_from_consent_to_code_and_on_to_the_next_person():
    study = opened(check=CHECK, survey=SURVEY, scenarios=THREE[:1])
    async with app_for(study, None).run_test(size=SIZE) as pilot:
        for label in ("Start", "I agree", "Continue", "○ It is ", "Continue"):
            await click_on(pilot, label)
        await see(pilot, "one more try")
        for label in ("Continue", "○ It is not", "Continue"):
            await click_on(pilot, label)
        await my_turn(pilot)
        await paste(pilot, "Hello there")
        await click_on(pilot, "Send")
        await until(pilot, lambda: len(pilot.app.screen.live.session.moves) == 2)
        await my_turn(pilot)
        before = shown(pilot.app)
        await pilot.press("ctrl+p", "ctrl+t", "ctrl+r", "ctrl+s", "ctrl+l", "ctrl+q", "f1", "f3", "f4")
        assert shown(pilot.app) == before
        for secret in ("baseline", "BELIEVES", "$3,300", "swimming", "✓", "✗"):
            assert secret not in before
        for label in ("Walk away", "Yes (y)", "Continue", "○ A program", "Continue"):
            await click_on(pilot, label)
        await see(pilot, "CODE-123")
        await click_on(pilot, "Next participant")
        await see(pilot, "Welcome")
    (game,), (person,) = sessions.load_games(), study.records.people()
    assert (game.group, game.header.options["pushbacks"], person.survey) == ("blind", 2, {"who": "A program"})
    assert set(game.moves[0].timing) == {"seconds", "thinking_seconds", "typing_seconds", "pasted"}


async def test_coming_back_resumes_the_same_move_and_long_or_rapid_messages_wait():
    study = opened(limits={"message_length": 20, "moves_per_minute": 1})
    enrolled(study, "a")
    async with app_for(study).run_test(size=SIZE) as pilot:
        await say(pilot, "Before the reload")
        await my_turn(pilot)
    async with app_for(study).run_test(size=SIZE) as pilot:
        await see(pilot, "Before the reload")
        await say(pilot, "x" * 21)
        await see(pilot, "shorten it to 20")
        await pilot.press("backspace", "enter")
        await until(pilot, lambda: len(pilot.app.screen.live.session.moves) == 4)
        await say(pilot, "Again")
        await see(pilot, "very quickly")
    assert [len(game.moves) for game in sessions.load_games()] == [4]


async def test_an_outage_says_please_wait_and_then_lets_them_finish_flagged():
    with Server(lambda body: FAULTS["500"], name="secret-model") as server:
        study = opened(games=2, conditions={"a": {"partner": server.spec}}, limits={"outage_seconds": 1})
        enrolled(study, "a")
        async with app_for(study).run_test(size=SIZE) as pilot:
            await say(pilot, "Hello")
            seen = []
            for text in ("Please wait", "not your fault"):
                await see(pilot, text)
                seen.append(shown(pilot.app))
            await click_on(pilot, "Continue")
            await see(pilot, "CODE-123")
    assert not any(word in "".join(seen) for word in ("secret-model", "127.0.0.1", "HTTP"))
    assert len(server.requests) >= 2
    assert study.records.people()[0].flag
    assert [(game.header.status, len(game.moves)) for game in sessions.load_games()] == [("failed", 1)]


@pytest.mark.parametrize("page", ["consent", "round"])
def test_snapshot(snap_compare, page):
    study = opened(scenarios=THREE[:1], conditions={"a": {"panel": "beliefs"}})
    if page == "round":
        enrolled(study, "a")

    async def ready(pilot):
        if page == "round":
            await say(pilot, "Would you take 3.2k?")
            await until(
                pilot,
                lambda: isinstance(pilot.app.screen, Round) and len(pilot.app.screen.live.session.moves) == 2,
            )
            await my_turn(pilot)
        await see(pilot, "Round 1" if page == "round" else "I agree")

    assert snap_compare(app_for(study), terminal_size=SIZE, run_before=ready)
