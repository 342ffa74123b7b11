"""The report as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterator
from pathlib import Path

from tablee.lab.forms.findings import Findings, Section
from tablee.lab.forms.markup import Markup, tag
from tablee.lab.forms.plots import histogram, scale, whisker
from tablee.lab.report import Bin

_COLOURS = 5
_META = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'


def as_html(findings: Findings) -> str:
    words = findings.words
    style = Markup(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))
    parts = {
        words("crash.title"): [tag("p", line, class_="crash") for line in findings.crashes()],
        **{section.title: [_table(findings, section)] for section in findings.sections()},
        words("length.title"): list(_lengths(findings)),
        words("rules.title"): list(_rules(findings)),
    }
    body = tag(
        "main",
        tag("h1", findings.heading()),
        tag("p", findings.title(), class_="lead"),
        tag("p", findings.setting(), class_="note"),
        tag("p", f"{words('note.plot')} {findings.change_note()}", class_="note"),
        *(tag("section", tag("h2", title), *inside) for title, inside in parts.items() if inside),
    )
    head = tag("head", Markup(_META), tag("title", findings.title()), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang=words.language)}\n"


def _table(findings: Findings, section: Section) -> Markup:
    kinds = ("games", "rate", "interval", "change")
    texts = findings.headings()
    if not any(row.change for row in section.rows):
        texts[3:] = [""] * len(texts[3:])
    headings = (tag("th", text, class_=kind) for kind, text in zip(kinds, texts, strict=False))
    axis = tag("td", scale(lambda rate: findings.percent(rate, "0")), class_="plot")
    lines = []
    for row, above in zip(section.rows, [None, *section.rows], strict=False):
        goes_on = above is not None and above.label == row.label
        label = tag("span", row.label, class_="again" if goes_on else "")
        lines.append(
            tag(
                "tr",
                tag("th", label, " ", tag("em", findings.comparison.values[row.variant]), scope="row"),
                tag("td", whisker(row.share, section.even), class_="plot"),
                *(
                    tag("td", text, class_=kind)
                    for kind, text in zip(kinds, findings.cells(row), strict=False)
                ),
                class_=f"{_colour(row.variant)}{'' if goes_on else ' first'}",
            )
        )
    return tag("table", tag("thead", tag("tr", tag("td"), axis, *headings)), tag("tbody", *lines))


def _lengths(findings: Findings) -> Iterator[Markup]:
    def describe(each: Bin) -> str:
        return findings.words("length.bin", least=each.least, most=each.most, n=each.games)

    reports = findings.comparison.reports
    bins = [each for report in reports if report.length for each in report.length.histogram]
    for variant, report in enumerate(reports):
        if report.length:
            span = range(min(each.least for each in bins), max(each.most for each in bins) + 1)
            caption = findings.about(variant, findings.length(report))
            plot = histogram(report.length, span, caption, describe)
            yield tag("figure", tag("figcaption", caption), plot, class_=_colour(variant))


def _rules(findings: Findings) -> Iterator[Markup]:
    def item(number: str, after: str = "") -> Markup:
        return tag("li", tag("b", number), f" {findings.rule_titles[number]} ", tag("small", after))

    for variant, report in enumerate(findings.comparison.reports):
        if report.length:
            fired = sorted(report.rules.fired.items(), key=lambda each: each[1])
            rare = tag("ul", *(item(number, f"{games}/{report.games}") for number, games in fired))
            yield tag("p", findings.about(variant, findings.rules_verdict(report)))
            yield tag("ul", *map(item, report.rules.never_fired))
            yield tag("p", findings.rules_apart(report), class_="note")
            yield tag("details", tag("summary", findings.words("rules.rare")), rare)


def _colour(variant: int) -> str:
    return f"variant-{variant % _COLOURS}"
