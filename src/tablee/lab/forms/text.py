"""The report for a terminal. It does not follow the terminal's width, so that runs can be compared."""

from collections.abc import Iterator
from textwrap import fill

from tablee.lab.forms.findings import Findings

WIDTH = 100


def as_text(findings: Findings) -> str:
    reports = list(enumerate(findings.comparison.reports))
    paragraphs = [
        [findings.title(), findings.setting()],
        list(_table(findings)),
        [findings.change_note()],
        [findings.about(variant, findings.length(report)) for variant, report in reports if report.length],
        *(_rules(findings, variant) for variant, report in reports if report.length),
        findings.crashes(),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if any(lines)) + "\n"


def _table(findings: Findings) -> Iterator[str]:
    values = findings.comparison.values
    lines = [["", findings.comparison.sweep, *findings.headings()]]
    for section in findings.sections():
        lines += [[], [section.title]]
        for row, above in zip(section.rows, [None, *section.rows], strict=False):
            label = "" if above and above.label == row.label else row.label
            lines.append([f"  {label}", values[row.variant], *findings.cells(row)])
    widths = [
        max(map(len, column)) for column in zip(*(each for each in lines if len(each) > 1), strict=True)
    ]
    for line in lines:
        cells = (
            cell.ljust(width) if column < 2 else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(line, widths, strict=False))
            if width
        )
        yield "  ".join(cells).rstrip()


def _rules(findings: Findings, variant: int) -> list[str]:
    report = findings.comparison.reports[variant]
    # No-break spaces keep each rule on one line.
    never = [f"{n} {findings.rule_titles[n]}".replace(" ", "\N{NBSP}") for n in report.rules.never_fired]
    listed = fill(
        "\N{NBSP}· ".join(never), WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
    )
    verdict = findings.about(variant, findings.rules_verdict(report))
    return [verdict, *listed.replace("\N{NBSP}", " ").splitlines(), fill(findings.rules_apart(report), WIDTH)]
