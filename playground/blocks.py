"""The public path of the display blocks."""

from playground.pack.blocks import *  # noqa: F403
