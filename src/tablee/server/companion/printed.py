"""What the cards of the players' own box say. It is kept for each game, and known to all its sittings."""

import asyncio
import logging
from collections.abc import Mapping

import msgspec

from tablee.kit.box import Box
from tablee.kit.companion.keeper import Printed
from tablee.kit.companion.texts import Speaker
from tablee.kit.words import LANGUAGES

logger = logging.getLogger(__name__)


class RealBox:
    def __init__(self, box: Box, stored: Mapping[str, str]) -> None:
        self.printed: Mapping[str, Printed] = {}
        self.news = asyncio.Event()
        """Set, and replaced, whenever something changes in a sitting of this game."""
        self._box = box
        self._stored: dict[str, str] = {}
        self.learn(stored)

    def learn(self, stored: Mapping[str, str | None]) -> None:
        """None forgets a value."""
        if stored:
            self._stored = {id: text for id, text in {**self._stored, **stored}.items() if text}
            learnt = {id: _read(self._box, text) if text else None for id, text in stored.items()}
            self.printed = {id: each for id, each in sorted({**self.printed, **learnt}.items()) if each}

    def agree_with(self, stored: Mapping[str, str]) -> None:
        """Given all that the database has, where another worker may have written."""
        if stored != self._stored:
            self.learn({**dict.fromkeys(self._stored), **stored})
            self.announce()

    def announce(self) -> None:
        self.news.set()
        self.news = asyncio.Event()


def _read(box: Box, text: str) -> Printed | None:
    """Every sitting lists these, so one that cannot be put into words must not stop them all."""
    try:
        printed = msgspec.json.decode(text, type=Printed)
        for language in LANGUAGES:
            say = Speaker(box.folder, language, ())
            for wording in (printed.label, *(label for _, label in printed.options)):
                say(wording)
    except (msgspec.DecodeError, LookupError, ValueError):
        logger.warning("A printed value of %s is left out, and will be asked again: %s", box.id, text)
        return None
    return printed
