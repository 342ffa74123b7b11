"""`tablee pack`."""

from collections.abc import Callable
from pathlib import Path

from tablee.cli import BAD_INPUT
from tablee.cli.output import Screen, plain_table, print_json, words_in
from tablee.engine.errors import TableeError
from tablee.games import installed
from tablee.kit.spelling import nearest
from tablee.kit.words import Language, Words
from tablee.packs import (
    Edition,
    Library,
    NoSuchPackError,
    PackError,
    PackExistsError,
    builtin,
    csv_files,
    problems,
    read,
    write,
)

CHANGES = ("added", "changed", "removed")
MOST_IDS = 12


def export(
    game: str,
    file: Path,
    /,
    *,
    replace: bool = False,
    data: Path | None = None,
    lang: Language | None = None,
) -> None:
    """Write a whole pack, to edit in a spreadsheet.

    Args:
        game: A game's id, such as kingdom-rush, or the name of an installed pack.
        file: A workbook (.xlsx), a zip of CSV files (.zip), or a folder for them.
        replace: Write over files that exist.
        data: The folder of installed packs and saved games, instead of your user's data folder.
        lang: The language of the sheets and of the output, instead of the terminal's.
    """
    words = words_in(lang)
    files = _files(_to_export(game, Library(data), words), file.expanduser(), words)
    try:
        # Sheets in the other language would be read along with these.
        there = (path for path in (*files, *file.expanduser().glob("*.csv")) if path.exists())
        if not replace and (taken := next(there, None)):
            raise TableeError(words("pack.file_exists", path=taken))
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise TableeError(
            words("pack.not_written", path=error.filename or file, cause=error.strerror)
        ) from None
    Screen().print(words("pack.exported", path=file), soft_wrap=True)


def check(file: Path, /, *, game: str | None = None, lang: Language | None = None, json: bool = False) -> int:
    """Tell all that is wrong with a pack's file, and what it would change.

    Args:
        file: A workbook, a folder or a zip of CSV files, or one CSV file.
        game: The id of its game, if its sheets do not tell.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    words = words_in(lang)
    try:
        edition = read(file.expanduser(), words.language, game=game)
    except PackError as error:
        return _refuse(error, json=json)
    _report(edition, words, words("pack.sound", path=file), json=json)
    return 0


def install(
    file: Path,
    /,
    *,
    name: str | None = None,
    game: str | None = None,
    replace: bool = False,
    data: Path | None = None,
    lang: Language | None = None,
    json: bool = False,
) -> int:
    """Check a pack's file, have bots try it, and install it.

    Args:
        file: A workbook, a folder or a zip of CSV files, or one CSV file.
        name: What to call the pack, instead of the file's name.
        game: The id of its game, if its sheets do not tell.
        replace: Replace the installed pack of that name.
        data: The folder of installed packs and saved games, instead of your user's data folder.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    words = words_in(lang)
    try:
        edition = read(file.expanduser(), words.language, name=name, game=game)
        games = Library(data).install(edition, words.language, replace=replace)
    except PackError as error:
        return _refuse(error, json=json)
    except PackExistsError:
        raise TableeError(words("pack.name_taken", name=edition.name)) from None
    _report(edition, words, words("pack.installed", name=edition.name, n=games), json=json, games=games)
    return 0


def list_packs(*, data: Path | None = None, lang: Language | None = None, json: bool = False) -> None:
    """List the installed packs.

    Args:
        data: The folder of installed packs and saved games, instead of your user's data folder.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    words, screen = words_in(lang), Screen()
    listings = Library(data).list(words.language)
    if json:
        print_json(listings)
    elif not listings:
        screen.print(words("pack.none"))
    else:
        table = plain_table(*(words(f"pack.{key}") for key in ("name", "game", *CHANGES, "scenarios")))
        for column in table.columns:
            column.overflow = "fold"
        for each in listings:
            counts = ("" if each.fault else str(getattr(each, change)) for change in CHANGES)
            table.add_row(each.name, each.game, *counts, "\n".join(each.scenarios))
        screen.print(table, *(each.fault for each in listings if each.fault), sep="\n")


def remove(name: str, /, *, data: Path | None = None, lang: Language | None = None) -> None:
    """Remove an installed pack. Games that began with it keep it.

    Args:
        name: A name from `tablee pack list`.
        data: The folder of installed packs and saved games, instead of your user's data folder.
        lang: The language of the output, instead of the terminal's.
    """
    words = words_in(lang)
    Library(data).remove(name, words.language)
    Screen().print(words("pack.gone", name=name), soft_wrap=True)


COMMANDS: dict[str, Callable[..., int | None]] = {
    "export": export,
    "check": check,
    "import": install,
    "list": list_packs,
    "remove": remove,
}


def _to_export(wanted: str, library: Library, words: Words) -> Edition:
    if wanted in installed():
        return builtin(wanted)
    try:
        return library.get(wanted, words.language, checked=False)
    except NoSuchPackError:
        known = [*sorted(installed()), *(each.name for each in library.list())]
        near = nearest(wanted, known)
        hint = f" {problems.words_in(words.language)('did_you_mean', name=near)}" if near else ""
        raise TableeError(words("pack.unknown", name=wanted, known=", ".join(known)) + hint) from None


def _files(edition: Edition, file: Path, words: Words) -> dict[Path, bytes]:
    suffix = "" if file.is_dir() else file.suffix.lower()
    if suffix in (".xlsx", ".zip"):
        return {file: write(edition, words.language, "xlsx" if suffix == ".xlsx" else "zip")}
    if suffix[1:].isalpha():
        raise TableeError(words("pack.bad_form", suffix=suffix))
    return {file / name: content for name, content in csv_files(edition, words.language).items()}


def _refuse(error: PackError, *, json: bool) -> int:
    if not json:
        raise error
    print_json({"problems": error.problems})
    return BAD_INPUT


def _report(edition: Edition, words: Words, verdict: str, *, json: bool, **more: int) -> None:
    changes, screen = edition.changes(), Screen()
    if json:
        summary = {"name": edition.name, "game": edition.game, "checksum": edition.checksum}
        print_json(summary | {"changes": changes, "notes": edition.notes, "problems": []} | more)
        return
    for note in edition.notes:
        screen.print(words("pack.note", text=note.told(problems.words_in(words.language))), soft_wrap=True)
    for table, rows in changes.items():
        for change in CHANGES:
            if ids := [id for id in rows if rows[id] == change]:
                title = edition.contents.title(words.language, table)
                key = f"pack.rows.{change}" if any(ids) else "pack.rows.single"
                shown = ", ".join(ids[:MOST_IDS]) + ", …" * (len(ids) > MOST_IDS)
                screen.print(words(key, sheet=title, n=len(ids), ids=shown), soft_wrap=True)
    if not changes:
        screen.print(words("pack.same"))
    screen.print(verdict, style="bold", soft_wrap=True)
