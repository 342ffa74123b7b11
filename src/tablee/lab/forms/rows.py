"""The report as one long table, a figure on each row, which a spreadsheet can filter or pivot."""

import csv
from collections.abc import Iterator
from io import StringIO

from tablee.lab.forms.findings import Findings
from tablee.lab.report import Difference, Report
from tablee.lab.shares import Change, Share

COLUMNS = ("variant", "measure", "name", "count", "total", "value", "low", "high")


def as_csv(findings: Findings) -> str:
    comparison, text = findings.comparison, StringIO()
    rows: list[tuple[object, ...]] = []
    for value, report in zip(comparison.values, comparison.reports, strict=True):
        rows += [(value, *row) for row in _figures(report)]
    for difference in comparison.differences:
        rows += [(difference.value, *row) for row in _changes(difference, comparison.reports[0])]
    csv.writer(text).writerows([COLUMNS, *((*row, *[""] * (len(COLUMNS) - len(row))) for row in rows)])
    return text.getvalue()


def _figures(report: Report) -> Iterator[tuple[object, ...]]:
    def row(measure: str, name: object, share: Share) -> tuple[object, ...]:
        return measure, name, share.count, share.total, share.rate, *share.interval

    yield "run", "scenario", "", "", report.scenario
    yield "run", "pack", "", "", report.pack
    yield "run", "seed", "", "", report.seed
    yield from (("option", name, "", "", value) for name, value in report.options.items())
    yield from (row("bot", each.name, each.wins) for each in report.bots)
    yield from (row("seat", each.seat, each.wins) for each in report.seats)
    yield from (row("faction", each.name, each.wins) for each in report.factions)
    yield row("draws", "", report.draws)
    yield row("crashes", "", Share.of(len(report.crashes), report.games))
    yield from (row("ending", each.name, each.games) for each in report.endings)
    if report.length:
        for name in ("least", "median", "mean", "most"):
            yield "length", name, "", "", getattr(report.length, name)
    for number, games in (report.rules.fired | dict.fromkeys(report.rules.never_fired, 0)).items():
        yield row("rule", number, Share.of(games, report.games))


def _changes(difference: Difference, first: Report) -> Iterator[tuple[object, ...]]:
    def row(measure: str, name: object, change: Change) -> tuple[object, ...]:
        return (
            f"{measure}_change",
            name,
            change.gained - change.lost,
            first.games,
            change.rate,
            *change.interval,
        )

    yield from (row("bot", bot.name, each) for bot, each in zip(first.bots, difference.bots, strict=True))
    yield from (row("seat", seat, each) for seat, each in enumerate(difference.seats))
    yield row("draws", "", difference.draws)
