"""The tokens that lie on a hex."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.campaign import awaits_help, stone_markers
from tablee.games.euthia.display.maps.errands import errands, has_errands
from tablee.games.euthia.display.maps.journey import clue_marker
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.hexes import START, Hex, is_centre
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.plots import Herd, Journey, Rites
from tablee.games.euthia.scenarios.stampede.colonies import colony_at
from tablee.games.euthia.state import Token, World
from tablee.kit.memory import remembered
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
    "defence": "S-203",
}


def markers(game: World, words: Words, hexes: Iterable[Hex]) -> Iterator[Feature]:
    pack, has_quests = game.pack, has_errands(game)
    for place in hexes:
        ground = game.land[place]
        if ground.tokens or ground.site == "colony":
            yield from _tokens(game, words, place)
        if ground.trampled:
            face = _face(pack, words, ground.trampled.replace("_", "-"))
            yield Feature(f"trampled:{place}", (place,), face, token=True)
        if grave := game.cemeteries.get(place):
            face = _face(pack, words, "cemetery", grave[0].face)
            yield Feature(f"cemetery:{place}", (place,), face, token=True)
        if has_quests or ground.locked or ground.site == "colony":
            yield from _quest_markers(game, words, place)


def _tokens(game: World, words: Words, place: Hex) -> Iterator[Feature]:
    tokens = game.land[place].tokens
    if game.land[place].site == "colony" and isinstance(game.plot, Herd):
        helped = colony_at(game, place).tokens
        tokens += tuple(Token(seat, "hero") for seat in game.seats if helped[seat])
    for n, token in enumerate(tokens):
        face = _token_face(game.pack, words, f"{token.kind}-token", bool(game.fellowship))
        owned = replace(face, subtitle=words("hex.owner", seat=token.seat))
        yield Feature(f"token:{place}:{n}", (place,), owned, token=True, seat=token.seat)


@remembered
def _token_face(pack: Pack, words: Words, kind: str, in_fellowship: bool) -> Face:
    face = _face(pack, words, kind)
    if kind == "blank-token" and in_fellowship:
        return replace(face, notes=(hex_note(pack, words, "marker.blank-token.shared", _RULES[kind]),))
    return face


def _quest_markers(game: World, words: Words, place: Hex) -> Iterator[Feature]:
    ground = game.land[place]
    if notes := tuple(errands(game, words, place)):
        kind = "priest" if place == START and awaits_help(game) else "errand"
        face = Face(words(f"hex.marker.{kind}"), icon("hex", kind), kind, notes=notes)
        yield Feature(f"errand:{place}", (place,), face, token=is_centre(place))
    if isinstance(game.plot, Journey):
        yield from clue_marker(game, words, place)
    elif isinstance(game.plot, Rites):
        yield from stone_markers(game, words, place)
    elif ground.locked and not ground.held:
        yield Feature(f"defence:{place}", (place,), _face(game.pack, words, "defence"), token=True)


@remembered
def _face(pack: Pack, words: Words, kind: str, prize: str = "") -> Face:
    """A Cemetery whose visitor died of it stays face up."""
    text = words(f"hex.marker.{kind}.text", income=pack.figures.trade_income, toll=pack.figures.toll)
    if prize:
        text = words(
            "hex.marker.cemetery.known", effects=effects_text(pack, words, pack.prizes[prize].effects)
        )
    return Face(words(f"hex.marker.{kind}"), icon("hex", kind), kind, notes=(Note(text, rule=_RULES[kind]),))
