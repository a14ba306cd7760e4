"""Turning a view and an ask into chat messages. The wording lives in `templates/`."""

from __future__ import annotations

import contextlib
import hashlib
import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playground.errors import InputError
from playground.game.fields import Choice, Values
from playground.game.protocol import Ask, Seen, View
from playground.game.transcript import spoken
from playground.models.base import Message
from playground.pack import Rubric
from playground.prompting.schema import guide
from playground.text import listing

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(__file__).with_name("templates")


class Prompts:
    """The prompt templates. A file of the same name in `overrides` replaces the one that ships."""

    def __init__(self, overrides: Path | None = None) -> None:
        self._sources: dict[str, str] = {}
        self._paths: dict[str, Path] = {}
        for shipped in sorted(TEMPLATES.glob("*.txt")):
            own = overrides / shipped.name if overrides else shipped
            path = self._paths[shipped.stem] = own if own.is_file() else shipped
            try:
                self._sources[shipped.stem] = path.read_text("utf-8-sig")
            except (OSError, UnicodeError) as error:
                raise InputError(
                    f"{path} cannot be read ({error}). Save it as UTF-8, or delete it."
                ) from None
        self.version = hashlib.sha256(json.dumps(self._sources).encode()).hexdigest()[:8]

    def messages(self, view: View, ask: Ask) -> list[Message]:
        """A system message, then strictly alternating turns that start and end with the user's."""
        name = view.name(view.seat)
        others = listing([other for seat, other in view.names.items() if seat != view.seat], "and")
        briefs = [event for event in view.events if event.kind == "brief"]
        system = self._render(
            "system",
            name=name,
            others=others,
            briefs=briefs,
            guide=guide(ask.fields, "\n".join(brief.text for brief in briefs)),
            private=listing([f'"{field.name}"' for field in ask.fields if not field.audience]),
        )
        messages = [Message("system", system)]
        heard: list[str] = []
        for event in view.events:
            if event.seat == view.seat:
                messages.append(Message("user", "\n".join(heard) or "It is your turn."))
                messages.append(Message("assistant", json.dumps(event.values, ensure_ascii=False)))
                heard = []
            elif event.kind != "brief" and (line := _line(view, event)):
                heard.append(line)
        choices = [field for field in ask.fields if isinstance(field, Choice)]
        closed = [option for choice in choices for option in choice.options if option.closed]
        turn = self._render("turn", name=name, others=others, instruction=ask.instruction, closed=closed)
        return [*messages, Message("user", "\n".join([*heard, "", turn]).strip())]

    def rubric(self, rubric: Rubric) -> list[Message]:
        system = self._render("judge", instructions=rubric.instructions, guide=guide(rubric.fields))
        return [Message("system", system), Message("user", rubric.material)]

    def pinned(self, belief: Values) -> str:
        return self._render("pinned", belief=json.dumps(belief, ensure_ascii=False))

    def reask(self, reply: str, error: str) -> list[Message]:
        return [Message("assistant", reply), Message("user", self._render("reask", error=error))]

    def warm_up(self) -> None:
        """Load Jinja and compile a turn's templates, which would otherwise hold up the first move."""
        for template in ("system", "turn"):
            with contextlib.suppress(InputError):  # a mistake is reported when the template is used
                self._render(template)

    @cached_property
    def _jinja(self) -> Environment:
        from jinja2 import DictLoader, StrictUndefined
        from jinja2.sandbox import SandboxedEnvironment

        loader = DictLoader(self._sources)
        return SandboxedEnvironment(
            loader=loader, undefined=StrictUndefined, trim_blocks=True, auto_reload=False
        )

    def _render(self, template: str, **values: Any) -> str:
        from jinja2 import TemplateError

        try:
            return self._jinja.get_template(template).render(values).strip()
        except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError) as error:
            raise InputError(
                f"The prompt template {self._paths[template]} has a mistake: {error}. "
                f"It can use {listing(list(values), 'and')}. Correct it, or delete it."
            ) from None


def _line(view: View, event: Seen) -> str:
    if event.kind == "move":
        return spoken(view.name(event.seat), event.text, event.caption)
    return f"{event.title}: {event.text}" if event.title and event.text else event.text
