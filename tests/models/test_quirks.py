"""Servers that answer in an odd form, or need asking in one."""

import json
import os
from dataclasses import replace

import pytest

from playground.models import Message
from tests.models import wire
from tests.models.support import ASK, WHOLE, both_ways, failure
from tests.models.wire import DeepSeek, Groq, OpenAI, OpenRouter, VllmByAddress
from tests.server import FAULTS, Answer, Server, Status

IN_JSON = replace(ASK, messages=(Message("system", "Answer in JSON."), Message("user", "Your price?")))


@both_ways
@pytest.mark.parametrize("reasoning", [WHOLE, f'Maybe {{"price": 1}}. No.\n```json\n{WHOLE}\n```'])
async def test_an_answer_filed_as_reasoning_is_used(server, opened, reasoning, on_text):
    server.queue(Answer("", reasoning=reasoning))
    reply = await opened(server.spec).complete(ASK, on_text)
    assert (reply.text, reply.reasoning, len(reply.repairs)) == (WHOLE, reasoning, 1)


@both_ways
@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer("", reasoning=f"{WHOLE}\nNo, that is too low."), "reasoning but no answer"),
        (Answer("", reasoning=WHOLE, finish="length"), "ran out of room"),
    ],
)
async def test_a_draft_in_the_reasoning_is_no_answer(server, opened, answer, cause, on_text):
    server.queue(answer)
    error = await failure(opened(server.spec).complete(ASK, on_text))
    assert cause in str(error)
    assert error.reply.text == ""


@both_ways
@pytest.mark.parametrize("provider", [VllmByAddress, OpenRouter])
@pytest.mark.parametrize("thinking", ["Hm.", [{"type": "text", "text": "Hm."}]])
async def test_content_as_a_list_of_parts(answering, provider, thinking, on_text):
    parts = [{"type": "thinking", "thinking": thinking}, {"type": "text", "text": WHOLE}]
    answer = OpenAI().reply(on_text, "PARTS", "stop")
    answer = replace(answer, raw=answer.raw.replace('"PARTS"', json.dumps(parts)))
    reply = await answering(provider, answer).complete(ASK, on_text)
    assert (reply.text, reply.reasoning, len(reply.repairs)) == (WHOLE, "Hm.", 1)


@both_ways
@pytest.mark.parametrize(
    "refusal",
    [
        Status(400, "System role not supported"),
        Status(400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."),
        Status(400, "Developer instruction is not enabled for models/gemma-3-27b-it"),
        Status(500, "Conversation roles must alternate user/assistant/user/assistant/..."),
    ],
)
async def test_a_server_with_no_system_role_is_told_once(server, opened, refusal, on_text):
    server.queue(refusal)
    model = opened(server.spec)
    replies = [await model.complete(ASK, on_text) for _ in range(2)]
    joined = [{"role": "user", "content": "You sell a machine.\n\nName your price."}]
    assert [seen.body["messages"] == joined for seen in server.requests] == [False, True, True]
    assert [["first user turn" in note for note in reply.adjustments] for reply in replies] == [[True]] * 2


async def test_a_refusal_that_outlasts_the_change_is_a_fault(server, opened):
    server.responder = lambda body: Status(400, "System role not supported")
    error = await failure(opened(server.spec).complete(ASK))
    assert (error.fault, len(server.requests)) == ("request", 2)


@both_ways
async def test_usage_with_no_completion_count_is_estimated(answering, on_text):
    answer = OpenAI().reply(on_text, "x y " * 10, "stop", usage={"prompt_tokens": 120})
    reply = await answering(VllmByAddress, answer).complete(ASK, on_text)
    assert (reply.tokens_in, reply.tokens_out, reply.tokens_estimated) == (120, 10, True)


@both_ways
async def test_deepseek_is_asked_in_json_mode(server, answering, on_text):
    reply = await answering(DeepSeek, DeepSeek().reply(on_text, WHOLE, "stop")).complete(IN_JSON, on_text)
    assert [seen.body["response_format"] for seen in server.requests] == [{"type": "json_object"}]
    assert (reply.text, reply.schema) == (WHOLE, None)
    assert "json_object" in reply.adjustments[0]


async def test_a_server_that_has_only_json_mode_gets_it_and_may_refuse_that_too(server, opened):
    server.queue(Status(400, "This response_format type is unavailable now"), WHOLE, FAULTS["schema"])
    model = opened(server.spec)
    assert (await model.complete(IN_JSON)).text == WHOLE
    assert (await failure(model.complete(IN_JSON))).fault == "schema"
    kinds = [seen.body["response_format"]["type"] for seen in server.requests]
    assert kinds == ["json_schema", "json_object", "json_object"]


async def test_groq_is_not_asked_to_stream_a_schema(server, answering):
    pieces = []
    reply = await answering(Groq, Groq().reply(False, WHOLE, "stop")).complete(ASK, pieces.append)
    assert set(server.requests[0].body) == {"model", "messages", "response_format"}
    assert "".join(pieces) == WHOLE
    assert "not streamed" in reply.adjustments[0]


@both_ways
@pytest.mark.parametrize(
    ("charge", "cost"),
    [
        ({"cost": 0.25}, 0.25),
        ({"cost": 0}, 0),
        ({"cost": 0.25, "is_byok": True, "cost_details": {"upstream_inference_cost": 5}}, 5.25),
        ({"cost": None}, None),
    ],
)
async def test_openrouters_own_cost_is_used(answering, charge, cost, on_text):
    answer = OpenRouter().reply(on_text, WHOLE, "stop", usage=wire.USAGE | charge)
    assert (await answering(OpenRouter, answer).complete(ASK, on_text)).cost == cost


@pytest.fixture
def proxy(monkeypatch):
    """HTTP_PROXY names a proxy that can reach nothing."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with Server(lambda body: Status(502, "Bad gateway")) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url.removesuffix("/v1"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "intranet.invalid")
        yield proxy


@both_ways
async def test_a_proxy_is_bypassed_for_this_computer(proxy, server, opened, on_text):
    await opened(server.spec).complete(ASK, on_text)
    assert (len(server.requests), proxy.requests) == (1, [])
    assert "intranet.invalid" in os.environ["no_proxy"]


async def test_a_proxy_that_was_used_is_named(proxy, opened):
    error = await failure(opened("fake@http://models.invalid/v1").complete(ASK))
    assert len(proxy.requests) == 1
    assert "HTTP_PROXY" in str(error)
