"""Rendering templates that may be a stranger's. They can reach no file or code, and cannot loop for long."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateError, meta, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

MOST_STEPS = 100_000
MOST_CHARACTERS = 4_000_000
_FAULTS = (TemplateError, TypeError, ValueError, LookupError, ArithmeticError, RecursionError, MemoryError)


class Mistake(Exception):
    """What is wrong with a template."""


class _CountingLoops(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for loop in list(node.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "counted", [], [], None, None, environment=self.environment)
        super().visit_Template(node, frame)


class Sandbox(SandboxedEnvironment):
    code_generator_class = _CountingLoops
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, sources: Mapping[str, str]) -> None:
        super().__init__(
            loader=DictLoader(sources), undefined=StrictUndefined, trim_blocks=True, auto_reload=False
        )
        self._sources, self._steps = sources, 0
        self.filters["counted"] = self._counted

    def text(self, template: str, values: Mapping[str, Any]) -> str:
        self._steps, pieces, length = 0, [], 0
        try:
            for piece in self.get_template(template).generate(values):
                length += len(piece)
                if length > MOST_CHARACTERS:
                    raise SecurityError(f"it comes to more than {MOST_CHARACTERS:,} characters")
                pieces.append(piece)
        except _FAULTS as error:
            raise Mistake(_in_words(error)) from None
        return "".join(pieces).strip()

    def variables(self, template: str) -> set[str]:
        """The names that a template expects to be given."""
        try:
            return meta.find_undeclared_variables(self.parse(self._sources[template]))
        except _FAULTS as error:
            raise Mistake(_in_words(error)) from None

    def call(self, context: Context, called: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._step()
        return super().call(context, called, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(each) if hasattr(each, "__len__") else abs(each) for each in (left, right)]
        size = sizes[0] * sizes[1] if operator == "*" else float(sizes[0]) ** sizes[1]
        if size > MOST_CHARACTERS:
            raise SecurityError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)

    def _counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise SecurityError(f"it takes more than {MOST_STEPS:,} steps")


def _in_words(error: BaseException) -> str:
    line = getattr(error, "lineno", None)
    return (
        f"{str(error).splitlines()[0].rstrip('.')} (line {line})" if line else str(error) or "it is too large"
    )
