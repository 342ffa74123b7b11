"""An attack as shapes and as words, read from the pack."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.pack import SOLDIER, Attack, Pack
from tablee.games.kingdom_rush.rules.volleys import picture_of
from tablee.kit.memory import remembered
from tablee.kit.polyominoes import drawn, rotated
from tablee.kit.scene import Note, Shape
from tablee.kit.squares import Offset
from tablee.kit.words import Words

_OWN_SPACE = (0, 0)


@remembered
def shape_of(pack: Pack, words: Words, tile: str, kind: str, facing: int | None) -> Shape:
    """With no facing, it may be turned and mirrored."""
    cells = rotated(drawn(picture_of(pack, tile)), facing or 0)
    if tile == SOLDIER:
        return Shape(cells, SOLDIER, icon("cover", SOLDIER), words("cover.soldier"))
    label = words("shape.tile", kind=kind, n=len(cells))
    return Shape(cells, kind, icon("cover", kind), label, free=facing is None)


def shapes_of(pack: Pack, words: Words, attack: Attack, damage: str, facing: int | None) -> tuple[Shape, ...]:
    """A shot that is repeated on several trays is drawn once."""
    return tuple(
        shape_of(pack, words, shot.tile, damage, facing)
        for shot in attack.shots
        for _ in range(1 if attack.targets == "each" else shot.count)
    )


@remembered
def tower_shapes(pack: Pack, words: Words, tower: str, facing: int = 0) -> tuple[Shape, ...]:
    card = pack.towers[tower]
    return shapes_of(pack, words, card.attack, card.damage, None if card.attack.free else facing)


def reach_of(pack: Pack, attack: Attack) -> tuple[Offset, ...]:
    names = [shot.reach or attack.reach for shot in attack.shots]
    offsets = (offset for name in names if name for offset in pack.reaches[name])
    return tuple(dict.fromkeys(offset for offset in offsets if offset != _OWN_SPACE))


def spread_notes(words: Words, attack: Attack) -> Iterator[Note]:
    """How its shots are shared among trays, if they are not free to go anywhere."""
    shots = sum(shot.count for shot in attack.shots)
    if attack.targets != "any" and shots > 1:
        yield Note(words(f"attack.{attack.targets}", n=shots), rule="K-16")


def range_notes(pack: Pack, words: Words, attack: Attack) -> Iterator[Note]:
    """What a hero or a spell can hit. With several reaches, each says which shot it is for."""
    reaches = [shot.reach or attack.reach for shot in attack.shots]
    if len(set(reaches)) == 1:
        yield _range_note(pack, words, reaches[0])
    else:
        for shot, reach in zip(attack.shots, reaches, strict=True):
            size = len(drawn(picture_of(pack, shot.tile)))
            yield _range_note(pack, words, reach, words("attack.size", n=size))
    yield from spread_notes(words, attack)


def _range_note(pack: Pack, words: Words, reach: str, title: str = "") -> Note:
    if not reach:
        return Note(words("range.anywhere"), title, rule="K-54")
    offsets = pack.reaches[reach]
    distance = max(max(abs(x), abs(y)) for x, y in offsets)
    if _OWN_SPACE in offsets:
        key = "around" if distance else "melee"
    else:
        key = "far" if distance > 1 else "adjacent"
    if len({*offsets} - {_OWN_SPACE}) < (2 * distance + 1) ** 2 - 1:
        key = "drawn_and_own" if _OWN_SPACE in offsets else "drawn"
    return Note(words(f"range.{key}", n=distance), title, rule="K-25")
