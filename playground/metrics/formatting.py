"""Values and their intervals as text."""

from playground.metrics.aggregates import Estimate

NO_VALUE = "–"


def format_number(value: float | None, places: int = 3, signed: bool = False) -> str:
    """What rounds to zero has no sign."""
    if value is None:
        return NO_VALUE
    sign = "+" if signed and round(value, places) else ""
    return f"{value:{sign}z.{places}f}"


def format_counts(numerator: float | None, denominator: float | None) -> str:
    """Such as ` (3/8)`, to follow a rate. A ratio of other sums than counts has nothing to show."""
    if numerator is None or not denominator or numerator % 1 or denominator % 1:
        return ""
    return f" ({numerator:.10g}/{denominator:.10g})"


def format_p(p: float | None) -> str:
    return NO_VALUE if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def format_interval(estimate: Estimate, places: int = 3, signed: bool = False) -> str:
    if estimate.low is None:
        return NO_VALUE
    return f"[{format_number(estimate.low, places, signed)}, {format_number(estimate.high, places, signed)}]"


def format_estimate(estimate: Estimate, places: int = 3, signed: bool = False, unit: str = "") -> str:
    """Such as `0.250 [0.100, 0.400]`. With no interval it is the value alone, and with no value a dash."""
    if estimate.value is None:
        return NO_VALUE
    value = format_number(estimate.value, places, signed) + unit
    return value if estimate.low is None else f"{value} {format_interval(estimate, places, signed)}"
