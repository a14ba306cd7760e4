from pathlib import Path

import pytest

from playground.game.record import Call
from sessions.reports.reply_counts import ReplyCounts
from tests.reports.games import save

LINE = "5, with 1 repaired, 1 asked for again, 2 without a schema and 1 after an adjusted request."


def call(turn, **more):
    usual = {"purpose": "move", "seat": "agent", "model": "a/one", "reply": "{}", "response_schema": "s"}
    return Call(turn=turn, messages=[], **usual | more)


@pytest.fixture
def played(store):
    calls = [
        call(1, reply="", error="server: down"),
        call(1, attempt=2, error="unreadable: no"),
        call(1, attempt=3, repairs=["comment", "single quotes"]),
        call(2, seat="partner", model="b/two"),
        call(3, error="cancelled"),
        call(3, response_schema=None, adjustments=["no system role"]),
        call(5, response_schema=None),
        call(7, error="unreadable: no"),
        call(None, purpose="dialogue", model="j/udge", repairs=["comment"]),
    ]
    session = save(store, partner="b/two", ratings={"j/udge": 1})
    saved = store.open(session.id)
    saved.session.texts["s"] = "{}"
    saved.session.calls.extend(calls)
    saved.save()


def test_json_counts_the_player_and_the_judge_apart(played, cli):
    rows = cli("report", "--json").rows
    assert cli("report", "--json").rows == rows  # from the cache

    def counts(prefix, key):
        return {(row[key], *(row[prefix + name] for name in ReplyCounts._fields)) for row in rows}

    assert counts("", "seat") == {("agent", 5, 1, 1, 2, 1), ("partner", 1, 0, 0, 0, 0)}
    unjudged = {(rater, 0, 0, 0, 0, 0) for rater in (None, "rules")}
    assert counts("rater_", "rater") == {("j/udge", 1, 1, 0, 0, 0), *unjudged}


def test_every_output_gives_the_counts(played, cli):
    cli("report", "--html", "r.html", "--latex", "r.tex", "--markdown", "r.md")
    for text in (cli("report").out, *(Path(f"r.{end}").read_text("utf-8") for end in ("html", "tex", "md"))):
        words = " ".join(text.split())
        assert f"Replies of a/one: {LINE}" in words
        assert "Replies of the judge j/udge: 1, with 1 repaired" in words
        assert "Replies: 1, with none repaired" in words


def test_games_without_a_model_say_nothing_of_replies(store, cli):
    save(store, "baseline")
    assert "eplies" not in cli("report").out
