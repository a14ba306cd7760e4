"""The shared page, in a real browser, driven over its debugging pipe."""

import json
import os
import shutil
import subprocess
from itertools import count

import pytest

from screens.cli import main
from tests.replay.games import HOSTILE, saved

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-pipe"
)


class Browser:
    def __init__(self, process):
        self.process, self.events, self._ids, self._tab = process, [], count(1), {}
        target = self.call("Target.createTarget", url="about:blank")
        self._tab = self.call("Target.attachToTarget", flatten=True, **target)

    def read(self):
        data = bytearray()
        while (byte := self.process.stdout.read(1)) != b"\0":
            assert byte, "Chromium has gone"
            data += byte
        self.events.append(json.loads(data))
        return self.events[-1]

    def call(self, method, **params):
        asked = {"id": next(self._ids), "method": method, "params": params, **self._tab}
        self.process.stdin.write(json.dumps(asked).encode() + b"\0")
        self.process.stdin.flush()
        return next(reply for reply in iter(self.read, None) if reply.get("id") == asked["id"])["result"]

    def value(self, expression):
        return self.call("Runtime.evaluate", expression=expression)["result"].get("value")

    def press(self, *keys):
        for key in keys:
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key)
        return self.value("document.body.innerText")

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]


@pytest.fixture
def browser(tmp_path):
    flags = [*FLAGS.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", CHROMIUM, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process)
        finally:
            process.terminate()


def test_the_page_steps_reveals_and_loads_nothing(browser, tmp_path):
    assert main(["share", saved("oud", speech=HOSTILE).id, "game.html"]) == 0
    address = (tmp_path / "game.html").as_uri()
    for domain in ("Page", "Network", "Runtime", "Log"):
        browser.call(f"{domain}.enable")
    browser.call("Page.navigate", url=address)
    while browser.value("location.protocol + document.readyState") != "file:complete":
        pass

    assert "move 0/8" in browser.press() and "dry air" not in browser.press()
    text = browser.press("ArrowRight", "ArrowRight")
    assert "dry air" in text and "0.75" in text and "innocent reading" in text
    assert "her face" not in text and "▲" not in text
    assert '</script><img src=x onerror="window.hacked=1">' in text
    assert "▲ A: She has no idea" in browser.press("t")
    assert "0.92" in browser.press("End")
    assert browser.value("window.hacked") is None and browser.value("document.images.length") == 0
    asked = {request["request"]["url"] for request in browser.seen("Network.requestWillBeSent")}
    assert asked - {"data:,"} == {address}
    assert browser.seen("Runtime.exceptionThrown") == browser.seen("Log.entryAdded") == []
