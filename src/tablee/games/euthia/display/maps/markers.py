"""The tokens that lie on a hex."""

from collections.abc import Iterator

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.plots import Herd
from tablee.games.euthia.scenarios.stampede.colonies import colony_at
from tablee.games.euthia.state import Token, World
from tablee.kit.cards import remembered
from tablee.kit.scene import Face, Feature, Note
from tablee.kit.words import Words

_RULES = {
    "hero-token": "E-25",
    "trade-token": "E-34",
    "blank-token": "E-27",
    "interaction-token": "E-27",
    "cemetery": "S-1",
    "half-life": "S-24",
    "carcass": "S-25",
}


def markers(game: World, words: Words, place: Hex) -> Iterator[Feature]:
    pack, ground = game.pack, game.land[place]
    tokens = ground.tokens
    if ground.site == "colony" and isinstance(game.plot, Herd):
        helped = colony_at(game, place).tokens
        tokens += tuple(Token(seat, "hero") for seat in game.seats if helped[seat])
    for n, (seat, kind) in enumerate((token.seat, f"{token.kind}-token") for token in tokens):
        face = _face(pack, words, kind)
        owned = Face(face.title, face.icon, kind, words("hex.owner", seat=seat), notes=face.notes)
        yield Feature(f"token:{place}:{n}", (place,), owned, token=True, seat=seat)
    if ground.trampled:
        face = _face(pack, words, ground.trampled.replace("_", "-"))
        yield Feature(f"trampled:{place}", (place,), face, token=True)
    if grave := game.cemeteries.get(place):
        yield Feature(
            f"cemetery:{place}", (place,), _face(pack, words, "cemetery", grave[0].face), token=True
        )


@remembered
def _face(pack: Pack, words: Words, kind: str, prize: str = "") -> Face:
    """A Cemetery whose visitor died of it stays face up."""
    text = words(f"hex.marker.{kind}.text")
    if prize:
        text = words(
            "hex.marker.cemetery.known", effects=effects_text(pack, words, pack.prizes[prize].effects)
        )
    return Face(words(f"hex.marker.{kind}"), icon("hex", kind), kind, notes=(Note(text, rule=_RULES[kind]),))
