"""From Enter to the first belief on screen, against the real `local:medium`, beside the last release."""

import sys
from pathlib import Path
from statistics import median

from benchmarks.harness import ROOT, Terminal, figure, released_source, scratch_home
from playground.models import Message, pending_download
from playground.models.spec import MEDIUM_REPO
from sessions.store import Store

MODEL = f"local:{MEDIUM_REPO}"
"""As both versions can name it."""
READING_SECONDS = 60
LINES = (
    "Hello. I like the machine, but money is tight.",
    "/offer price=3200 delivery=seller Would you take this?",
    "Why are you selling it?",
)


def first_belief(source: Path, line: str) -> tuple[float, list[Message]]:
    """The seconds that it took, and the prompt that was sent."""
    command = [sys.executable, "-m", "screens", "play", "side/espresso-machine", "--model", MODEL]
    with scratch_home(), Terminal(command, source) as terminal:
        terminal.wait_for("ype a reply")
        terminal.type(line)
        terminal.pause(READING_SECONDS)
        sent = terminal.type("\r")
        seconds = terminal.wait_for("Your stance", 600) - sent
        terminal.wait_for(" tok", 600)
        store = Store()
        game = store.load(store.games()[0].id)
        return seconds, game.messages(game.calls[0])


def main() -> None:
    if pending_download(MODEL):
        print("  Skipped. First run: otherminds doctor --download local:medium")
        return
    ratios = []
    with released_source() as release:
        for line in LINES:
            (before, old_prompt), (now, prompt) = first_belief(release, line), first_belief(ROOT, line)
            assert prompt == old_prompt, "the prompts differ, so the times cannot be compared"
            ratios.append(now / before)
            figure(line[:56], f"{now:.1f}/{before:.1f} s, {ratios[-1]:.2f}x")
    figure("Enter to the first belief, over the release's: median", f"{median(ratios):.2f}x", "0.33x")
