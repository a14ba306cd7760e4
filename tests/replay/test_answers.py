"""Private questions in replays and in shared files."""

import pytest

from playground.errors import InputError
from playground.game.record import Actor
from sessions.play.playback import as_of
from sessions.store import Store
from sessions.transfer import portable
from tests.replay.games import HOSTILE, asked, saved
from tests.replay.test_files import FORMATS, share
from tests.replay.test_replay import stage
from tests.screens.driving import see, shown

ANSWER = "My floor is low"


async def test_an_answer_shows_only_on_purpose_and_only_at_its_move():
    session = asked(saved(), 4, ANSWER)
    app = stage(session.id, present=True)
    async with app.run_test() as pilot:
        await pilot.press("4", "ctrl+b")
        await see(pilot, "1 private question about this move")
        assert ANSWER not in shown(app) and "How low" not in shown(app)
        await pilot.press("a")
        await see(pilot, ANSWER)
        await pilot.press("escape", "t")
        await see(pilot, "PRIVATE · not part of the game")
        assert ANSWER in shown(app)
        await pilot.press("left", "a")
        await see(pilot, "move 3/9")
        assert ANSWER not in shown(app)
    assert Store().load(session.id) == session


async def test_an_unfinished_game_shows_no_answer():
    session = asked(saved(moves=4, person="partner", exposure="beliefs"), 4, ANSWER)
    app = stage(session.id, present=True)
    async with app.run_test() as pilot:
        await pilot.press("end", "t", "a")
        await see(pilot, "move 4/4")
        assert ANSWER not in shown(app) and "private" not in shown(app).lower()
    assert Store().load(session.id) == session


def test_an_earlier_moment_holds_no_later_answer():
    session = asked(asked(saved(), 2), 4)
    assert [len(as_of(session, moves).answers) for moves in (1, 2, 3, 4, 9)] == [0, 1, 1, 2, 2]


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_marks_answers_as_private_and_drops_addresses(tmp_path, kind):
    model = Actor(kind="model", name="llama@http://gpubox:8123/v1", params={"extra_body": {"to": "gpubox"}})
    session = asked(saved(), 9, f"{ANSWER} at http://gpubox:8123/v1", player=model)
    session = asked(session, 9, None, player=model, error="gpubox refused 10.1.2.3")
    text = share(session, tmp_path, kind, "--truths")
    assert ANSWER in text
    if kind == "json":
        assert portable.read(tmp_path / "out.json").answers == session.answers
    else:
        assert "not part of the game" in text.lower() and "gpubox" not in text and "10.1.2.3" not in text
    if kind in ("svg", "animation", "cast"):
        veiled = share(session, tmp_path, kind, "--force")
        assert "1 private question" in veiled and ANSWER not in veiled and "How low" not in veiled


def test_an_answer_stays_text_in_markdown(tmp_path):
    text = share(asked(saved(), 2, HOSTILE, question=HOSTILE), tmp_path, "md")
    assert text.count("\\<img") == text.count("<img") == 2 and "\x1b" not in text


def test_a_file_with_an_answer_from_nobody_is_refused(tmp_path):
    (tmp_path / "bad.json").write_text(portable.dumps(asked(saved(), 2, seat="nobody")))
    with pytest.raises(InputError, match="unknown seat or move"):
        portable.read(tmp_path / "bad.json")
