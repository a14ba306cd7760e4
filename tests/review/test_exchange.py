import json
from pathlib import Path

import pytest

from playground.game.fields import Choices, Distribution, Group, Range, options
from sessions.review import exchange, files
from sessions.review.items import Item, Key
from sessions.review.workspace import Scope
from sessions.store import Store
from sessions.store.exposure import has_seen
from sessions.store.files import StoreError
from tests.review.support import ESPRESSO, RUN, filled, finish, game, queue

BACK = Path("back.json")


@pytest.fixture
def away(store, cli, tmp_path):
    """Bob's empty home, after he has answered two games and a scenario and exported them."""
    game(store, "g1"), game(store, "g2")
    assert cli("review", "pack", "games.json", "--run", RUN).code == 0
    assert cli("review", "pack", "one.json", "scenarios", ESPRESSO).code == 0
    items = [
        item for name in ("games.json", "one.json") for item in files.read(Path(name), files.Handout).items
    ]
    there = Store(tmp_path / "away")
    for name in ("scenarios", "dialogues", "turns"):
        finish(queue(there, name, "Bob", items))
    assert exchange.write_answers(Scope(there), BACK, "bob") == 13
    return there, items


def saved(store):
    return {
        path: path.read_bytes() for part in ("games", "reviews") for path in store.home.data.glob(f"{part}/*")
    }


def test_round_trip(store, cli, away):
    handout = Path("games.json").read_text().casefold()
    assert [word for word in ("zeta", "acme", RUN, "pushbacks") if word in handout] == []
    assert "13 answers added" in cli("review", "merge", BACK, BACK).out
    assert len(store.load("g1").ratings) == 6
    assert has_seen(store.home, "Bob", ESPRESSO)
    before, old = saved(store), Path("old.json")
    old.write_text(BACK.read_text(), "utf-16")
    assert "0 answers added, 0 replaced, 13 not new" in cli("review", "merge", old).out
    assert saved(store) == before

    again = queue(away[0], "dialogues", "Bob", away[1])
    again.back()
    item = again.open()
    again.answer(item, filled(item, -1))
    exchange.write_answers(Scope(away[0]), BACK, "Bob")
    assert "1 replaced" in cli("review", "merge", BACK).out
    assert "0 replaced" in cli("review", "merge", old).out
    assert store.load(item.key.subject).rated("dialogue", item.key.seat)["human:Bob"].values["rapport"] == 5


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        ("values", {"objection_found": "perhaps"}, "'perhaps' is not an option"),
        ("values", {"extra": 1}, "'extra' was not asked"),
        ("key", {"subject": "lost1"}, "lost1"),
        ("key", {"turn": 99}, "no rubric"),
        ("key", {"turn": []}, "damaged"),
        ("key", {"workspace": "poems"}, "no workspace"),
    ],
)
def test_a_bad_answer_changes_nothing(store, cli, away, part, change, message):
    data, before = json.loads(BACK.read_text()), saved(store)
    data["answers"][-1][part] |= change
    BACK.write_text(json.dumps(data))
    result = cli("review", "merge", BACK)
    assert (result.code, saved(store)) == (2, before)
    assert message in result.err
    if message == "lost1":
        assert "12 answers added" in cli("review", "merge", BACK, "--skip-unknown").out


def test_wrong_files_and_failed_writes_change_nothing(store, cli, away, monkeypatch):
    def full(*_):
        raise StoreError("The disk is full.")

    before = saved(store)
    assert "holds items, not answers" in cli("review", "merge", BACK, "games.json").err
    assert "already holds something else" in cli("review", "pack", BACK, "turns").err
    Path("deep.json").write_text("[" * 100_000)
    assert "not readable JSON" in cli("review", "merge", "deep.json").err
    with Path("big.json").open("wb") as big:
        big.truncate(files.MAX_BYTES + 1)
    assert "larger than 32 MB" in cli("review", "merge", "big.json").err
    monkeypatch.setattr(exchange, "add_to_sheet", full)
    assert cli("review", "merge", BACK).code == 1
    assert saved(store) == before


def test_every_kind_of_field_travels():
    inner = (Range("r", "R", 0, 9), Choices("c", "C", options("a", "b"), optional=True, when=("x", "y")))
    fields = (Group("g", "G", inner, help="Two."), Distribution("d", "D", options("a", "b")))
    texts = dict.fromkeys(("scenario", "title", "question", "instructions", "material"), "")
    item = Item(key=Key(workspace="turns", subject="g"), fields=fields, **texts)
    files.write(BACK, files.Handout(items=[item]))
    assert files.read(BACK, files.Handout).items == [item]
