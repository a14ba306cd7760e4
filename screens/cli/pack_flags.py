"""Reading `--KEY VALUE` as an option of the pack, so that no command has to know a pack's options."""

import difflib
import re
from typing import Any

from typer.core import TyperCommand

from playground.errors import InputError
from screens.cli.flags import PACK_FLAGS


class Command(TyperCommand):
    """If it takes `--option`, it hands the pack each flag with a value that is not one of its own."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        takes_value = self._flags(ctx)
        found = ctx.meta[PACK_FLAGS] = {}
        kept, rest = [], list(args)
        while rest and rest[0] != "--" and "--option" in takes_value:
            word = rest.pop(0)
            name, equals, value = word.partition("=")
            if name in takes_value or not re.fullmatch(r"--[A-Za-z][\w-]*", name):
                kept.append(word)
                if takes_value.get(word) and rest:
                    kept.append(rest.pop(0))
            elif equals or (rest and not rest[0].startswith("--")):
                found[name[2:].lower().replace("-", "_")] = _read(value if equals else rest.pop(0))
            else:
                kept.append(word)
        return super().parse_args(ctx, [*kept, *rest])

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            for key in ctx.meta[PACK_FLAGS]:
                close = difflib.get_close_matches(f"--{key}", self._flags(ctx), 1, 0.8)
                if close and f"'{key}'" in str(error):
                    raise InputError(f"{error}\nDid you mean the flag {close[0]}?") from None
            raise

    def _flags(self, ctx: Any) -> dict[str, bool]:
        """The command's own flags, and whether each takes a value."""
        return {
            name: not getattr(param, "is_flag", False)
            for param in self.get_params(ctx)
            for name in param.opts
            if name.startswith("-")
        }


def _read(text: str) -> int | str:
    """A whole number as one, and a single word in lower case. The pack's schema reads the rest."""
    text = text.strip()
    if re.fullmatch(r"[+-]?[0-9]{1,18}", text):
        return int(text)
    return text.lower() if text.isalpha() else text
