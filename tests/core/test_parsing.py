import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground import InvalidMove
from playground.game.fields import Number, read_partial, read_values
from playground.models import Reply
from playground.prompting.caller import Caller, Watcher
from playground.prompting.parsing import inline_reasoning, parse_partial, parse_reply
from tests.core.tiny import THOUGHT, speech

FIELDS = (THOUGHT, Number("price", "Price", 0, 10_000), speech("them"))
NAMES = [field.name for field in FIELDS]
MOVE = {"thought": "Hold.", "price": 3450, "speech": "No."}
WRAPS = [
    "@",
    "```json\n@\n```",
    "Here is my {careful} answer:\n@\nI hope that helps :}",
    '<think>Perhaps {"speech": "SECRET", "price": 1}</think>\n@',
    '<THINKING>an open { and a "quote</THINKING>```\n@```',
    '{"note": "SECRET"} @',
    "\ufeff@\n@",
]
AWKWARD = ['"', "\\", "{", "}", ",}", "\n", " ", "é", "😀", "<think>", "</think>", '", "speech": "', "7"]
WORDS = st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)


@st.composite
def replies(draw):
    move = {
        "thought": f"SECRET{draw(WORDS)}SECRET",
        "price": draw(st.integers(0, 40_000)) / 4,
        "speech": f"Say{draw(WORDS)}.",
    }
    ordered = dict(draw(st.permutations(list(move.items()))))
    text = json.dumps(ordered, ensure_ascii=draw(st.booleans()), indent=draw(st.sampled_from([None, 2])))
    return move, draw(st.sampled_from(WRAPS)).replace("@", text)


@given(replies())
def test_every_prefix_shows_only_what_the_move_will_hold(case):
    move, reply = case
    for end in range(len(reply) + 1):
        partial = read_partial(FIELDS, parse_partial(reply[:end], NAMES))
        assert move["speech"].startswith(partial.get("speech", ""))
        assert move["thought"].startswith(partial.get("thought", ""))
        assert partial.get("price", move["price"]) == move["price"]
    assert partial == read_values(FIELDS, parse_reply(reply, NAMES)) == move


class Chunked:
    spec, small = "chunked", False

    def __init__(self, pieces):
        self.pieces = pieces

    async def complete(self, request, on_text=None, on_reasoning=None):
        for piece in self.pieces:
            on_text(piece)
        return Reply("".join(self.pieces))


@given(replies(), st.sets(st.integers(0, 150)))
async def test_any_split_into_chunks_gives_the_same_move(case, cuts):
    move, reply = case
    ends = [0, *sorted(cuts), None]
    model = Chunked([reply[a:b] for a, b in itertools.pairwise(ends)])
    assert await Caller(model).answer([], FIELDS, lambda call: None, Watcher(lambda partial: None)) == move


@pytest.mark.parametrize(
    ("reply", "reasoning"),
    [
        ("<think>They hinted at", "They hinted at"),
        ('<thinking>Go low.</thinking>{"price"', "Go low."),
        ('Go low.</think>{"price"', "Go low."),
        ('{"speech": "<think>aloud', ""),
    ],
)
def test_reasoning_between_tags_is_found_as_it_is_written(reply, reasoning):
    assert inline_reasoning(reply) == reasoning


def test_speech_shows_as_far_as_it_goes():
    assert parse_partial('{"price": 12, "speech": "Well,\nI', NAMES) == {"price": 12, "speech": "Well,\nI"}


def test_reasoning_that_the_template_opened_is_ignored():
    assert parse_reply('Maybe {"speech": "draft"}</think>' + json.dumps(MOVE), NAMES) == MOVE


def test_slips_with_one_meaning_are_accepted():
    assert parse_reply('{"speech": "a\nb,}", "price": [1,],}', NAMES) == {"speech": "a\nb,}", "price": [1]}


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ("", "no JSON object"),
        ("I would rather not.", "no JSON object"),
        ('{"error": "busy"}', "no JSON object"),
        ('<think>{"speech": "draft"}', "no JSON object"),
        ('{"speech": "cut sho', "not closed"),
        ('{"speech": Hello}', "not valid"),
        ('{"speech": "yes"} or {"speech": "no"}', "several"),
        pytest.param('{"speech": ' + "[" * 50_000 + "]" * 50_000 + "}", "not valid", id="deep"),
    ],
)
def test_an_unreadable_reply_is_refused(reply, message):
    with pytest.raises(InvalidMove, match=message):
        parse_reply(reply, NAMES)
