"""A small OpenAI-compatible server on 127.0.0.1, for tests and benchmarks.

    with Server() as server:
        server.queue("a scripted reply", Status(429, retry_after=0), Answer("half a rep", end="cut"))
        server.queue(FAULTS["context"])        # the common faults, by name
        model = open_model(server.spec)        # "fake@http://127.0.0.1:PORT/v1"
        ...
        server.requests[-1].body["messages"]   # and .headers, with lower-case names

Each request takes the next item of the queue. When the queue is empty, `responder(body)` answers: with
text, a dict (sent as JSON), an Answer or a Status. The default makes up a value that fits the schema.

`Server(rate=200)` writes 200 tokens a second; a token is four characters. To look at a reply half-way,
queue `Answer(text, hold=n)`: it stops after n characters until `server.release.set()`. `server.held` is set
once a reply is holding or stalling, and `server.hung_up` once the client closes the socket on one.
"""

from __future__ import annotations

import json
import select
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal, NamedTuple

TOKEN = 4


@dataclass(frozen=True)
class Answer:
    """HTTP 200. `end` says what follows the text, in place of a proper finish."""

    text: str | None = None
    """None asks the responder."""
    reasoning: str = ""
    refusal: str = ""
    finish: str = "stop"
    usage: bool = True
    end: Literal["done", "cut", "close", "stall", "ping"] = "done"
    """cut: drop the connection; close: end the body with no finish; stall: silence; ping: keep-alives."""
    hold: int | None = None


@dataclass(frozen=True)
class Status:
    """An error in OpenAI's shape, or with `raw` any body at all."""

    status: int
    message: str = "Something went wrong."
    code: str | None = None
    retry_after: float | str | None = None
    raw: str | None = None
    content_type: str = "application/json"


class Seen(NamedTuple):
    path: str
    headers: dict[str, str]
    body: dict[str, Any]
    port: int
    """The client's port: the same for requests on one kept-alive connection."""


Item = str | dict[str, Any] | Answer | Status

FAULTS: dict[str, Answer | Status] = {
    "401": Status(401, "Incorrect API key provided.", "invalid_api_key"),
    "404": Status(404, "The model does not exist.", "model_not_found"),
    "429": Status(429, "Rate limit reached.", "rate_limit_exceeded", retry_after=0),
    "quota": Status(429, "You exceeded your current quota.", "insufficient_quota"),
    "500": Status(500, "The server had an error."),
    "context": Status(400, "This model's maximum context length is 8192 tokens.", "context_length_exceeded"),
    "schema": Status(400, "'response_format' of type 'json_schema' is not supported with this model."),
    "html": Status(200, raw="<html><body><h1>Please sign in</h1></body></html>", content_type="text/html"),
    "no_choices": Status(200, raw='{"id": "1", "object": "chat.completion", "choices": []}'),
    "empty": Answer(""),
    "cut": Answer('{"thought": "Half a', end="cut"),
    "close": Answer('{"thought": "Half a', end="close"),
    "length": Answer('{"thought": "Half a', finish="length"),
    "stall": Answer('{"thought": "Half a', end="stall"),
    "ping": Answer("", end="ping"),
    "filter": Answer("", finish="content_filter"),
    "refusal": Answer("", refusal="I will not do that."),
}


