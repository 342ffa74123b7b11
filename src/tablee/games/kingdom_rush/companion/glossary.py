"""Traits, twists and terms for the rules look-up."""

from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.marks import TRAITS
from tablee.games.kingdom_rush.display.story_faces import twist_face
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.kingdom import HEARTS_FOR_LARGE
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

TERMS = {
    "crystal": ("sign", "crystals", "K-41"),
    "heart": ("sign", "hearts", "K-43"),
    "round": ("sign", "attempts", "K-4"),
    "tray": ("mark", "plain", "K-2"),
    "wave": ("sign", "cards", "K-53"),
    "spawn": ("sign", "spawn", "K-6"),
    "leap": ("sign", "move", "K-37"),
    "portal": ("back", "portal", "K-30"),
    "portal_tile": ("cover", "portal", "K-87"),
    "pass": ("sign", "upgrade", "K-13"),
    "free": ("topic", "tiles", "K-15"),
    "spell": ("sign", "spell", "K-54"),
    "white_site": ("sign", "game", "K-69"),
    "empty": ("back", "empty", "K-70"),
    "wasteland": ("terrain", "forest", "K-80"),
    "life_card": ("sign", "lives", "K-74"),
    "retaliation": ("sign", "retaliation", "K-75"),
    "downgrade": ("sign", "flipped", "K-78"),
    "twist": ("back", "twist", "K-95"),
    "iron": ("sign", "iron", "K-106"),
}
"""Each with its picture and its rule."""


def glossary(words: Words, pack: Pack) -> list[Face]:
    def face(title: str, picture: str, key: str, rule: str) -> Face:
        return Face(words(title), picture, "term", notes=(Note(words(key, n=HEARTS_FOR_LARGE), rule=rule),))

    traits = [each for each in TRAITS.values() if f"trait.{each[0]}" in words]
    return [
        *(face(f"mark.{name}", icon("mark", name), f"trait.{name}", rule) for name, rule in traits),
        *(
            face(f"keep.term.{name}", icon(table, picture), f"keep.term.{name}.text", rule)
            for name, (table, picture, rule) in TERMS.items()
        ),
        *(twist_face(pack, words, id) for id in pack.twists),
    ]
