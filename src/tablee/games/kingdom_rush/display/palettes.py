"""The backs that the workshop offers, for a card and for each kind of pile."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from tablee.games.kingdom_rush.backs import HORDE_BACKS, portal_level, read_back
from tablee.games.kingdom_rush.display.foe_faces import back_name
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.pack import Pack
from tablee.kit.content import Editor, Palette, Sign
from tablee.kit.words import Words


def _portals(pack: Pack) -> list[str]:
    kept = (card.back for card in pack.hordes.values() if portal_level(card.back))
    return sorted({"P1", "P2", "P3", "P4", *kept})


def _groups(pack: Pack) -> list[str]:
    return sorted({name for setup in pack.setups.values() for name in setup.groups if len(name) == 1})


def _backs(others: Callable[[Pack], Iterable[str]]) -> Palette:
    def palette(pack: Pack, words: Words, editor: Editor) -> Editor:
        return replace(editor, signs=tuple(_sign(words, back) for back in (*HORDE_BACKS, *others(pack))))

    return palette


def _sign(words: Words, back: str) -> Sign:
    kind, number = read_back(back)
    text = back[1:] if kind == "portal" else number
    return Sign(back, back_name(words, back) + text[1:], icon("back", kind), kind, text=text)


PALETTES = {
    "hordes.back": _backs(lambda pack: (*_portals(pack), "ghost", "empty")),
    "setups.start": _backs(_groups),
    "setups.aside": _backs(_groups),
    "setups.groups": _backs(lambda pack: ()),
    "setups.stacks.cards": _backs(lambda pack: (*_portals(pack), *_groups(pack), "empty", "twist", "boss")),
}
