"""What is printed on a horde, a portal or a life card, sign by sign (K-113)."""

from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.layout import layout
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.kingdom import HEARTS_FOR_LARGE
from tablee.kit.memory import remembered
from tablee.kit.scene import Mark, Note
from tablee.kit.words import Words

TRAITS = {
    "o": ("plain", "K-40"),
    "L": ("large", "K-60"),
    "s": ("speed", "K-61"),
    "d": ("deadly", "K-62"),
    "h": ("healer", "K-63"),
    "p": ("physical", "K-64"),
    "m": ("magic", "K-64"),
    "t": ("sharpshooter", "K-65"),
    "G": ("ghost", "K-71"),
    "F": ("flight", "K-82"),
    "T": ("trailblazer", "K-80"),
    "#": ("boss", "K-75"),
    "S": ("soldiers_only", "K-100"),
}
# Nearly every card has these, so a note on them would only crowd out the others.
_ORDINARY = "o#"


@remembered
def marks_of(pack: Pack, words: Words, card: str, cells: str) -> tuple[Mark, ...]:
    printed = layout(cells)
    terrains = iter(pack.hordes[card].terrains if card in pack.hordes else ())
    marks = [_mark(words, "L", block) for block in printed.large]
    for index, sign in enumerate(cells.replace("/", "")):
        cell = 1 << index
        if sign.isdigit():
            label = words("mark.level", n=printed.level)
            marks.append(Mark(cell, "red", icon("mark", "level"), label, sign, "K-31"))
        elif sign == "T" and (terrain := next(terrains, "")):
            label = words("mark.terrain", terrain=terrain)
            marks.append(Mark(cell, "red", icon("terrain", terrain), label, rule="K-80"))
        elif sign in TRAITS and sign != "L":
            marks.append(_mark(words, sign, cell, is_red=not cell & printed.enemies))
    return tuple(marks)


@remembered
def trait_notes(pack: Pack, words: Words, cells: str) -> tuple[Note, ...]:
    return tuple(
        Note(words(f"trait.{name}", n=HEARTS_FOR_LARGE), words(f"mark.{name}"), icon("mark", name), rule)
        for sign, (name, rule) in TRAITS.items()
        if sign in cells and sign not in _ORDINARY
    )


def _mark(words: Words, sign: str, cells: int, *, is_red: bool = False) -> Mark:
    name, rule = TRAITS[sign]
    return Mark(cells, "red" if is_red else name, icon("mark", name), words(f"mark.{name}"), rule=rule)
