"""The games in the released home open whole, score the same, go on and fork."""

import pytest

import sessions
from scenario_packs import get_pack
from tests.release import internals, surveys
from tests.release.playing import play_out
from tests.release.stored import TABLES, lost_from, stored
from tests.release.support import cli, losses, open_app, pinned, read, rows

FACTS = pinned("home")


def test_every_game_is_listed_as_it_was(released):
    assert losses(FACTS["listed"], {row["id"]: row for row in rows("sessions")}) == []


def test_every_game_opens_whole(released):
    for game_id in FACTS["listed"]:
        old, game = stored(game_id), sessions.load_game(game_id)
        old["header"].pop("format")
        assert losses(old, game.model_dump(mode="json"), game_id) == []
        for call, was in zip(game.calls, old["calls"], strict=True):
            assert game.messages(call) == [(role, old["texts"][key]) for role, key in was["messages"]]


def test_every_game_is_shown(released):
    for game in sessions.load_games():
        pack, said = get_pack(game.header.pack), [row["value"] for row in rows(f"show {game.id} --reveal")]
        assert all(entry.value in said for move in game.moves for entry in move.entries)
        assert all(isinstance(pack.panel(game, seat, "xray"), list) for seat in game.header.cast)
        assert not game.finished or pack.card(game)


def test_every_game_scores_the_same(released):
    now = surveys.scores()
    for game_id, old in pinned("scores").items():
        assert {key: now[game_id].get(key, "gone") for key in old} == pytest.approx(old), game_id


@pytest.mark.parametrize("pack", surveys.PACKS)
def test_an_unfinished_game_resumes_and_is_played_to_its_end(released, pack):
    game_id = FACTS["unfinished"][pack]
    opened = open_app(f"resume {game_id}")
    assert (opened.code, opened.err) == (0, "")
    play_out(*internals.resume(game_id))
    game = sessions.load_game(game_id)
    assert game.finished and lost_from(game) == []
    assert any(score.value is not None for score in sessions.score(game))


def test_every_game_forks_at_its_last_move(released):
    for game in sessions.load_games():
        turn = max(len(game.moves), 1)
        (row,) = rows(f"probe {game.id} --turn {turn} --samples 1 --model baseline")
        fork = sessions.load_game(row["session"])
        assert (fork.header.parent.id, len(fork.moves)) == (game.id, turn)
        assert fork.moves[:-1] == game.moves[: turn - 1]


def test_a_shared_file_is_imported_whole(inputs):
    cli("import session shared-game.json")
    old, (game,) = read("shared-game.json")["game"], sessions.load_games()
    assert losses({table: old.get(table, []) for table in TABLES}, game.model_dump(mode="json")) == []
    assert game.texts == old["texts"]


def test_raters_answers_are_kept_and_still_merge(released):
    assert losses(FACTS["verdicts"], rows(f"review status {surveys.ESPRESSO}")) == []
    cli("review export bob.json --rater Bob")
    answers = read("bob.json")["answers"]
    rated = {FACTS["finished"]["side"], FACTS["finished"]["sotopia"], surveys.ESPRESSO}
    assert {answer["key"]["subject"] for answer in answers} == rated
    assert cli("review merge bob.json").startswith("0 answers added")
