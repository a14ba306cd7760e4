import pytest
import yaml

from screens.review.app import ReviewApp
from sessions.review.rater_work import WORKSPACES
from sessions.store.settings import Settings
from tests.packs.games import DATA
from tests.review.support import RUN, filled, finish, game, queue
from tests.screens.driving import see, shown


async def test_rating_by_keyboard(store):
    game(store)
    finish(queue(store, "dialogues", "Bob"))
    app = ReviewApp([queue(store, name, only="side") for name in ("dialogues", "turns")], Settings())
    async with app.run_test(size=(80, 24)) as pilot:
        await see(pilot, "0/2 done")
        await pilot.press("enter")
        await see(pilot, "Rapport")
        assert "Because" not in shown(app)
        await pilot.press("9", "enter")
        await see(pilot, "out of range")
        await pilot.press("backspace", "3", "ctrl+n", "ctrl+b", "enter", *["1", "enter"] * 3, "k", "enter")
        await see(pilot, "1/2 done")
        assert store.load("g1").rated("dialogue", "agent")["human:Ann"].values["rapport"] == 3
        await pilot.press("ctrl+b")
        await see(pilot, "answered")
        await pilot.press("f2", "pagedown", "pagedown", "pagedown")
        await see(pilot, "I am [model]")
        assert RUN not in shown(app)
        await pilot.press("escape")
        await see(pilot, "1/2 done")


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *((name, (80, 24)) for name in ("chooser", *WORKSPACES)),
        ("scenarios", (120, 36)),
        ("turns", (120, 36)),
    ],
    ids=lambda value: value if isinstance(value, str) else str(value[0]),
)
def test_review_snapshot(snap_compare, store, tmp_path, name, size):
    game(store)
    file = tmp_path / "fixed.yaml"
    file.write_text(yaml.safe_dump({"pack": "side", **DATA}, sort_keys=False))
    queues = {each: queue(store, each, only=str(file)) for each in WORKSPACES}
    queues["turns"].answer(item := queues["turns"].open(), filled(item))
    app = ReviewApp([queues[name]] if name in queues else list(queues.values()), Settings())
    assert snap_compare(app, terminal_size=size)
