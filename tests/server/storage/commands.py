"""`tablee backup`, as the owner of a site runs it."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path

from tablee.cli import main


def tablee(*arguments):
    """The status, the output and the error output."""
    out, errors = TextIOWrapper(BytesIO(), "utf-8"), StringIO()
    with redirect_stdout(out), redirect_stderr(errors):
        status = main(list(map(str, arguments)))
    return status, out.buffer.getvalue().decode(), errors.getvalue()


def place(site):
    return ["--data", site.folder, *(["--database", site.database_url] if site.database_url else [])]


def answer(*arguments):
    status, out, errors = tablee(*arguments, "--json")
    assert status == 0, errors
    return json.loads(out)


def back_up(site):
    return Path(answer("backup", *place(site))["file"])


def restore(site, file, *flags):
    """The ids of what met each fate, and the backup of what was replaced."""
    done = answer("backup", "restore", file, *flags, *place(site))
    previous = done.pop("previous")
    return {fate: {item["id"] for item in items} for fate, items in done.items()} | {"previous": previous}


def refusal(*arguments):
    status, _, errors = tablee("backup", *arguments)
    assert status == 2
    return errors
