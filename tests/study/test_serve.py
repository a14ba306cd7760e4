import asyncio
import socket

import aiohttp
import psutil
import pytest

from playground.errors import InputError
from playground.models import Message, ModelError, Request
from screens.cli import main
from screens.study.serve.connection import LARGEST_MESSAGE, size
from screens.study.serve.entry import Admission, Refused, address
from screens.study.serve.relay import Line, Relay
from sessions.store import Store
from sessions.study import Study
from tests.server import FAULTS, Server
from tests.study.serving import Served, Visitor, write_study

KEY = "sk-a-key-that-stays-in-the-server"


@pytest.mark.parametrize(
    ("host", "given", "url"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:8000"),
        ("::1", None, "http://[::1]:8000"),
        ("0.0.0.0", " HTTPS://Study.Example.org:443/one/ ", "https://study.example.org/one"),
    ],
)
def test_the_address_is_spelt_as_a_browser_sends_it(host, given, url):
    assert address(host, 8000, given) == url


@pytest.mark.parametrize(
    "given", [None, "example.org", "https://a.example/?x=1", "https://a.example:x", "http://a b"]
)
def test_an_unusable_address_is_refused(given):
    with pytest.raises(InputError, match="--public-url"):
        address("0.0.0.0", 8000, given)


def test_a_screen_has_a_bounded_size():
    assert [size(10**9, -1), size("NaN", None), size("120", 40)] == [(300, 10), (80, 24), (120, 40)]


def test_links_are_stable_signed_and_store_nobody(tmp_path, capsys):
    file = write_study(tmp_path)
    assert main(["study", "links", str(file), "--count", "2"]) == 0
    assert main(["study", "links", str(file), "--count", "3"]) == 0
    tokens = [line.rpartition("/")[2] for line in capsys.readouterr().out.splitlines()]
    assert tokens[:2] == tokens[2:4] and len(set(tokens)) == 3
    study = Study.saved(Store(), "trial")
    admission = Admission(study, "")
    one, two = map(admission.by_personal_link, tokens[:2])
    assert admission.by_personal_link(tokens[0] + ").") == one != two
    assert admission.by_cookie(one.pseudonym, admission.cookie(one)) == one
    for wrong in (tokens[0][:-1], "2" + tokens[0][1:], "é", ""):
        with pytest.raises(Refused):
            admission.by_personal_link(wrong)
    with pytest.raises(Refused):
        admission.by_cookie(two.pseudonym, admission.cookie(one))
    assert not study.records.people() and not study.records.roster()


async def test_no_valid_link_no_process(tmp_path):
    with Served(write_study(tmp_path)) as served:
        secret = served.study_link.split("?")[0]
        for link, words in [
            (served.url, "open the link"),
            (served.link(1)[:-1], "open the link"),
            (secret[:-1] + "?PROLIFIC_PID=abc", "open the link"),
            (secret, "not been filled in"),
            (served.study_link, "not been filled in"),
        ]:
            async with Visitor(served, link) as visitor:
                assert visitor.status in (403, 404) and words in visitor.text
        async with Visitor(served, secret + "?PROLIFIC_PID=abc&SESSION_ID=1") as visitor:
            async with visitor.http.get(secret + "?prolific_pid=ABC", allow_redirects=False) as again:
                assert served.url + again.headers["Location"] == visitor.page
                assert (
                    "HttpOnly" in again.headers["Set-Cookie"]
                    and "SameSite=Lax" in again.headers["Set-Cookie"]
                )
                assert "default-src 'none'" in again.headers["Content-Security-Policy"]
            async with visitor.http.get(secret + "?PROLIFIC_PID=" + "abc" * 4000) as too_long:
                assert too_long.status == 400
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await visitor.connect(origin="http://elsewhere.example")
            visitor.http.cookie_jar.clear()
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await visitor.connect()
        assert not served.participants() and not served.study.records.roster()
    assert "abc" not in served.log.read_text() and secret[-32:] not in served.log.read_text()


