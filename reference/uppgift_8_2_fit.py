"""The fit and the plot of uppgift_8_2.md. Run as `python -m reference.uppgift_8_2_fit`."""

from collections.abc import Iterator, Mapping
from math import exp, factorial, log, log10
from pathlib import Path
from statistics import linear_regression
from typing import NamedTuple

from reference.uppgift_8_2 import count_calls

SIZES = range(1, 13)
FITTED_SIZES = range(6, 13)
"""Smaller boards have not settled into the trend."""
LEFT, RIGHT, TOP, BOTTOM = 70, 570, 40, 355
DECADES = 9


class Fit(NamedTuple):
    """T(n) ≈ scale · n! / baseⁿ"""

    scale: float
    base: float

    def estimate(self, n: int) -> float:
        return self.scale * factorial(n) / self.base**n

    def __str__(self) -> str:
        return f"{self.scale:.1f} · n! / {self.base:.2f}ⁿ"


def fit(calls: Mapping[int, int]) -> Fit:
    """Least squares on ln(T(n) / n!), which is close to a straight line."""
    ratios = [log(calls[n] / factorial(n)) for n in FITTED_SIZES]
    slope, intercept = linear_regression(FITTED_SIZES, ratios)
    return Fit(exp(intercept), exp(-slope))


def table(calls: Mapping[int, int]) -> Iterator[str]:
    fitted = fit(calls)
    yield "| n | T(n) | estimate | error | n! / T(n) |"
    yield "|--:|--:|--:|--:|--:|"
    for n in FITTED_SIZES:
        estimate = fitted.estimate(n)
        error, ratio = estimate / calls[n] - 1, factorial(n) / calls[n]
        yield f"| {n} | {calls[n]:,} | {estimate:,.0f} | {error:+.0%} | {ratio:.0f} |"


def _x(n: float) -> int:
    return round(LEFT + (n - SIZES[0]) / (SIZES[-1] - SIZES[0]) * (RIGHT - LEFT))


def _y(value: float) -> int:
    return round(BOTTOM - log10(value) / DECADES * (BOTTOM - TOP))


def _text(x: int, y: int, text: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def _curve(values: Mapping[int, float], colour: str) -> str:
    points = " ".join(f"{_x(n)},{_y(value)}" for n, value in values.items())
    return f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'


def plot(calls: Mapping[int, int]) -> Iterator[str]:
    fitted = fit(calls)
    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 405" font-family="sans-serif">'
    yield '<rect width="600" height="405" fill="white"/><g font-size="13">'
    yield _text(_x(6.5), 22, "Calls of AddQueen, on a logarithmic scale")
    for decade in range(DECADES + 1):
        y = _y(10**decade)
        yield f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>'
        yield _text(LEFT - 14, y + 4, f"10{'⁰¹²³⁴⁵⁶⁷⁸⁹'[decade]}", "end")
    yield from (_text(_x(n), BOTTOM + 22, n) for n in SIZES)
    yield _text(_x(6.5), BOTTOM + 42, "n")
    yield _curve({n: factorial(n) for n in SIZES}, "#b45309")
    yield _curve({n: fitted.estimate(n) for n in FITTED_SIZES}, "#1d4ed8")
    yield from (f'<circle cx="{_x(n)}" cy="{_y(calls[n])}" r="4" fill="#222"/>' for n in SIZES)
    yield _text(_x(9.5), _y(2e6), "n!", "end", "#b45309")
    yield _text(_x(9), _y(200), "● T(n), counted", "start")
    yield _text(_x(9), _y(20), f"— {fitted}", "start", "#1d4ed8")
    yield "</g></svg>\n"


def main() -> None:
    calls = {n: count_calls(n) for n in SIZES}
    print(f"T(n) ≈ {fit(calls)}", *table(calls), sep="\n")
    Path(__file__).with_name("uppgift_8_2.svg").write_text("\n".join(plot(calls)), "utf-8")


if __name__ == "__main__":
    main()
