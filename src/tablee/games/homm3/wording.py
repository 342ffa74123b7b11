"""The game's words in a language, where no reader has asked for them."""

from pathlib import Path

from tablee.games.homm3.pack import Pack, builtin_pack
from tablee.games.homm3.tables import TABLES
from tablee.kit.content import Contents
from tablee.kit.words import Language, Words

_NAMES = Contents(Path(__file__).parent, builtin_pack, TABLES)


def words_in(language: Language, pack: Pack | None = None) -> Words:
    return _NAMES.words(pack, language)
