"""Traits, twists and terms for the rules look-up. Each gives its name in the other language too."""

from msgspec.structs import replace

from tablee.games.kingdom_rush.contents import CONTENTS
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.marks import TRAITS
from tablee.games.kingdom_rush.display.story_faces import twist_face
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.kingdom import HEARTS_FOR_LARGE
from tablee.kit.scene import Face, Note
from tablee.kit.words import LANGUAGES, Words

TERMS = {
    "crystal": (icon("sign", "crystals"), "K-41"),
    "heart": (icon("sign", "hearts"), "K-43"),
    "round": (icon("sign", "attempts"), "K-4"),
    "tray": (icon("mark", "plain"), "K-2"),
    "wave": (icon("sign", "cards"), "K-53"),
    "spawn": (icon("sign", "spawn"), "K-6"),
    "leap": (icon("sign", "move"), "K-37"),
    "portal": (icon("back", "portal"), "K-30"),
    "portal_tile": (icon("cover", "portal"), "K-87"),
    "pass": (icon("sign", "upgrade"), "K-13"),
    "free": (icon("topic", "tiles"), "K-15"),
    "spell": (icon("sign", "spell"), "K-54"),
    "white_site": (icon("sign", "game"), "K-69"),
    "empty": (icon("back", "empty"), "K-70"),
    "wasteland": (icon("terrain", "forest"), "K-80"),
    "life_card": (icon("sign", "lives"), "K-74"),
    "retaliation": (icon("sign", "retaliation"), "K-75"),
    "downgrade": (icon("sign", "flipped"), "K-78"),
    "twist": (icon("back", "twist"), "K-95"),
    "iron": (icon("sign", "iron"), "K-106"),
}


def glossary(words: Words, pack: Pack) -> list[Face]:
    (other,) = (CONTENTS.words(pack, language) for language in LANGUAGES if language != words.language)
    return [
        replace(face, subtitle=words("keep.in_other_language", name=twin.title))
        for face, twin in zip(_faces(words, pack), _faces(other, pack), strict=True)
    ]


def _faces(words: Words, pack: Pack) -> list[Face]:
    def face(title: str, picture: str, key: str, rule: str) -> Face:
        return Face(words(title), picture, "term", notes=(Note(words(key, n=HEARTS_FOR_LARGE), rule=rule),))

    traits = [each for each in TRAITS.values() if f"trait.{each[0]}" in words]
    return [
        *(face(f"mark.{name}", icon("mark", name), f"trait.{name}", rule) for name, rule in traits),
        *(
            face(f"keep.term.{name}", pic, f"keep.term.{name}.text", rule)
            for name, (pic, rule) in TERMS.items()
        ),
        *(twist_face(pack, words, id) for id in pack.twists),
    ]
