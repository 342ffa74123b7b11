"""Logs and chats are stored as the keys of messages, with arguments. The wording alone is free to change."""

from pathlib import Path
from string import Formatter

from tablee.games import boxes
from tablee.kit.companion import texts
from tablee.kit.words import LANGUAGES, catalogue
from tablee.server import naming
from tests.release.facts import Facts, missing

STORED = ("event.", "keep.", "companion.", "notice.")


def present() -> Facts:
    """The arguments that each message reads, in either language."""
    folders = {box.id: box.folder / "locale" for box in boxes().values()}
    return {
        f"{owner} {key}": _arguments(folder, key)
        for owner, folder in (folders | {"kit": texts.LOCALE, "server": naming.LOCALE}).items()
        for key in sorted(catalogue(folder, "en"))
        if key.startswith(STORED)
    }


def breaks(recorded: Facts, now: Facts) -> list[str]:
    kept = {key: now[key] for key in recorded if key in now}
    gone = [f"{key} is gone" for key in recorded if key not in now]
    return gone + [f"{each} is a new argument" for each in missing(kept, recorded)]


def _arguments(folder: Path, key: str) -> list[str]:
    wordings = (catalogue(folder, language)[key] for language in LANGUAGES)
    return sorted({name for each in wordings for _, name, _, _ in Formatter().parse(each) if name})
