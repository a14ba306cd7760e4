"""The strings that name a model."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from playground.errors import InputError
from playground.models.keys import redact
from playground.text import one_line

DEFAULT_REPO = "unsloth/Qwen3-4B-Instruct-2507-GGUF"
DEFAULT_FILE = "Qwen3-4B-Instruct-2507-Q4_K_M.gguf"
MEDIUM_REPO = "HuggingFaceTB/SmolLM3-3B"
SMALL_REPO = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
EMBEDDED = ("local", "local:medium", "local:small")
"""The embedded models that have a name of their own, in the order that they are offered."""

_LONGEST = 1000
_LABEL = 32
_FORMS = "Use PROVIDER/MODEL (openai/gpt-5.5), NAME@http://host:port/v1, local, local:medium or baseline."
_HUB = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::(.*))?", re.ASCII)


@dataclass(frozen=True)
class Spec:
    text: str
    """The spec in its usual spelling."""
    kind: Literal["baseline", "litellm", "server", "local"]
    label: str
    """Short enough for a title bar, with no host or path."""
    name: str = ""
    """What the provider or the server calls the model."""
    url: str | None = None
    repo: str | None = None
    file: str | None = None
    path: Path | None = None


def parse_spec(spec: str) -> Spec:
    """Read a spec, or raise InputError saying how to write it. Contacts nobody."""
    text = spec.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].strip()
    if not text:
        raise InputError(f"No model was named. {_FORMS}")
    if len(text) > _LONGEST or not text.isprintable():
        raise InputError(f"A model's name is one line of at most {_LONGEST} characters. {_FORMS}")
    if text.lower() == "baseline":
        return Spec("baseline", "baseline", "baseline")
    if text.lower().startswith("reference:") and "@" not in text:
        name = f"reference:{one_line(text.lower().removeprefix('reference:'), _LABEL)}"
        return Spec(name, "baseline", name)
    if text.lower() == "local":
        return Spec("local", "local", "Qwen3-4B", repo=DEFAULT_REPO, file=DEFAULT_FILE)
    if text.lower().startswith("local:"):
        return _local(text[len("local:") :].strip())
    if address := re.search(r"@\s*(https?:.*)", text, re.IGNORECASE):
        return _server(text[: address.start()].strip(), address[1])
    if "://" in text or re.search(r"@(localhost|[\d.]+:\d|[\w.-]+:\d+(/|$)|\[)", text):
        raise InputError(
            "Write a server as NAME@http://host:port/v1, where NAME is the model that it serves."
        )
    if re.fullmatch(r"(sk-|gsk_|AIza|hf_)[\w-]{20,}", text):
        raise InputError(f"That looks like a key. Put keys in the environment or in .env. {_FORMS}")
    if " " in text or text[0] in "/.~@" or text[-1] in "/@":
        raise InputError(f"'{one_line(redact(text), 60)}' does not name a model. {_FORMS}")
    return Spec(text, "litellm", _label(text), name=text)


def _label(name: str) -> str:
    return one_line(re.split(r"[/\\]", name.rstrip("/\\"))[-1].removesuffix(".gguf"), _LABEL) or "model"


def _server(name: str, url: str) -> Spec:
    # No message repeats the address, which may hold a password.
    if "@" in url or "?" in url or "#" in url:
        raise InputError(
            "A server's address is saved with each game, so it cannot hold a user, a password or a query. "
            "Write NAME@http://host:port/v1, and put the key in OTHERMINDS_API_KEY."
        )
    if not name:
        raise InputError("The model's name is missing before the @. Write NAME@http://host:port/v1.")
    try:
        parts = urlsplit(url)
        usable = bool(parts.hostname) and parts.port != 0 and " " not in url
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The server's address has no usable host or port. Write NAME@http://host:port/v1.")
    url = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/chat/completions')}"
    return Spec(f"{name}@{url}", "server", _label(name), name=name, url=url)


def label_of(spec: str, otherwise: str) -> str:
    """A model's short name. A game from a file may name its model in any way, and then gets `otherwise`."""
    try:
        return parse_spec(spec).label
    except InputError:
        return otherwise


def _local(rest: str) -> Spec:
    if rest.lower() == "medium":
        return Spec("local:medium", "local", "SmolLM3-3B", repo=MEDIUM_REPO)
    if rest.lower() == "small":
        return Spec("local:small", "local", "SmolLM2-1.7B", repo=SMALL_REPO)
    if not rest or "://" in rest:
        raise InputError(
            "After local: write medium, small, OWNER/REPO, OWNER/REPO:FILE.gguf or a path on this computer."
        )
    hub = _HUB.fullmatch(rest)
    path = Path(os.path.expanduser(rest))
    if hub and (hub[2] is not None or not (os.path.exists(path) or rest.endswith(".gguf"))):
        repo, file = hub.groups()
        if file is not None and (not file.endswith(".gguf") or file[0] == "/" or ".." in file.split("/")):
            raise InputError(f"Name a .gguf file of the repository: local:{repo}:FILE.gguf.")
        return Spec(f"local:{rest}", "local", _label(file or repo), repo=repo, file=file)
    # Absolute, so that a saved game finds its model from any folder.
    path = Path(os.path.abspath(path))
    return Spec(f"local:{path}", "local", _label(path.name), path=path)
