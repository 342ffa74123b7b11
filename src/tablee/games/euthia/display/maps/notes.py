"""A line of a hex's face. A map shows hundreds, of a few dozen kinds."""

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack import Pack
from tablee.kit.memory import remembered
from tablee.kit.scene import Note
from tablee.kit.words import Words


@remembered
def hex_note(pack: Pack, words: Words, /, key: str, rule: str, sign: str = "", **args: object) -> Note:
    return Note(words(f"hex.{key}", **args), icon=icon("sign", sign) if sign else "", rule=rule)
