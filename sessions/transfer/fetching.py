"""Fetching a file that is to be imported."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playground.errors import InputError, OthermindsError
from playground.text import one_line
from sessions.store.files import writing

MAX_BYTES = 500_000_000
SILENCE_SECONDS = 30.0
MOST_SECONDS = 1800.0


def is_address(ref: str) -> bool:
    return bool(re.match(r"[a-z][a-z0-9+.-]+://", ref.strip(), re.IGNORECASE))


def shown(url: str) -> str:
    """An address without its password or query, either of which may be a secret."""
    return one_line(re.sub(r"(?<=://)[^/]*@|[?#].*", "", url), 200)


def fetch(url: str, folder: Path, progress: Callable[[int, int], None]) -> Path:
    """Save what is at an http(s) address in `folder`, under the name that the address ends in."""
    import httpx

    url, name = url.strip(), shown(url)
    if not url.lower().startswith(("http://", "https://")):
        raise InputError(f"{name} is not an http or https address. Download it, and give its path.")
    too_large = InputError(f"{name} is larger than {MAX_BYTES:,} bytes. Download it, and give its path.")
    deadline, done = time.monotonic() + MOST_SECONDS, 0
    try:
        last = re.sub(r"[^\w.-]", "_", unquote(urlsplit(url).path.rpartition("/")[2]))
        path = folder / (last[-60:].lstrip(".") or "download")
        with httpx.stream("GET", url, follow_redirects=True, timeout=SILENCE_SECONDS) as response:
            if response.status_code != 200:
                kind = InputError if response.is_client_error else OthermindsError
                raise kind(f"{name} answered with HTTP {response.status_code}. Check the address.")
            total = int(response.headers.get("content-length", 0))
            if total > MAX_BYTES:
                raise too_large
            with writing(path), path.open("wb") as file:
                for piece in response.iter_bytes():
                    if (done := done + len(piece)) > MAX_BYTES:
                        raise too_large
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("it is too slow")
                    file.write(piece)
                    progress(response.num_bytes_downloaded, total)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError):
        raise InputError(f"{name} is not a valid address. Check it.") from None
    except httpx.HTTPError as error:
        cause = one_line(str(error) or type(error).__name__, 120)
        raise OthermindsError(
            f"{name} could not be fetched ({cause}). Try again, or download it and give its path."
        ) from None
    with path.open("rb") as saved:
        if saved.read(200).lstrip().lower().startswith((b"<!doctype html", b"<html")):
            raise InputError(f"{name} is a web page. Give the address of the raw file.")
    return path