def example(schema: dict[str, Any], name: str = "reply") -> Any:
    """A value that fits the schema: the first of each choice, and the middle of each range."""
    if "const" in schema:
        return schema["const"]
    if "enum" in schema and "minimum" in schema:
        return schema["enum"][len(schema["enum"]) // 2]
    if "enum" in schema:
        return schema["enum"][0]
    if "anyOf" in schema:
        return example(min(schema["anyOf"], key=lambda option: option.get("type") == "null"), name)
    kind = schema.get("type", "string")
    if isinstance(kind, list):
        kind = min(kind, key=lambda option: option == "null")
    if kind == "object":
        return {key: example(part, key) for key, part in schema.get("properties", {}).items()}
    if kind == "array":
        return [example(schema.get("items", {}), name)] * schema.get("minItems", 0)
    if kind in ("number", "integer"):
        low = schema.get("minimum", min(0, schema.get("maximum", 0)))
        middle = (low + schema.get("maximum", low)) / 2
        return int(middle) if kind == "integer" or middle.is_integer() else middle
    if kind == "string":
        return f"A made-up {name}."[: schema.get("maxLength")]
    return False if kind == "boolean" else None


def fitting(body: dict[str, Any]) -> Item:
    """The default responder."""
    schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
    return json.dumps(example(schema)) if schema else "Hello."


class Server:
    def __init__(
        self, responder: Callable[[dict[str, Any]], Item] = fitting, rate: float = 0, name: str = "fake"
    ) -> None:
        self.responder = responder
        self.rate = rate
        self.requests: list[Seen] = []
        self.script: deque[Item] = deque()
        self.held, self.release, self.hung_up, self.closing = (threading.Event() for _ in range(4))
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.spec = f"{name}@{self.url}"

    def queue(self, *items: Item) -> None:
        self.script.extend(items)

    def __enter__(self) -> Server:
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()


class _Http(ThreadingHTTPServer):
    owner: Server
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Http

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.server.owner.hung_up.set()

    def do_POST(self) -> None:
        owner = self.server.owner
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if owner.closing.is_set():
            self.close_connection = True
            return
        headers = {name.lower(): value for name, value in self.headers.items()}
        owner.requests.append(Seen(self.path, headers, body, self.client_address[1]))
        try:
            item = owner.script.popleft()
        except IndexError:
            item = owner.responder(body)
        if isinstance(item, Status):
            error = {"message": item.message, "type": "error", "code": item.code}
            raw = json.dumps({"error": error}) if item.raw is None else item.raw
            self.whole(item.status, raw, item.content_type, item.retry_after)
            return
        answer = item if isinstance(item, Answer) else Answer(_text(item))
        text = _text(owner.responder(body)) if answer.text is None else answer.text
        tokens = len(json.dumps(body.get("messages"))) // TOKEN, -(-len(text + answer.reasoning) // TOKEN)
        usage = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1], "total_tokens": sum(tokens)}
        head = {"id": "chatcmpl-1", "created": 1, "model": f"{body.get('model')}-served"}
        if body.get("stream"):
            asked = body.get("stream_options", {}).get("include_usage")
            self.stream(answer, text, head, usage if answer.usage and asked else None)
            return
        if answer.end in ("stall", "ping") or answer.hold is not None:
            self.wait(forever=answer.hold is None)
        time.sleep(tokens[1] / owner.rate if owner.rate else 0)
        message = {"role": "assistant", "content": text, "refusal": answer.refusal or None}
        message |= {"reasoning_content": answer.reasoning} if answer.reasoning else {}
        choices = [{"index": 0, "message": message, "finish_reason": answer.finish}]
        reply = {**head, "object": "chat.completion", "choices": choices}
        self.whole(
            200, json.dumps(reply | ({"usage": usage} if answer.usage else {})), cut=answer.end != "done"
        )

    def whole(
        self, status: int, raw: str, kind: str = "application/json", after: object = None, cut: bool = False
    ) -> None:
        data = raw.encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        if after is not None:
            self.send_header("Retry-After", str(after))
        self.end_headers()
        self.wfile.write(data[: len(data) // 2] if cut else data)
        self.close_connection = self.close_connection or cut

    def stream(self, answer: Answer, text: str, head: dict[str, Any], usage: dict[str, int] | None) -> None:
        def event(delta: dict[str, str] | None, finish: str | None = None, **more: Any) -> None:
            choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
            chunk = {**head, "object": "chat.completion.chunk", "choices": choices, **more}
            self.chunk(f"data: {json.dumps(chunk)}\n\n")

        def pieces(key: str, whole: str) -> Iterator[dict[str, str]]:
            return ({key: whole[at : at + TOKEN]} for at in range(0, len(whole), TOKEN))

        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        event({"role": "assistant", "content": ""})
        rate = self.server.owner.rate
        first = [*pieces("reasoning_content", answer.reasoning), *pieces("refusal", answer.refusal)]
        first += pieces("content", text[: answer.hold])
        parts = [first] if answer.hold is None else [first, [*pieces("content", text[answer.hold :])]]
        for later, part in enumerate(parts):
            if later:
                self.wait(forever=False)
            began = time.monotonic()
            for count, delta in enumerate(part):
                if rate:
                    time.sleep(max(0, began + count / rate - time.monotonic()))
                event(delta)
        if answer.end in ("stall", "ping"):
            self.wait(forever=True, ping=answer.end == "ping")
        if answer.end == "cut":
            self.close_connection = True
            return
        if answer.end == "done":
            event({}, answer.finish)
            if usage:
                event(None, usage=usage)
            self.chunk("data: [DONE]\n\n")
        self.chunk("")

    def chunk(self, text: str) -> None:
        data = text.encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def wait(self, forever: bool, ping: bool = False) -> None:
        """Hold the reply until it is released. Raises when the client leaves or the server closes."""
        owner = self.server.owner
        owner.held.set()
        while forever or not owner.release.is_set():
            readable = select.select([self.connection], [], [], 0.01)[0]
            if owner.closing.is_set() or (readable and not self.connection.recv(1, socket.MSG_PEEK)):
                raise ConnectionError
            if ping:
                self.chunk(": keep-alive\n\n")


def _text(item: Item) -> str:
    return item if isinstance(item, str) else json.dumps(item)
