"""A provider's model or an OpenAI-compatible server, through LiteLLM in this process."""

from __future__ import annotations

import asyncio
import contextlib
import copy
import importlib
import logging
import math
import os
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from playground.models.attempt import Attempt, Deadlines
from playground.models.base import Listener, ModelError, Reply, Request
from playground.models.caveats import caveats, ollama_v1_caveats
from playground.models.faults import explain, refuses_system_role, takes_only_json_mode
from playground.models.httpx_patch import tapping
from playground.models.keys import SERVER_KEY, key_variable
from playground.models.litellm_patch import note_ending, note_reason, watch_endings
from playground.models.parameters import as_sent, check_settable, flattened
from playground.models.prices import price
from playground.models.proxies import bypass_for_loopback
from playground.models.spec import Spec
from playground.models.table import prefix_of
from playground.models.tap import Tap
from playground.models.turns import must_ask_for_caching, turns, without_system_role

_NO_SYSTEM_ROLE = "The system text was sent in the first user turn, because the server has no system role."
_JSON_MODE = "JSON mode (json_object) was asked for in place of the schema, which the server does not take."
_NOT_STREAMED = "The reply was not streamed, because Groq cannot stream one that follows a schema."
_JOINED_PARTS = "The reply came as a list of parts, and its text parts were joined."


class _Adapted(Exception):
    """The server refused the form of a request, and the next one will take another."""


@cache
def load_litellm() -> Any:
    """Import LiteLLM so that it fetches nothing, prints nothing, and leaves requests as they are."""
    os.environ.update(
        LITELLM_OFFLINE_MODE="true", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION"
    )
    if TYPE_CHECKING:  # following this import costs mypy minutes
        litellm: Any = None
    else:
        import litellm

    litellm.suppress_debug_info = True
    litellm.modify_params = litellm.drop_params = False
    logging.getLogger("LiteLLM").disabled = True
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings|Items? .* on TypedDict class")
    return litellm


