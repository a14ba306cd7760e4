"""A provider's model or an OpenAI-compatible server, through LiteLLM in this process."""

from __future__ import annotations

import asyncio
import contextlib
import importlib
import json
import logging
import os
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from playground.models.attempt import Attempt, Deadlines
from playground.models.base import Listener, ModelError, Reply, Request
from playground.models.faults import explain
from playground.models.httpx_patch import counting_bytes
from playground.models.keys import SERVER_KEY, key_like, key_variable
from playground.models.litellm_patch import note_ending, watch_endings
from playground.models.prices import price
from playground.models.spec import Spec

# A parameter with one of these names would change where a call goes, or how its reply is read.
_OURS = {"model", "messages", "stream", "stream_options", "response_format", "n", "timeout", "max_retries"}
_OURS |= {"num_retries", "api_base", "base_url", "mock_response", "drop_params", "fallbacks"}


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
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings|Item .* on TypedDict class")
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

    async def start(self, on_status: Callable[[str], None] | None = None) -> None:
        async with self._starting:
            if self._litellm:
                return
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
        if rest and prefix in litellm.provider_list:
            self._provider = prefix
            unprefixed = litellm.model_cost.get(rest) or {}
            listed = listed or (unprefixed if unprefixed.get("litellm_provider") == prefix else {})
        elif listed:
            self._provider = listed["litellm_provider"]
        else:
            raise ModelError(
                "not_found",
                f"No provider is known for '{self._spec.label}'. Put the provider first, as in "
                "openai/gpt-5.5 or ollama_chat/llama3.2, or write NAME@http://host:port/v1 for a server.",
            )
        # A model that the table does not know, such as one's own in Ollama, is worth a try.
        self._schemas = not listed or self._provider.startswith("ollama")
        self._schemas = self._schemas or bool(listed.get("supports_response_schema"))

    async def complete(
        self, request: Request, on_text: Listener | None = None, on_reasoning: Listener | None = None
    ) -> Reply:
        await self.start()
        if barred := [name for name in request.params if name in _OURS or key_like(name)]:
            raise ModelError("request", f"'{barred[0]}' cannot be set as a model parameter. Remove it.")
        sent = Reply(params=dict(request.params), schema=request.schema if self._schemas else None)
        attempt = Attempt(self._spec.label, sent, on_text, on_reasoning)
        key = SERVER_KEY if self._spec.url else key_variable(self._provider)
        try:
            arguments = self._arguments(request, sent, key)
            work = self._stream(arguments, attempt) if on_text else self._whole(arguments, attempt)
            with counting_bytes(attempt.receive):
                await attempt.within(work, self._deadlines.total, self._deadlines.idle if on_text else None)
        except Exception as error:
            if isinstance(error, ModelError) or error is attempt.listener_error:
                raise
            raise attempt.overflow or explain(error, attempt, self._spec, key) from None
        return attempt.conclude()

    def _arguments(self, request: Request, sent: Reply, key: str | None) -> dict[str, Any]:
        arguments: dict[str, Any] = {
            "model": self._spec.name,
            "messages": [{"role": role, "content": content} for role, content in request.messages],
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
            arguments |= {"extra_body": dict(sent.params), "allowed_openai_params": ["response_format"]}
        else:
            arguments |= sent.params | ({"api_key": secret} if secret else {})
        if self._provider == "ollama_chat":
            # Left alone, Ollama drops the turns that do not fit its context, and says nothing.
            arguments.setdefault("extra_body", {"truncate": False, "shift": False})
        if sent.schema is not None:
            shape = {"name": "reply", "strict": True, "schema": _copy(sent.schema)}
            arguments["response_format"] = {"type": "json_schema", "json_schema": shape}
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
        self._count(getattr(response, "usage", None), arguments, attempt)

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
            self._count(stream.final_usage(), arguments, attempt)
        finally:
            await stream.aclose()

    def _count(self, usage: Any, arguments: dict[str, Any], attempt: Attempt) -> None:
        estimated = not (usage and usage.prompt_tokens)
        if estimated:
            reply = attempt.reply
            asked = sum(len(message["content"].encode(errors="replace")) for message in arguments["messages"])
            written = len((reply.text + reply.reasoning).encode(errors="replace"))
            usage = self._litellm.Usage(prompt_tokens=-(-asked // 4), completion_tokens=-(-written // 4))
        cost = None
        if price(self.spec) is not None:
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


def _copy(schema: dict[str, Any]) -> Any:
    """LiteLLM rewrites a schema in place for some providers."""
    return json.loads(json.dumps(schema))


async def _rehearse(litellm: Any) -> None:
    """Pay for the imports and tables that LiteLLM leaves to its first call, with a canned reply."""
    with contextlib.suppress(Exception):
        importlib.import_module("openai.resources.chat")
        messages = [{"role": "user", "content": "Hello"}]
        stream = await litellm.acompletion("openai/gpt-4o", messages, mock_response="Hello", stream=True)
        async for _ in stream:
            pass
