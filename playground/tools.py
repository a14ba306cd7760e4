"""Where a pack that was written for version 0.1 finds the types of its tools, under their names then."""

from playground.pack import tools
from playground.pack.tools import *  # noqa: F403

Bench, Job, Order, Proof = tools.Workshop, tools.ToolWork, tools.ToolRequest, tools.DraftReview
