"""What a provider is known to accept and then ignore, or to cut without saying so."""

from __future__ import annotations

from typing import Any

from playground.text import listing

# Ollama reads these under `options`, which its /v1 address has no way to fill.
_OLLAMA_ONLY = {"num_ctx", "num_keep", "num_predict", "num_batch", "num_gpu", "main_gpu", "num_thread"}
_OLLAMA_ONLY |= {"top_k", "min_p", "typical_p", "repeat_last_n", "repeat_penalty", "use_mmap"}
_OLLAMA_OPTIONS = _OLLAMA_ONLY | {"temperature", "top_p", "seed", "stop"}
_OLLAMA_OPTIONS |= {"presence_penalty", "frequency_penalty"}
_SAMPLING = {"temperature", "top_p", "presence_penalty", "frequency_penalty"}


def caveats(provider: str, params: dict[str, Any], body: dict[str, Any]) -> list[str]:
    """A sentence for each way in which this request may not do what it asks. `body` is the whole request."""
    if provider.startswith("ollama"):
        unknown = set(body.get("options") or ()) - _OLLAMA_OPTIONS
        return _ignored(unknown, "Ollama is not known to have {}, and ignores an option that it lacks.")
    if provider == "deepseek" and _thinks(body):
        return _ignored(_SAMPLING & set(body), "DeepSeek ignores {} while the model is thinking.")
    if provider == "openrouter" and not _requires_parameters(body):
        return _ignored(
            set(params) - {"provider"},
            "OpenRouter ignores {} on a host that lacks support. "
            'To rule that out, set provider={{"require_parameters": true}}.',
        )
    return []


def ollama_v1_caveats(name: str, body: dict[str, Any]) -> list[str]:
    ignored = (_OLLAMA_ONLY | {"options", "think", "keep_alive"}) & set(body)
    return [
        "Through its /v1 address, Ollama silently truncates a conversation that outgrows its context. "
        f"Use ollama_chat/{name}, which refuses instead.",
        *_ignored(ignored, "Ollama ignores {} through its /v1 address."),
    ]


def _thinks(body: dict[str, Any]) -> bool:
    return body.get("thinking") != {"type": "disabled"} and (
        "thinking" in body or body.get("model") != "deepseek-chat"
    )


def _requires_parameters(body: dict[str, Any]) -> bool:
    routing = body.get("provider")
    return isinstance(routing, dict) and bool(routing.get("require_parameters"))


def _ignored(names: set[str], sentence: str) -> list[str]:
    return [sentence.format(listing(sorted(names), "and"))] if names else []