async def test_one_process_a_person_and_polite_limits(tmp_path):
    with Served(write_study(tmp_path, limits={"at_once": 1, "people": 1})) as served:
        async with (
            Visitor(served, served.link(1)) as first,
            Visitor(served, served.link(1)) as reloaded,
            Visitor(served, served.link(2)) as other,
        ):
            await first.connect()
            await first.see("I agree")
            (old,) = served.participants()
            await other.connect()
            assert "Many people" in await other.closed()
            await reloaded.connect()
            await reloaded.click("I agree")
            assert "another window" in await first.closed()
            assert not old.is_running() and len(served.participants()) == 1
            await reloaded.see("Reach a good deal")

            for junk in ("{", "[]", '["stdin", 3]', '["resize", {"width": "x", "height": null}]'):
                await reloaded.socket.send_str(junk)
            for _ in range(3):
                await reloaded.socket.send_json(["blur", " " * (LARGEST_MESSAGE - 100)])
            assert "more than we can take" in await reloaded.closed()
            await first.connect()
            await first.socket.send_str("x" * (LARGEST_MESSAGE + 1))
            await first.closed()
            assert first.socket.close_code == 1009
        async with Visitor(served, served.link(3)) as late:
            assert "all the participants" in late.text


async def test_someone_idle_gives_up_their_process(tmp_path):
    with Served(write_study(tmp_path, limits={"dropout_minutes": 0.001})) as served:
        async with Visitor(served, served.link(1)) as visitor:
            await visitor.connect()
            assert "paused" in await visitor.closed()
            assert not served.participants()


async def test_a_participant_holds_no_key_and_ends_with_the_server(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("OTHERMINDS_API_KEY", KEY)
    with Server() as model, Served(file := write_study(tmp_path, model.spec)) as served:
        async with Visitor(served, served.link(1)) as visitor:
            await visitor.connect()
            await visitor.begin()
            await visitor.type("Hello there\r")
            await visitor.see("A made-up")
            assert model.requests[0].headers["authorization"] == f"Bearer {KEY}"
            (process,) = served.participants()
            assert KEY not in str(process.environ())
            if psutil.LINUX:  # LiteLLM brings in these compiled modules
                assert not [m for m in process.memory_maps() if "tiktoken" in m.path or "aiohttp" in m.path]
            assert await asyncio.to_thread(main, ["study", "serve", str(file), "--port", "0"]) == 2
            assert "already being served" in capsys.readouterr().err
            served.kill()
            served.start()  # which it cannot while any process of the last server is alive
            await visitor.connect()
            await visitor.see("Hello there")
    assert served.log.read_text() == ""


async def test_the_relay_serves_only_the_studys_models_within_its_budget(tmp_path):
    request, reports = Request((Message("user", "Hi"),)), []
    with Server() as model:
        file = write_study(tmp_path, model.spec, limits={"spend": 1}, price={"input": 1e6, "output": 0})
        relay = Relay(Study.open(file, Store()), reports.append)
        ours, theirs = socket.socketpair()
        serving, line = asyncio.create_task(relay.serve(ours)), Line(theirs)
        try:
            with pytest.raises(ModelError, match="no part of this study"):
                await line.open(f"other@{model.url}").complete(request)
            model.queue(FAULTS["429"])
            with pytest.raises(ModelError) as caught:
                await line.open(model.spec).complete(request)
            assert caught.value.fault == "rate_limit" and not relay.spent
            reply = await line.open(model.spec).complete(request)
            assert reply.text == "Hello." and reply.cost == reply.tokens_in and relay.spent
            with pytest.raises(ModelError, match=r"limits\.spend"):
                await line.open(model.spec).complete(request)
            assert len(model.requests) == 2 and "limits.spend" in reports[-1]
        finally:
            serving.cancel()
            await relay.aclose()
