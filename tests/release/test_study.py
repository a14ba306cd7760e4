"""The study that the release left under way."""

from pathlib import Path
from urllib.parse import urlsplit

import httpx

import sessions
from sessions.store import Store
from sessions.study import Study
from tests.release import internals
from tests.release.playing import take_part
from tests.release.stored import lost_from, stored
from tests.release.support import cli, pinned, rows
from tests.study.serving import Served, Visitor, hosted

FACTS = pinned("home")


def test_the_participant_goes_on_from_the_middle_of_their_game(released):
    """Opening the study also shows that every key of its file is read, and that it counts as unchanged."""
    participant = internals.Participant("study.yaml", 1)
    first, second = take_part(participant).values()
    participant.answer_survey({"partner": "A program"})
    assert first == FACTS["study game"] and lost_from(sessions.load_game(first)) == []
    assert {game.id for game in sessions.load_games("trial") if game.finished} == {first, second}
    (status,) = rows("study status study.yaml")
    assert (status["version"], status["completed"], status["playing"], status["dropped"]) == (1, 1, 0, 0)


def test_links_that_were_handed_out_lead_to_the_same_person(released):
    assert cli("study links study.yaml --count 2") == FACTS["links"]
    path = urlsplit(FACTS["links"].split()[1]).path
    pseudonym = stored(FACTS["study game"])["header"]["cast"]["agent"]["name"]
    with Served(Path("study.yaml").absolute()) as served:
        assert urlsplit(served.study_link).path == FACTS["study link"]
        with httpx.Client(base_url=served.url, follow_redirects=True, trust_env=False) as browser:
            page = browser.get(path)
            recruited = browser.get(FACTS["study link"], params={"PROLIFIC_PID": "abc123"})
    assert (page.status_code, page.url.path) == (200, f"/in/{pseudonym}/")
    assert (recruited.status_code, recruited.url.path) == (200, f"/in/{FACTS['recruited']}/")


async def test_the_participant_goes_on_in_a_web_page(released):
    before = sessions.load_game(FACTS["study game"])
    async with (
        hosted(Study.open(Path("study.yaml"), Store())) as door,
        Visitor(door.personal_link(1)) as visitor,
    ):
        assert " ".join(before.moves[0].speech.split()) in (await visitor.answered()).text
        await visitor.press("Send", speech="I am back")
        await visitor.press("Send", **{"f-belief-partner_type": 1, "f-belief-confidence": 60})
    after = sessions.load_game(before.id)
    assert "I am back" in [move.speech for move in after.moves] and after.header.study["interface"] == "mixed"


def test_the_participant_can_withdraw_by_their_link(released):
    cli("study withdraw trial link-1")
    assert sessions.load_games("trial") + sessions.load_games("trial-practice") == []
