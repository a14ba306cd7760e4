import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground import InvalidMove
from playground import fields as f
from playground.prompting.schema import guide, json_schema
from tests.server import example

PRICE = f.Number("price", "Price", 3000, 6000, 50, "$")
DELIVERY = f.Choice("delivery", "Delivery", f.options("buyer collects", "seller delivers"))
ACTIONS = (f.Option("talk", caption=""), f.Option("offer"), f.Option("accept", closed="There is no offer."))
RANGE = f.Range("limit", "Limit", 3000, 6000, 50, "$", optional=True)
ODDS = f.Distribution("odds", "Odds", f.options("a", "b"))
RULED_OUT = f.Choices("ruled_out", "Ruled out", f.options("a", "b", "c"), optional=True)
FORM = (
    f.Group("belief", "Belief", (RANGE, ODDS, RULED_OUT), role="belief", optional=True),
    f.Choice("action", "Action", ACTIONS, audience=("them",)),
    f.Terms("terms", "Terms", (PRICE, DELIVERY), audience=("them",), when=("action", "offer")),
    f.Text("speech", "Speech", audience=("them",), speech=True),
)
TERMS = {"price": 3450, "delivery": "seller delivers"}


def test_an_answer_as_typed_equals_a_clean_one():
    typed = {"Action": " OFFER", "terms": {"Price": "$3,450", "delivery": "Seller_delivers"}, "other": 1}
    assert f.read_values(FORM, typed | {"speech": " Hi\x1b[2J "}) == {
        "action": "offer",
        "terms": TERMS,
        "speech": "Hi",
    }


def test_terms_count_only_with_an_offer():
    assert "terms" not in f.read_values(FORM, {"action": "talk", "terms": TERMS, "speech": "Hi"})


def test_an_action_may_be_silent():
    assert f.read_values(FORM, {"action": "offer", "terms": TERMS}) == {"action": "offer", "terms": TERMS}


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"speech": "Hi"}, r"\(action\): this is missing"),
        ({"action": "talk", "speech": " \x1b[0m"}, "say something"),
        ({"action": "dance"}, "choose talk or offer"),
        ({"action": "accept"}, "There is no offer. Choose talk or offer"),
        ({"action": "offer"}, r"\(price\): this is missing"),
        ({"action": "offer", "terms": TERMS | {"price": 2000}}, r"give \$3,000 to \$6,000"),
        ({"action": "offer", "terms": TERMS | {"price": 3460}}, r"try \$3,450 or \$3,500"),
        ({"action": "talk", "speech": "x" * (f.MAX_TEXT + 1)}, "cut it to 20,000"),
        ({"action": "talk", "speech": ["Hi"]}, "give text"),
    ],
)
def test_a_refusal_names_the_cause_and_the_fix(answer, message):
    with pytest.raises(InvalidMove, match=message):
        f.read_values(FORM, answer)


@pytest.mark.parametrize("given", [[3600, 3410], {"low": "3.41k", "high": 3600}, {"Min": 3410, "Max": 3600}])
def test_a_range_in_any_form(given):
    assert RANGE.read(given) == {"low": 3410, "high": 3600}


@pytest.mark.parametrize("given", [{"a": 3, "b": 1}, {"A": "75%", "b": "25%"}, {"b": 0.25, "a": 0.75}])
def test_a_distribution_is_normalised(given):
    assert ODDS.read(given) == {"a": 0.75, "b": 0.25}


@pytest.mark.parametrize("given", [{"a": 0}, {"a": 2, "b": -1}, {"z": 1}, {"a": "likely"}, [1, 0]])
def test_a_bad_distribution_is_refused(given):
    with pytest.raises(InvalidMove):
        ODDS.read(given)


def test_ruling_nothing_out_differs_from_no_guess():
    assert f.read_values([RULED_OUT], {"ruled_out": []}) == {"ruled_out": []}
    assert f.read_values([RULED_OUT], {"ruled_out": None}) == {}
    assert RULED_OUT.read(["C", "a", "c"]) == ["a", "c"]


def test_half_written_terms_and_odds_are_not_shown():
    partial = {
        "belief": {"limit": [3000, 3500], "odds": {"a": 0.2}},
        "action": "offer",
        "terms": {"price": 3450},
    }
    assert f.read_partial(FORM, partial) == {
        "belief": {"limit": {"low": 3000, "high": 3500}},
        "action": "offer",
    }


KEYS = st.sampled_from(
    ["belief", "limit", "odds", "ruled_out", "terms", "speech", "low", "high", "a", *TERMS]
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5) | st.just(3450),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)


@given(ANYTHING)
def test_any_value_is_refused_or_stored_in_a_form_that_reads_back(value):
    for field in (*FORM, PRICE, RANGE, ODDS, RULED_OUT):
        try:
            stored = field.read(value)
        except InvalidMove:
            continue
        assert field.read(json.loads(json.dumps(stored, allow_nan=False))) == stored
        assert isinstance(field.show(stored), str)


def objects(schema):
    if schema.get("type") == "object":
        yield schema
    for part in [*schema.get("properties", {}).values(), *schema.get("anyOf", [])]:
        yield from objects(part)


@pytest.mark.parametrize("small", [False, True])
def test_the_schema_is_strict_and_in_field_order(small):
    schema = json_schema(FORM, small)
    assert list(schema["properties"]) == ["belief", "action", "terms", "speech"]
    assert schema["properties"]["action"]["enum"] == ["talk", "offer"]
    assert len(list(objects(schema))) == 5
    for part in objects(schema):
        assert (part["required"], part["additionalProperties"]) == (list(part["properties"]), False)


def test_what_fits_the_schema_is_a_valid_move():
    assert f.read_values(FORM, example(json_schema(FORM)) | {"action": "offer"})["terms"]["price"] == 4500


def test_a_small_model_is_listed_only_legal_numbers():
    wide = f.Number("n", "N", 5, 100_005, 10)
    for field in (PRICE, wide, f.Number("n", "N", 0, 1, 0.05)):
        listed = json_schema([field], small=True)["properties"][field.name]["enum"]
        assert [field.read(number) for number in listed] == listed
        assert 20 < len(listed) <= 250


def test_the_guide_has_a_line_for_each_key():
    lines = guide(FORM).splitlines()
    assert len(lines) == 9
    assert '  - "price": Price; a number from 3000 to 6000 in steps of 50' in lines
    assert 'only when action is "offer"' in lines[5]


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("Short", True),
        ("One. Two. And a third that runs past the length, at $3.50 a word.", True),
        ("A first that runs past the length. And a second.", False),
        ("One that runs past the length and just stop", False),
        ("x" * 19 + "y" * 300 + "…", True),
    ],
)
def test_a_small_model_may_finish_its_sentence_and_no_more(text, allowed):
    pattern = json_schema([f.Text("say", "Say", length=20)], small=True)["properties"]["say"]["pattern"]
    assert bool(re.match(pattern, text)) == allowed
