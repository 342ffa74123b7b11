"""The strike, cast or roll being resolved, as everyone sees it."""

from tablee.games.homm3.display.card_forecasts import cast_text, power_notes
from tablee.games.homm3.display.forecasts import strike_forecast
from tablee.games.homm3.display.icons import stat
from tablee.games.homm3.display.ids import cell_ids, dice, piece_id, spoken
from tablee.games.homm3.display.zones import cards
from tablee.games.homm3.rules.cards.aiming import area
from tablee.games.homm3.rules.cards.power import cast_effect, result
from tablee.games.homm3.rules.clash import attack_value, defense_value
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, Casting, Clash, Heroes
from tablee.kit.bits import members
from tablee.kit.piles import faces
from tablee.kit.scene import Card, Focus, Forecast, Note
from tablee.kit.words import Words


def focus(game: Heroes, words: Words, reader: int | None) -> Focus | None:
    if game.roll and game.roll.purpose not in ("attack", "defense"):
        title = words("scene.rolling", seat=game.roll.seat, purpose=game.roll.purpose)
        return Focus(title, dice=dice(game.roll.faces))
    if game.casting:
        return _cast(game, words, game.casting)
    if game.clash:
        return _strike(game, words, game.clash, reader)
    return None


def _strike(game: Heroes, words: Words, clash: Clash, reader: int | None) -> Focus:
    attacker, target = game.units[clash.attacker], game.units[clash.target]
    attack, defense = attack_value(game, clash, clash.faces), defense_value(game, clash, clash.faces)
    cover = stat(words, "cover", clash.cover, "H-104")
    return Focus(
        title=words(f"scene.{clash.kind}", unit=spoken(attacker), target=spoken(target)),
        source=piece_id(attacker.id),
        target=piece_id(target.id),
        stats=(
            stat(words, "attack", attack, "H-24"),
            stat(words, "defense", defense, "H-24"),
            *([cover] if clash.cover else []),
        ),
        dice=dice(game.roll.faces if game.roll else clash.faces),
        cards=_played(game, words),
        forecasts=() if clash.is_dealt else (strike_forecast(game, words, clash, reader),),
    )


def _cast(game: Heroes, words: Words, casting: Casting) -> Focus:
    target = "" if casting.unit == NO_UNIT else spoken(game.units[casting.unit])
    title = words(
        "scene.cast_on" if target else "scene.cast", seat=casting.seat, card=casting.card, target=target
    )
    power = stat(words, "power", max(0, casting.power), "H-12")
    if casting.is_resolved:
        return Focus(title, stats=(power,), cards=_played(game, words))
    text = cast_text(game, words, casting.card, result(game), casting.unit)
    notes = (Note(text), *power_notes(game, words, casting.seat, casting.card))
    aimed = [game.units[id].hex for id in (casting.unit, *casting.jumps) if id != NO_UNIT]
    aimed += members(area(cast_effect(game, casting.card).special, casting.hexes))
    return Focus(
        title=title,
        target=piece_id(casting.unit),
        cover=cell_ids(hex for hex in aimed if hex != OFF_BOARD),
        stats=(power,),
        cards=_played(game, words),
        forecasts=(Forecast(words("forecast.at_this_power"), notes=notes),),
    )


def _played(game: Heroes, words: Words) -> tuple[Card, ...]:
    return cards(game, words, "played", (face for player in game.players for face in faces(player.played)))
