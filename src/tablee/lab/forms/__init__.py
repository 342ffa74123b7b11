"""A report as text, JSON, CSV or a page."""

from collections.abc import Callable

import msgspec

from tablee.lab.forms.findings import Findings
from tablee.lab.forms.page import as_html
from tablee.lab.forms.rows import as_csv
from tablee.lab.forms.text import as_text


def as_json(findings: Findings) -> str:
    comparison = findings.comparison
    encoded = msgspec.json.encode(comparison if comparison.sweep else comparison.reports[0])
    return f"{msgspec.json.format(encoded).decode()}\n"


FORMS: dict[str, Callable[[Findings], str]] = {
    ".txt": as_text,
    ".json": as_json,
    ".csv": as_csv,
    ".html": as_html,
}
