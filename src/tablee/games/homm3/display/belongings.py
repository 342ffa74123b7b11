"""What a side has besides its hero's cards: a morale token, scrolls, buildings, and units off the board."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.games.homm3.display.effect_text import step_text
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.faces.towns import building_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.rules.cards.power import cast_effect, step_reached
from tablee.games.homm3.rules.deployment import undeployed
from tablee.games.homm3.state import NO_UNIT, Heroes, Unit
from tablee.kit.piles import faces
from tablee.kit.scene import Card, Face, Note, Zone, card_ids
from tablee.kit.words import Words


def token_id(seat: int) -> str:
    return f"token{seat}"


def building_id(seat: int, building: str) -> str:
    return f"buildings{seat}/{building}"


def scroll_ids(game: Heroes, seat: int) -> list[tuple[str, str]]:
    """Of those whose spell the reader knows."""
    return card_ids(f"scrolls{seat}", filter(None, faces(game.players[seat].scrolls)))


def unit_cards(game: Heroes, words: Words, zone: str, units: Sequence[Unit]) -> tuple[Card, ...]:
    ids = card_ids(zone, (unit.card for unit in units))
    return tuple(
        Card(id, unit_face(game.pack, words, unit.card, unit.side, way_of(game)))
        for unit, (_, id) in zip(units, ids, strict=True)
    )


def token_face(words: Words, sign: int) -> Face:
    polarity = "positive" if sign > 0 else "negative"
    return Face(
        title=words(f"token.{polarity}"),
        icon=icon("sign", "morale" if sign > 0 else "low_morale"),
        kind=polarity,
        subtitle=words("token.kind"),
        notes=(Note(words(f"token.{polarity}.text"), rule="H-35"),),
    )


def scrolls(game: Heroes, words: Words, seat: int, is_reader: bool) -> Iterator[Zone]:
    """They are played as a hand is, so the reader's lie beside it."""
    if count := len(game.players[seat].scrolls):
        shown = tuple(Card(id, _scroll_face(game, words, spell)) for spell, id in scroll_ids(game, seat))
        title, picture = words("scene.scrolls"), icon("adventure", "spell_scroll")
        yield Zone(f"scrolls{seat}", title, "hand" if is_reader else "pile", picture, count, shown, seat)


def rows(game: Heroes, words: Words, seat: int) -> Iterator[Zone]:
    player = game.players[seat]
    # A unit that is destroyed leaves the board too.
    is_deploying = not (game.round or player.has_lost_unit or game.carry_back)
    waiting = undeployed(game, seat) if is_deploying else []
    reserve = [unit for unit in game.units if unit.seat == seat and unit.in_reserve]
    for name, sign, cards in (
        ("buildings", "building", _buildings(game, words, seat)),
        ("undeployed", "army", unit_cards(game, words, f"undeployed{seat}", waiting)),
        ("reserve", "army", unit_cards(game, words, f"reserve{seat}", reserve)),
    ):
        if cards:
            yield Zone(
                f"{name}{seat}", words(f"scene.{name}"), "row", icon("sign", sign), len(cards), cards, seat
            )


def _buildings(game: Heroes, words: Words, seat: int) -> tuple[Card, ...]:
    """Those that bear on this combat. What they cost no longer does."""
    moments = {game.scenario.opening} if game.adventure else {game.scenario.opening, "after_siege"}
    return tuple(
        Card(building_id(seat, id), replace(building_face(game.pack, words, id, way_of(game)), stats=()))
        for id in game.players[seat].buildings
        if (building := game.pack.buildings[id]).cube_buys or moments & building.effects.keys()
    )


def _scroll_face(game: Heroes, words: Words, spell: str) -> Face:
    """The spell's first line, then what it does at power 0."""
    face, effect = card_face(game.pack, words, spell, way_of(game)), cast_effect(game, spell)
    step = step_reached(game, effect, 0, NO_UNIT)
    text = step_text(words, effect, step) if step else words("forecast.too_weak")
    weakest = (Note(text, words("forecast.power", n=0)),) if text else ()
    return replace(
        face,
        icon=icon("adventure", "spell_scroll"),
        kind="scroll",
        subtitle=words("scroll.kind"),
        notes=(face.notes[0], *weakest),
        footnotes=(Note(words("scroll.text"), rule="H-69"), *face.footnotes),
    )