class HostedModel:
    small = False
    _open = 0
    """How many have started. They share LiteLLM's connections, and the last to close closes those."""

    def __init__(self, spec: Spec, rehearse: bool = False) -> None:
        self.spec = spec.text
        self._spec = spec
        self._rehearse = rehearse
        self._deadlines = Deadlines.of(spec)
        self._starting = asyncio.Lock()
        self._litellm: Any = None
        self._provider = "openai"
        self._schemas = True
        self._json_mode = False
        self._system_role = True
        self._asks_for_caching = False

    async def start(self, on_status: Callable[[str], None] | None = None) -> None:
        async with self._starting:
            if self._litellm:
                return
            bypass_for_loopback(self._spec.url)
            litellm = await asyncio.to_thread(load_litellm)
            if self._spec.kind == "litellm":
                self._look_up(litellm)
            if self._rehearse:
                await _rehearse(litellm)
            self._litellm = litellm
            HostedModel._open += 1

    def _look_up(self, litellm: Any) -> None:
        """Find the provider in LiteLLM's tables. Its own look-ups log in to some providers, or query them."""
        name = self._spec.name
        prefix, _, rest = name.partition("/")
        listed = litellm.model_cost.get(name) or {}
        unprefixed = litellm.model_cost.get(rest) or {}
        if rest and prefix in litellm.provider_list:
            self._provider = prefix
            if not listed and prefix_of(unprefixed.get("litellm_provider", "")) == prefix:
                listed = unprefixed
        elif listed:
            self._provider = prefix_of(listed["litellm_provider"])
        else:
            raise ModelError(
                "not_found",
                f"No provider is known for '{self._spec.label}'. Put the provider first, as in "
                "openai/gpt-5.5 or ollama_chat/llama3.2, or write NAME@http://host:port/v1 for a server.",
            )
        # A model that the table does not know, such as one's own in Ollama, is worth a try.
        self._schemas = not listed or self._provider.startswith("ollama")
        self._schemas = self._schemas or bool(listed.get("supports_response_schema"))
        self._json_mode = self._provider == "deepseek"  # whatever the table says
        self._asks_for_caching = must_ask_for_caching(self._provider, name, listed)

    async def complete(
        self, request: Request, on_text: Listener | None = None, on_reasoning: Listener | None = None
    ) -> Reply:
        await self.start()
        check_settable(request.params)
        while True:  # each adaptation is made once, and a request that is refused costs nothing
            with contextlib.suppress(_Adapted):
                return await self._attempt(request, on_text, on_reasoning)

    async def _attempt(
        self, request: Request, on_text: Listener | None, on_reasoning: Listener | None
    ) -> Reply:
        attempt = Attempt(self._spec, Reply(params=dict(request.params)), on_text, on_reasoning)
        key = SERVER_KEY if self._spec.url else key_variable(self._provider)
        if _has_system_text(request) and not self._system_role:
            request = replace(request, messages=without_system_role(request.messages))
            attempt.note_adjustments(_NO_SYSTEM_ROLE)
        shape = self._response_format(request, attempt)
        arguments = self._arguments(request, attempt.facts, key) | (
            {"response_format": shape} if shape else {}
        )
        streamed = on_text is not None
        if streamed and shape and self._provider == "groq":
            streamed = False
            attempt.note_adjustments(_NOT_STREAMED)
        tap = Tap(attempt.receive, streamed)
        try:
            work = self._stream(arguments, attempt) if streamed else self._whole(arguments, attempt)
            with tapping(tap):
                await attempt.within(work, self._deadlines.total, self._deadlines.idle if streamed else None)
        except Exception as error:
            if error is attempt.listener_error:
                raise
            self._adapt(request, attempt, tap)
            self._note_what_passed(tap, attempt)
            if isinstance(error, ModelError):
                error.reply = attempt.reply
                raise
            raise attempt.overflow or explain(error, attempt, tap, key, bool(shape)) from None
        self._count(request, attempt, tap)
        self._note_what_passed(tap, attempt)
        return attempt.conclude()

    def _adapt(self, request: Request, attempt: Attempt, tap: Tap) -> None:
        """Raise _Adapted if the server refused something that can be done without, now and from now on."""
        if _has_system_text(request) and refuses_system_role(tap):
            self._system_role = False
            raise _Adapted
        if attempt.facts.schema is not None and takes_only_json_mode(tap):
            self._json_mode = True
            raise _Adapted

    def _note_what_passed(self, tap: Tap, attempt: Attempt) -> None:
        note_reason(tap.ending, attempt)
        if tap.joined_parts:
            attempt.note_repair(_JOINED_PARTS)
        if (body := tap.sent_body()) is None:
            return
        attempt.facts = as_sent(attempt.facts, body)
        attempt.note_adjustments(*caveats(self._provider, flattened(attempt.facts.params), body))
        if tap.ollama_v1:
            attempt.note_adjustments(*ollama_v1_caveats(str(body.get("model")), body))

    def _response_format(self, request: Request, attempt: Attempt) -> dict[str, Any] | None:
        if request.schema is None:
            return None
        if self._json_mode:
            # Servers refuse JSON mode for a prompt that does not mention JSON.
            if not any("json" in message.content.lower() for message in request.messages):
                return None
            attempt.note_adjustments(_JSON_MODE)
            return {"type": "json_object"}
        if not self._schemas:
            return None
        attempt.facts = replace(attempt.facts, schema=request.schema)
        shape = {"name": "reply", "strict": True, "schema": copy.deepcopy(request.schema)}
        return {"type": "json_schema", "json_schema": shape}

    def _arguments(self, request: Request, sent: Reply, key: str | None) -> dict[str, Any]:
        params = copy.deepcopy(request.params)  # LiteLLM rewrites some of what it is given
        users_own_marks = any(name.startswith("cache_control") for name in flattened(params))
        arguments: dict[str, Any] = {
            "model": self._spec.name,
            "messages": turns(request.messages, cached=self._asks_for_caching and not users_own_marks),
            "max_retries": 0,
            "timeout": self._deadlines.total + 5,
        }
        secret = os.environ.get(key, "").strip() if key else ""
        if not (secret.isascii() and secret.isprintable()):
            raise ModelError("auth", f"{key} holds a character that no key has. Copy it again.", reply=sent)
        if self._spec.url:
            # Without a key of its own, LiteLLM would hand OPENAI_API_KEY to the server.
            arguments |= {"model": f"openai/{self._spec.name}", "api_base": self._spec.url}
            arguments |= {"api_key": secret or "none", "_skip_responses_api_bridge": True}
            # As they are: LiteLLM would apply the rules of an OpenAI model that has the same name.
            arguments |= {"extra_body": flattened(params), "allowed_openai_params": ["response_format"]}
        else:
            arguments |= params | ({"api_key": secret} if secret else {})
        if self._provider in ("ollama", "ollama_chat"):
            # Left alone, Ollama drops the turns that do not fit its context, and says nothing.
            arguments["extra_body"] = {"truncate": False, "shift": False} | params.get("extra_body", {})
        return arguments

    async def _whole(self, arguments: dict[str, Any], attempt: Attempt) -> None:
        response = await self._litellm.acompletion(**arguments)
        served = response.model and response.model.removeprefix("ollama_chat/")
        attempt.facts = replace(attempt.facts, served_model=served)
        for choice in response.choices[:1]:
            message = choice.message
            note_ending(choice, message, attempt)
            attempt.add(message.content, getattr(message, "reasoning_content", None))
            attempt.finish = choice.finish_reason
        attempt.usage = getattr(response, "usage", None)

    async def _stream(self, arguments: dict[str, Any], attempt: Attempt) -> None:
        stream = await self._litellm.acompletion(
            **arguments, stream=True, stream_options={"include_usage": True}
        )
        try:
            watch_endings(stream, attempt)
            async for chunk in stream:
                if served := chunk._hidden_params.get("provider_response_model") or (
                    not attempt.facts.served_model and chunk.model
                ):
                    attempt.facts = replace(attempt.facts, served_model=served)
                for choice in chunk.choices[:1]:
                    attempt.add(choice.delta.content, getattr(choice.delta, "reasoning_content", None))
                    attempt.finish = choice.finish_reason or attempt.finish
            # LiteLLM may supply a "stop" and token counts that the server never sent.
            if not (stream.received_finish_reason or stream.received_any_finish_reason):
                attempt.finish = None
            attempt.usage = stream.final_usage()
        finally:
            await stream.aclose()

    def _count(self, request: Request, attempt: Attempt, tap: Tap) -> None:
        usage, reply = attempt.usage or self._litellm.Usage(), attempt.reply
        written = reply.text + reply.reasoning
        estimated = not usage.prompt_tokens or bool(written and not usage.completion_tokens)
        asked = "".join(message.content for message in request.messages)
        usage.prompt_tokens = usage.prompt_tokens or _estimate(asked)
        usage.completion_tokens = usage.completion_tokens or _estimate(written)
        cost = tap.cost
        if cost is None and price(self.spec) is not None:
            with contextlib.suppress(Exception):  # an unknown cost must not lose the reply
                cost = sum(self._litellm.cost_per_token(model=self._spec.name, usage_object=usage))
        attempt.facts = replace(
            attempt.facts,
            tokens_in=usage.prompt_tokens,
            tokens_out=usage.completion_tokens,
            tokens_estimated=estimated,
            cost=cost,
        )

    async def aclose(self) -> None:
        litellm, self._litellm = self._litellm, None
        if litellm:
            HostedModel._open -= 1
            if not HostedModel._open:
                await litellm.close_litellm_async_clients()
                litellm.in_memory_llm_clients_cache.flush_cache()


def _has_system_text(request: Request) -> bool:
    return any(message.role == "system" for message in request.messages)


def _estimate(text: str) -> int:
    """One token for every four bytes."""
    return math.ceil(len(text.encode(errors="replace")) / 4)


async def _rehearse(litellm: Any) -> None:
    """Pay for the imports and tables that LiteLLM leaves to its first call, with a canned reply."""
    with contextlib.suppress(Exception):
        importlib.import_module("openai.resources.chat")
        messages = [{"role": "user", "content": "Hello"}]
        stream = await litellm.acompletion("openai/gpt-4o", messages, mock_response="Hello", stream=True)
        async for _ in stream:
            pass
