"""The public path of the fields."""

from playground.game.fields import *  # noqa: F403
