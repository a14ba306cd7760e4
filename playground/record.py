"""Where a pack that was written for version 0.1 finds `Rating` and `Event`."""

from playground.game.record import *  # noqa: F403
