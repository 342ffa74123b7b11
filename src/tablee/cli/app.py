"""Parses the command line."""

from collections.abc import Callable, Sequence
from importlib.metadata import version

from cyclopts import App, CycloptsError, Parameter

from tablee.cli import backup, pack
from tablee.cli.key import key
from tablee.cli.listing import list_scenarios
from tablee.cli.output import Screen
from tablee.cli.serve import serve
from tablee.cli.setup import setup
from tablee.cli.simulate import simulate
from tablee.engine.errors import TableeError, unknown

COMMANDS: dict[str, Callable[..., int | None]] = {
    "serve": serve,
    "key": key,
    "list": list_scenarios,
    "setup": setup,
    "simulate": simulate,
}
GROUPS = {
    "pack": (pack.COMMANDS, "Export, check, install and remove packs of cards and scenarios."),
    "backup": (backup.COMMANDS, "Make, list and restore backups of all games. Alone, it makes one."),
}

app = App(
    name="tablee",
    help="A digital table for board games. Without a command, it serves the table.",
    version=lambda: version("tablee"),
    console=Screen(),
    default_parameter=Parameter(negative=()),
    print_error=False,
    exit_on_error=False,
    suppress_keyboard_interrupt=False,
    result_action="return_value",
)
app.default(serve)
for name, function in COMMANDS.items():
    app.command(function, name=name)
for name, (group, about) in GROUPS.items():
    app.command(App(name=name, help=about))
    for verb, function in group.items():
        app[name].command(function, name=verb)
app["backup"].default(backup.make)


def run(arguments: Sequence[str]) -> int:
    _check_command(arguments, [*COMMANDS, *GROUPS])
    names_a_file = "backup" in arguments[:1] and not "".join(arguments[1:2]).isalpha()
    if arguments and arguments[0] in GROUPS and not names_a_file:
        _check_command(arguments[1:], list(GROUPS[arguments[0]][0]))
    try:
        return app(arguments) or 0
    except CycloptsError as error:
        command = " ".join(["tablee", *(error.command_chain or ())])
        raise TableeError(f"{error}\nSee `{command} --help`.") from None


def _check_command(arguments: Sequence[str], known: Sequence[str]) -> None:
    if arguments and not arguments[0].startswith("-") and arguments[0] not in known:
        raise unknown("command", arguments[0], known)
