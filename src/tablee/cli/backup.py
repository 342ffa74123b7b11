"""`tablee backup`. The store is imported late: it takes longer to load than other commands take to run."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from rich.filesize import decimal
from rich.table import Table

from tablee.cli.output import Screen, plain_table, print_json, words_in
from tablee.engine.errors import TableeError
from tablee.kit.words import Language, Words

if TYPE_CHECKING:
    from tablee.server.store.backups.file import Manifest
    from tablee.server.store.backups.restoring import Item

COUNTS = ("tables", "sittings", "packs")
MOST_NAMED = 20


def make(
    file: Path | None = None,
    /,
    *,
    replace: bool = False,
    data: Path | None = None,
    database: str | None = None,
    lang: Language | None = None,
    json: bool = False,
) -> None:
    """Write every game and installed pack to one file. The server may be running.

    Args:
        file: Where to write it, or a folder for it, instead of backups/ in the data folder.
        replace: Write over that file if it exists.
        data: The server's folder, if it is given one.
        database: The server's database, if it is given one.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    from tablee.server.store.backups.file import read_manifest
    from tablee.server.store.backups.making import make_backup
    from tablee.server.store.locating import locate

    words, file = words_in(lang), file and file.expanduser().absolute()
    if file and file.exists() and not file.is_dir():
        if not replace:
            raise TableeError(words("pack.file_exists", path=file))
        # A slip of the keyboard must not write over the database itself.
        read_manifest(file)
    path = make_backup(locate(data, database), "manual", file)
    manifest = read_manifest(path)
    if json:
        print_json(_entry(path, manifest))
    else:
        counts = _counts(words, {kind: getattr(manifest, kind) for kind in COUNTS})
        Screen().print(words("backup.made", path=path, counts=counts), soft_wrap=True)


def list_backups(
    file: Path | None = None, /, *, data: Path | None = None, lang: Language | None = None, json: bool = False
) -> None:
    """List the backups in the data folder, or check one and list its games.

    Args:
        file: A backup's path, or its name in that list.
        data: The server's folder, if it is given one.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    from tablee.server.store.backups import keeping, making, restoring
    from tablee.server.store.locating import locate

    words, screen, database = words_in(lang), Screen(), locate(data)
    folder = making.backups_folder(database)
    if file:
        games = restoring.games_in(_found(file, folder))
        if json:
            print_json(games)
        else:
            screen.print(_games(words, games), words("backup.sound"))
        return
    backups = keeping.list_backups(database)
    if json:
        print_json([_entry(path, each) for path, each in backups.items()])
        return
    screen.print(words("backup.folder" if backups else "backup.none", path=folder), soft_wrap=True)
    for path, each in backups.items():
        if isinstance(each, TableeError):
            screen.print(str(each), soft_wrap=True)
        else:
            counts = _counts(words, {kind: getattr(each, kind) for kind in COUNTS})
            screen.print(f"{path.name}  {decimal(path.stat().st_size):>8}  {counts}", soft_wrap=True)


def restore(
    file: Path,
    /,
    *,
    replace: bool = False,
    only: list[str] | None = None,
    data: Path | None = None,
    database: str | None = None,
    lang: Language | None = None,
    json: bool = False,
) -> None:
    """Bring back the games and packs that are missing. It deletes nothing, and the server may be running.

    Args:
        file: A backup's path, or its name in `tablee backup list`.
        replace: Also take back those that have changed since. A backup of them is made first.
        only: The id of a game to restore, instead of everything. May be repeated.
        data: The server's folder, if it is given one.
        database: The server's database, if it is given one.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    from tablee.server.store.backups.handover import order_restore
    from tablee.server.store.backups.making import backups_folder
    from tablee.server.store.backups.restoring import Order
    from tablee.server.store.locating import locate

    words, screen, target = words_in(lang), Screen(), locate(data, database)
    done = order_restore(target, Order(str(_found(file, backups_folder(target))), replace, tuple(only or ())))
    if json:
        print_json(dict(done.fates.items(), previous=done.previous))
        return
    for fate, items in done.fates.items():
        if items or (fate == "added" and not done.fates["replaced"]):
            counts = _counts(words, Counter(item.kind for item in items))
            screen.print(words(f"backup.{fate}", counts=counts), soft_wrap=True)
        if fate in ("replaced", "kept") and (games := [each for each in items if each.scenario]):
            screen.print(_games(words, games[:MOST_NAMED]))
    if done.fates["kept"]:
        screen.print(words("backup.how_to_replace"), soft_wrap=True)
    if done.previous:
        screen.print(words("backup.previous", path=done.previous), soft_wrap=True)


COMMANDS: dict[str, Callable[..., int | None]] = {"make": make, "list": list_backups, "restore": restore}


def _found(file: Path, folder: Path) -> Path:
    given = file.expanduser().absolute()
    return folder / file if not given.exists() and (folder / file).exists() else given


def _entry(path: Path, manifest: "Manifest | TableeError") -> dict[str, object]:
    if isinstance(manifest, TableeError):
        return {"file": str(path), "fault": str(manifest)}
    shown = {name: getattr(manifest, name) for name in ("made_at", "reason", "database", *COUNTS)}
    return {"file": str(path), "bytes": path.stat().st_size, **shown}


def _counts(words: Words, counts: dict[str, int]) -> str:
    named = [words(f"backup.count.{kind}", n=n) for kind, n in counts.items() if n]
    return ", ".join(named) or words("backup.nothing")


def _games(words: Words, games: list["Item"]) -> Table:
    table = plain_table(*(words(f"backup.{key}") for key in ("id", "scenario", "name", "played")))
    table.columns[0].no_wrap = True
    for each in games:
        played = datetime.fromisoformat(each.updated_at).astimezone()
        table.add_row(each.id, each.scenario, each.name, f"{played:%Y-%m-%d %H:%M}")
    return table
