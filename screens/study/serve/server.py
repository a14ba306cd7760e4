"""The web server: who gets a page, and who gets a process."""

from __future__ import annotations

import asyncio
import logging
import signal
import socket
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import urlsplit

import jinja2
import textual_serve
from aiohttp import web

from playground.errors import InputError
from screens.study.serve import connection as notices
from screens.study.serve.connection import LARGEST_MESSAGE, Connection, Notice, size
from screens.study.serve.entry import NO_LINK, Admission, Refused, address
from screens.study.serve.process import InheritedDescriptors, Process, inherited
from screens.study.serve.relay import Relay
from sessions.study import Entrant, Study

_HERE = Path(__file__).parent
_COOKIE, _COOKIE_SECONDS = "otherminds", 7 * 24 * 3600
_CONNECTIONS_A_MINUTE = 20
_PLACE_KEPT_SECONDS = 60
_FULL = "Thank you for your interest. This study has all the participants that it can take."


class Server:
    def __init__(
        self, study: Study, admission: Admission, relay: Relay, inherited: InheritedDescriptors
    ) -> None:
        self._study, self._admission, self._relay, self._inherited = study, admission, relay, inherited
        self._url = urlsplit(admission.url)
        self._origins = {f"{self._url.scheme}://{self._url.netloc}"}
        if self._url.hostname == "127.0.0.1":
            self._origins |= {origin.replace("127.0.0.1", "localhost") for origin in self._origins}
        self._page = jinja2.Template((_HERE / "page.html").read_text("utf-8"), autoescape=True)
        self._live: dict[str, Connection] = {}
        self._left: dict[str, float] = {}
        self._arrivals: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_CONNECTIONS_A_MINUTE))

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._politely])
        app.add_routes(
            [
                web.get("/join/{token}", self._join),
                web.get("/study/{token}", self._recruit),
                web.get("/in/{who}/", self._show),
                web.get("/in/{who}/ws", self._connect),
                web.static("/page", _HERE / "static"),
                web.static("/terminal", Path(textual_serve.__file__).with_name("static")),
            ]
        )
        app.on_response_prepare.append(self._protect)
        app.on_shutdown.append(self._dismiss_all)
        return app

    @web.middleware
    async def _politely(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        try:
            return await handler(request)
        except Refused as refusal:
            return self._html(403, refusal=str(refusal))
        except web.HTTPNotFound:
            return self._html(404, refusal=NO_LINK)

    async def _protect(self, request: web.Request, response: web.StreamResponse) -> None:
        sockets = " ".join("ws" + origin.removeprefix("http") for origin in sorted(self._origins))
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
            f"img-src data:; connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        )
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        if not isinstance(response, web.FileResponse):
            response.headers["Cache-Control"] = "no-store"

    def _html(self, status: int = 200, refusal: str = "") -> web.Response:
        text = self._page.render(title=self._study.design.title, root=self._url.path, refusal=refusal)
        return web.Response(text=text, status=status, content_type="text/html")

    async def _join(self, request: web.Request) -> web.Response:
        return self._let_in(self._admission.by_personal_link(request.match_info["token"]))

    async def _recruit(self, request: web.Request) -> web.Response:
        return self._let_in(self._admission.by_study_link(request.match_info["token"], request.query))

    def _let_in(self, entrant: Entrant) -> web.Response:
        # Each person has a path and a cookie of their own, so two can share a browser.
        path = f"{self._url.path}/in/{entrant.pseudonym}/"
        response = web.Response(status=303, headers={"Location": path})
        response.set_cookie(
            _COOKIE,
            self._admission.cookie(entrant),
            path=path,
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",  # Strict would withhold it from someone who arrives from a recruiter's site
            secure=self._url.scheme == "https",
        )
        return response

    async def _entrant(self, request: web.Request) -> Entrant:
        if _COOKIE not in request.cookies:
            raise Refused(f"{NO_LINK} This study needs your browser to accept a cookie.")
        entrant = self._admission.by_cookie(request.match_info["who"], request.cookies[_COOKIE])
        if refusal := await asyncio.to_thread(self._study.refusal, entrant):
            raise Refused(refusal)
        if self._relay.spent and not self._study.records.person(entrant.pseudonym):
            raise Refused(_FULL)
        return entrant

    async def _show(self, request: web.Request) -> web.Response:
        entrant = await self._entrant(request)
        return self._let_in(entrant) if request.query else self._html()  # the terminal's script obeys a query

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") not in self._origins:
            raise Refused(NO_LINK)
        entrant = await self._entrant(request)
        browser = web.WebSocketResponse(heartbeat=30, max_msg_size=LARGEST_MESSAGE)
        await browser.prepare(request)
        connection = Connection(browser)
        try:
            if notice := self._turned_away(entrant.pseudonym):
                connection.dismiss(notice)
            else:
                await self._seat(entrant, connection, *size(*map(request.query.get, ("width", "height"))))
        finally:
            await connection.close()
        return browser

    def _turned_away(self, who: str) -> Notice | None:
        now = time.monotonic()
        self._left = {each: at for each, at in self._left.items() if now - at < _PLACE_KEPT_SECONDS}
        others = {each for each, live in self._live.items() if not live.dismissed} | set(self._left)
        if len(others - {who}) >= self._study.design.limits.at_once:
            done = next((each for each in others - set(self._left) - {who} if self._ended(each)), None)
            if done is None:
                return notices.BUSY
            self._live[done].dismiss(notices.FINISHED)
        arrivals = self._arrivals[who]
        if len(arrivals) == arrivals.maxlen and now - arrivals[0] < 60:
            return notices.TOO_FAST
        arrivals.append(now)
        return None

    def _ended(self, who: str) -> bool | None:
        """None for someone who has not consented."""
        person = self._study.records.person(who)
        return bool(person.ended) if person else None

    async def _seat(self, entrant: Entrant, connection: Connection, width: int, height: int) -> None:
        who = entrant.pseudonym
        earlier, self._live[who] = self._live.get(who), connection
        self._left.pop(who, None)
        try:
            if earlier:
                earlier.dismiss(notices.REPLACED)
                await earlier.gone.wait()
            if not connection.dismissed:
                process = Process(self._study, entrant, connection.browser, self._relay, self._inherited)
                await connection.run(process, width, height, self._study.design.limits.dropout_minutes * 60)
        finally:
            connection.gone.set()
            if self._live[who] is connection:
                del self._live[who]
                if self._ended(who) is False:  # so that a reload does not lose them their place
                    self._left[who] = time.monotonic()

    async def _dismiss_all(self, app: web.Application) -> None:
        for connection in self._live.values():
            connection.dismiss(notices.RESTART)


class _Discreet(logging.Handler):
    """A library's messages may quote a request, with its link and ids. Only a fault's kind is told."""

    def __init__(self, report: Callable[[str], None]) -> None:
        super().__init__(logging.ERROR)
        self._report = report

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[0]:
            self._report(f"A request failed with {record.exc_info[0].__name__}.")


async def serve(
    study: Study,
    host: str,
    port: int,
    public_url: str | None,
    ready: Callable[[Admission], None],
    report: Callable[[str], None],
) -> None:
    """Until Ctrl+C or SIGTERM."""
    for name in ("aiohttp", "textual-serve"):
        logging.getLogger(name).handlers, logging.getLogger(name).propagate = [_Discreet(report)], False
    address(host, port, public_url)
    with inherited(study) as tied, _listen(host, port) as listener:
        admission, relay = (
            Admission(study, address(host, listener.getsockname()[1], public_url)),
            Relay(study, report),
        )
        runner = web.AppRunner(Server(study, admission, relay, tied).application(), access_log=None)
        await runner.setup()
        try:
            await relay.start()
            stop = asyncio.Event()
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
            await web.SockSite(runner, listener).start()
            ready(admission)
            await stop.wait()
        finally:
            await runner.cleanup()
            await relay.aclose()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Change --port or --host.") from None
