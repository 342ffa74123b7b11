"""The page's plots, as SVG. Widths are in percents, so a plot fits any screen and its text keeps its size."""

from collections.abc import Callable

from tablee.lab.forms.markup import Markup, tag
from tablee.lab.report import Bin, Length
from tablee.lab.shares import Share

TICKS = (0, 0.25, 0.5, 0.75, 1)
_BARS, _HEADROOM = 110, 18
"""A histogram's heights, in pixels."""


def _at(fraction: float) -> str:
    return f"{fraction:.2%}"


def _upright(fraction: float, kind: str) -> Markup:
    return tag("line", x1=_at(fraction), x2=_at(fraction), y1=0, y2="100%", class_=kind)


def scale(label: Callable[[float], str]) -> Markup:
    marks = (tag("text", label(tick), x=_at(tick), y=20) for tick in TICKS[::2])
    return tag("svg", *marks, height=28, aria_hidden="true")


def whisker(share: Share, even: float | None) -> Markup:
    """The cells beside it give the same figures to a screen reader."""
    low, high = share.interval
    return tag(
        "svg",
        *(_upright(tick, "grid") for tick in TICKS),
        _upright(even, "even") if even and even < 1 else "",
        tag("line", x1=_at(low), x2=_at(high), y1="50%", y2="50%", class_="interval"),
        tag("circle", cx=_at(share.rate), cy="50%", r=5),
        height=28,
        aria_hidden="true",
    )


def histogram(length: Length, span: range, label: str, describe: Callable[[Bin], str]) -> Markup:
    """The span of decisions is the same for every value of a sweep."""
    tallest, floor = max(each.games for each in length.histogram), _BARS + _HEADROOM

    def place(decisions: float) -> float:
        return (decisions - span.start) / len(span)

    def bar(each: Bin) -> Markup:
        height, width = round(_BARS * each.games / tallest, 1), (each.most + 1 - each.least) / len(span)
        size = {"y": round(floor - height, 1), "width": _at(width), "height": height}
        return tag("rect", tag("title", describe(each)), x=_at(place(each.least)), **size)

    peak = next(each for each in length.histogram if each.games == tallest)
    ticks = sorted({span.start + round(tick * len(span)) for tick in TICKS})
    return tag(
        "svg",
        *map(bar, length.histogram),
        tag("text", str(tallest), x=_at(place((peak.least + peak.most + 1) / 2)), y=_HEADROOM - 5),
        tag("line", x1=0, x2="100%", y1=floor, y2=floor, class_="axis"),
        *(tag("text", str(tick), x=_at(place(tick)), y=floor + 17) for tick in ticks),
        height=floor + 24,
        role="img",
        aria_label=label,
    )
