"""A game as one page that steps through its moves. It loads nothing, and runs only its own script."""

from __future__ import annotations

import base64
import hashlib
from typing import TYPE_CHECKING

from screens.web.html import draw_blocks, render
from sessions.play.playback import Beat, caption

if TYPE_CHECKING:
    from screens.replay.show import Show


def replay_page(show: Show) -> str:
    session, pack = show.session, show.pack
    said, turn = [], 0
    for event in session.events:
        turn += event.kind == "move"
        if (seen := event.seen_by(show.seat)) and seen.kind != "brief" and (seen.text or seen.caption):
            said.append((turn, seen))
    steps = []
    for at in range(show.length + 1):
        scenes = (show.scene(Beat(at), revealed) for revealed in (False, True))
        panels = [draw_blocks(pack.panel(scene.session, show.seat, scene.level)) for scene in scenes]
        steps.append((caption(session, at), *panels))
    script = render("replay.js")
    return str(
        render(
            "replay.html",
            show=show,
            view=session.view(show.seat),
            said=said,
            steps=steps,
            card=draw_blocks(pack.card(session)) if session.finished else "",
            script=script,
            digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
