"""What is repaired in a model's reply, and what never is."""

import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from playground import InvalidMove
from playground.game.fields import Choice, Group, Number, Range, Text, options, read_values
from playground.models import Reply
from playground.prompting.caller import Caller
from playground.prompting.parsing import inline_reasoning
from playground.prompting.repairs import read_reply, read_unfinished

FIELDS = (Text("say", "Say"), Number("price", "Price", 0, 9000), Text("aside", "Aside", optional=True))
MOVE = {"say": "I don't", "price": 3400}
PLAIN = json.dumps(MOVE)
CONFIDENCE = Number("confidence", "Confidence", 0, 1, percent=True)
BELIEF = (Group("belief", "Belief", (CONFIDENCE,), optional=True),)
VERDICT = (
    Number("chance", "Chance", 0, 100, unit="%", chance_of=("verdict", "delta")),
    Choice("verdict", "Verdict", options("delta", "no_delta")),
)
NEAR_JSON = [
    ("{'say': 'I don\\'t', 'price': 3400}", "single quotes"),
    ("{'say': 'I don't', 'price': 3400}", "single quotes"),
    ("{“say”: “I don't”, “price”: 3400}", "curly quotes"),
    ('{say: "I don\'t", price: 3400}', "unquoted key"),
    ('{ // it\'s "low" }\n"say": "I don\'t", /* } */ "price": 3400 # firm\n}', "comment"),
    ('{"say": "I don\'t", "price": 3400,\n}', "trailing comma"),
    ('{"say": "I don\'t"\n"price": 3400}', "missing comma"),
    ('{"say": "I don\'t", "price": 3400, "aside": None}', "Python literal"),
    ('{"say": "I don\\\'t", "price": 3400}', "stray backslash"),
    ('{"say": "I don\'t", "price": +3400}', "number format"),
    (f'{{"type": "object", "properties": {PLAIN}}}', "wrapped in properties"),
    (f'{{"response": {{"data": {PLAIN}}}}}', "wrapped in response"),
    ('{"say": "I don\'t", "properties": {"price": 3400}}', "wrapped in properties"),
    (json.dumps({"name": "move", "arguments": PLAIN}), "wrapped in arguments"),
    ('{"say": "I don\'t", "price": {"type": "number", "value": 3400}}', "wrapped in value"),
]
TAGS = [
    ("<think>", "</think>"),
    ("[THINK]", "[/THINK]"),
    ("<reasoning>", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final"),
    ("<|channel>thought", "<channel|>"),
]
DRAFT = '{"say": "SECRET", "price": 1}'


def refuses_every_prefix(reply):
    for end in range(len(reply)):
        with pytest.raises(InvalidMove):
            read_reply(reply[:end], FIELDS)


@pytest.mark.parametrize(("reply", "repair"), NEAR_JSON)
def test_near_json_is_read_when_it_is_whole_and_only_then(reply, repair):
    assert read_reply(reply, FIELDS) == (MOVE, [repair])
    assert read_unfinished(reply, FIELDS) == MOVE
    refuses_every_prefix(reply)


@pytest.mark.parametrize("reply", [PLAIN, f"```json\n{PLAIN}\n```", f"<think>Hm.</think>{PLAIN}"])
def test_a_sound_reply_needs_no_repair(reply):
    assert read_reply(reply, FIELDS) == (MOVE, [])


AWKWARD = ['"', "'", "\\", "}", "{", "//", "/*", "\n", "😀", "</think>", "[THINK]", repr(MOVE), PLAIN]


@seed(1)
@settings(max_examples=60, deadline=None)
@given(
    words=st.lists(st.sampled_from(AWKWARD), max_size=4),
    price=st.integers(0, 9000),
    order=st.permutations(["say", "price", "aside"]),
    wrapper=st.sampled_from([None, "properties"]),
    write=st.sampled_from([json.dumps, repr]),
    lead=st.sampled_from(["", "Here:\n```json\n", f"[THINK]{DRAFT}[/THINK]", 'Start with {"</think>']),
)
def test_no_proper_prefix_of_a_valid_reply_is_accepted(words, price, order, wrapper, write, lead):
    if lead.endswith("</think>"):
        write = json.dumps  # until a double quote comes, the draft's string may still be open
    move = {"say": f"So {' '.join(words)}.", "price": price, "aside": "Hm."}
    ordered = {key: move[key] for key in order}
    reply = lead + write({wrapper: ordered} if wrapper else ordered)
    assert read_reply(reply, FIELDS)[0] == move
    refuses_every_prefix(reply)


@pytest.mark.parametrize(("opening", "closing"), TAGS)
def test_a_draft_in_reasoning_is_never_shown_or_played(opening, closing):
    reply = f"{opening}{DRAFT}{closing}{PLAIN}"
    assert read_reply(reply, FIELDS) == (MOVE, ["draft in the reasoning"])
    assert inline_reasoning(reply) == DRAFT
    refuses_every_prefix(reply)
    for end in range(len(reply)):
        assert MOVE["say"].startswith(read_unfinished(reply[:end], FIELDS).get("say", ""))


@pytest.mark.parametrize("closing", ["</think>", "[/THINK]"])
@pytest.mark.parametrize("draft", [DRAFT, 'Open with {"', 'So {"say": "may', 'So {"price": 1, hm', "So {'"])
def test_all_before_a_lone_closing_tag_is_reasoning(draft, closing):
    reply = f"{draft}{closing}\n{PLAIN}"
    assert read_reply(reply, FIELDS) == (MOVE, ["draft in the reasoning"])
    assert read_unfinished(reply[:-3], FIELDS) == {"say": MOVE["say"]}
    assert inline_reasoning(reply) == draft


@pytest.mark.parametrize(
    "reply",
    [
        "{'say': 'No'}",
        '{"say": "No", "price": }',
        '{"say": "No", "price": 3,400}',
        '{"say": "No", "price": 3 or 4}',
        '{"say": "No", "price": ...}',
        '{"say": "He said "no" twice", "price": 1}',
        f'{{"example": {PLAIN}}}',
        f'{{"answer": {PLAIN}, "result": {DRAFT}}}',
        f'{{"oops" 1, "answer": {PLAIN}}}',
        f'{PLAIN} Or rather {{"say": "Ye',
        f"<think><reflection>Hm.</reflection>{PLAIN}",
        '{"properties": {"say": {"type": "string"}, "price": {"type": "number"}}}',
        pytest.param("</think>" * 20_000, id="a loop of tags"),
    ],
)
def test_nothing_is_guessed(reply):
    with pytest.raises(InvalidMove):
        read_reply(reply, FIELDS)


@pytest.mark.parametrize("sent", ["80", '"80"', '"80%"', "80%", "80.0"])
def test_a_percentage_on_a_scale_of_one_is_a_share(sent):
    reply = f'{{"belief": {{"confidence": {sent}}}}}'
    values, repairs = read_reply(reply, BELIEF)
    assert values == read_unfinished(reply, BELIEF) == {"belief": {"confidence": 0.8}}
    assert repairs[-1].endswith("read as 0.8")


def test_a_wrapped_group_is_read():
    found = read_reply('{"belief": {"properties": {"confidence": 1}}}', BELIEF)
    assert found == ({"belief": {"confidence": 1}}, ["wrapped in properties"])


@pytest.mark.parametrize(
    ("field", "sent"),
    [
        *((CONFIDENCE, sent) for sent in (1.5, 8, 10, 101, -80)),
        (Number("n", "N", 0, 1, unit="hours"), 80),
        (Number("n", "N", 0, 1, 1), 100),
        (Number("n", "N", 0, 100), 0.8),
        (Range("n", "N", 0, 100, 5, "%"), {"low": 0.4, "high": 0.6}),
    ],
)
def test_a_number_whose_scale_is_in_doubt_is_refused(field, sent):
    with pytest.raises(InvalidMove):
        read_reply(json.dumps({field.name: sent}), [field])


@pytest.mark.parametrize(
    ("chance", "verdict", "stored", "repairs"),
    [
        (0.8, "Delta", 80, ["chance: 0.8 read as 80"]),
        (1, "delta", 100, ["chance: 1 read as 100"]),
        (1, "no_delta", 1, []),
        (30, "delta", 30, []),
        ("0.5%", "no_delta", 0.5, []),
    ],
)
def test_a_chance_is_a_share_only_if_the_verdict_agrees(chance, verdict, stored, repairs):
    values, made = read_reply(json.dumps({"chance": chance, "verdict": verdict}), VERDICT)
    assert (values["chance"], made) == (stored, repairs)


def test_a_chance_in_doubt_is_not_shown_while_streaming():
    assert read_unfinished('{"chance": 0.8, "verd', VERDICT) == {}


def test_what_people_give_is_not_repaired():
    assert read_values(VERDICT, {"chance": "0.8", "verdict": "delta"})["chance"] == 0.8
    with pytest.raises(InvalidMove, match="out of range"):
        CONFIDENCE.read("80")


class Scripted:
    spec, small = "scripted", False

    def __init__(self, *replies):
        self.replies = list(replies)

    async def complete(self, request, on_text=None, on_reasoning=None):
        return self.replies.pop(0)


async def test_a_doubt_is_asked_again_and_repairs_are_recorded_beside_the_raw_reply():
    second = Reply("{'chance': 20, 'verdict': 'no_delta'}", repairs=("by the model's own code",))
    model, calls = Scripted(Reply("{'chance': 0.2, 'verdict': 'no_delta'}"), second), []
    assert await Caller(model).answer([], VERDICT, calls.append) == {"chance": 20, "verdict": "no_delta"}
    assert "such as 20" in calls[1].messages[-1].content
    assert [call.reply.repairs for call in calls] == [(), (*second.repairs, "single quotes")]
    assert calls[1].reply.text == second.text
