import asyncio

import pytest

from playground.models import ModelError
from screens.widgets.download import DownloadScreen
from tests.screens.home_support import (
    ask,
    fix_embedded,
    fix_library,
    make_app,
    put_small_model,
    settle,
    shown,
)


class Transfer:
    """Stands in for the hub: gets half way, then waits to be let go."""

    def __init__(self):
        self.asked, self.failing = [], set()
        self.go, self.ended = asyncio.Event(), asyncio.Event()

    async def __call__(self, spec, on_progress):
        self.asked.append(spec)
        if spec in self.failing:
            raise ModelError("setup", "Cannot download it: the hub said [/403].")
        on_progress(1_200_000_000, 2_500_000_000)
        try:
            await self.go.wait()
        finally:
            self.ended.set()


@pytest.fixture(autouse=True)
def transfer(monkeypatch):
    fix_library(monkeypatch)
    fix_embedded(monkeypatch, "/models")
    monkeypatch.setattr("screens.widgets.download.download", transfer := Transfer())
    return transfer


async def test_it_asks_first_then_shows_progress(transfer):
    app = make_app()
    async with app.run_test() as pilot:
        answers = await ask(pilot, DownloadScreen("local"))
        assert all(fact in shown(app, "#what") for fact in ("Qwen3-4B", "2.5 GB", "/models"))
        assert transfer.asked == []
        await pilot.press("enter", "enter")
        assert (shown(app, "#state"), transfer.asked) == ("1.2 GB of 2.5 GB", ["local"])
        transfer.go.set()
        await settle(pilot)
    assert answers == ["local"]


async def test_cancelling_stops_the_transfer(transfer):
    async with make_app().run_test() as pilot:
        answers = await ask(pilot, DownloadScreen("local"))
        await pilot.press("enter")
        await pilot.click("#cancel")
        await asyncio.wait_for(transfer.ended.wait(), 30)
    assert answers == [None]


async def test_a_smaller_model_is_offered_and_asked_about_but_never_swapped_in(transfer):
    transfer.failing.add("local")
    transfer.go.set()
    app = make_app()
    async with app.run_test() as pilot:
        answers = await ask(pilot, DownloadScreen("local"))
        await pilot.press("enter")
        await settle(pilot)
        assert "[/403]" in shown(app, "#state")
        await pilot.click("#smaller")
        assert ("6.2 GB" in shown(app, "#what"), transfer.asked, answers) == (True, ["local"], [])
        await pilot.press("enter")
        await settle(pilot)
    assert answers == ["local:medium"]


async def test_a_model_on_disk_needs_no_question(transfer, monkeypatch, tmp_path):
    fix_embedded(monkeypatch, tmp_path)
    put_small_model(tmp_path)
    async with make_app().run_test() as pilot:
        answers = await ask(pilot, DownloadScreen("local:small"))
        await settle(pilot)
    assert (answers, transfer.asked) == (["local:small"], [])


async def test_nothing_is_fetched_that_could_not_run(transfer, monkeypatch):
    fix_embedded(monkeypatch, "/models", available=False)
    app = make_app()
    async with app.run_test() as pilot:
        answers = await ask(pilot, DownloadScreen("local"))
        assert "mistralrs" in shown(app, "#state")
        await pilot.press("enter")
    assert (answers, transfer.asked) == ([None], [])


@pytest.mark.parametrize("stage", ["asking", "running", "failed"])
def test_download_snapshot(snap_compare, transfer, stage):
    transfer.failing = {"local"} if stage == "failed" else set()

    async def show(pilot):
        await ask(pilot, DownloadScreen("local"))
        if stage != "asking":
            await pilot.press("enter")
        await pilot.pause()

    assert snap_compare(make_app(), terminal_size=(80, 24), run_before=show)
