"""A language model in a seat."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from playground.game.fields import Values, in_model_words
from playground.game.protocol import Ask, Move, View
from playground.models.base import Exchange
from playground.prompting.caller import Caller, Watcher


@dataclass(frozen=True)
class ModelPlayer:
    caller: Caller
    log: Callable[[Exchange], None]
    watcher: Watcher | None = None
    """With one, the reply is streamed."""

    async def act(self, view: View, ask: Ask) -> Move:
        prompts = self.caller.prompts
        messages, prose = prompts.messages(view, ask), prompts.wants_prose(ask)
        return Move(await self.caller.answer(messages, ask.fields, self.log, self.watcher, prose))


@dataclass(frozen=True)
class PinnedPlayer:
    """A model that is handed its belief, and chooses only its move and its words."""

    player: ModelPlayer
    belief: Values

    async def act(self, view: View, ask: Ask) -> Move:
        prompts = self.player.caller.prompts
        ask = prompts.worded(ask)
        instruction = f"{ask.instruction}\n{prompts.pinned(in_model_words(ask.fields, self.belief))}".strip()
        fields = tuple(field for field in ask.fields if field.role == "move")
        move = await self.player.act(view, replace(ask, fields=fields, instruction=instruction))
        return Move({**self.belief, **move.values}, edited=True)
