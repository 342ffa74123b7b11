"""What a town has and can buy, with the reason why not."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.homm3.display.adventure.ids import SPELL_BOOK, lot_id, unit_lot_id
from tablee.games.homm3.display.faces.towns import building_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import resource_stats, resources_text
from tablee.games.homm3.pack import Building, Resources
from tablee.games.homm3.rules.adventure.realm import realm_of, units_of
from tablee.games.homm3.rules.adventure.recruiting import can_pay_for_unit, reinforcing_price
from tablee.games.homm3.rules.adventure.town import SPELL_SEARCH, spell_purchases
from tablee.games.homm3.rules.factions import rosters, towns
from tablee.games.homm3.rules.resources import covers, less
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.scene import Drawing, Face, Lot, Note, Stat
from tablee.kit.words import Words, capital

_DRAWINGS: dict[str, Drawing] = {
    "city_hall": "hall",
    "citadel": "keep",
    "mage_guild": "guild",
    "bronze": "hut",
    "silver": "house",
    "gold": "palace",
}
_SPECIAL_DRAWINGS: tuple[Drawing, ...] = ("shrine", "workshop")


def building_lots(game: Heroes, words: Words, seat: int) -> Iterator[Lot]:
    player, specials = game.players[seat], iter(_SPECIAL_DRAWINGS)
    for id in towns(game.pack)[player.faction]:
        printed = game.pack.buildings[id]
        drawing = _DRAWINGS.get(printed.tier or printed.kind) or next(specials)
        lot = Lot(
            lot_id(seat, id), building_face(game.pack, words, id), rank=printed.tier or "", drawing=drawing
        )
        if id in player.buildings:
            yield replace(
                lot, owned=True, caption=words("town.built"), marks=_cubes(game, words, seat, printed)
            )
        else:
            needs, can_pay = (
                [printed.requires] if printed.requires else [],
                covers(player.stock, printed.cost),
            )
            spent = "" if realm_of(game, seat).may_build else "build"
            yield _on_sale(game, words, seat, lot, printed.cost, needs, spent, can_pay=can_pay)


def unit_lots(game: Heroes, words: Words, seat: int) -> Iterator[Lot]:
    """The faction's cards, then the neutrals that were hired."""
    roster, army = rosters(game.pack)[game.players[seat].faction], units_of(game, seat)
    owned = {unit.card: unit for unit in army}
    for card in roster:
        if card in owned:
            yield _troop(game, words, owned[card])
        else:
            printed, face = game.pack.units[card], unit_face(game.pack, words, card, "few", "adventure")
            lot = Lot(lot_id(seat, card), face, rank=printed.tier)
            yield _unit_on_sale(game, words, seat, lot, printed.recruit, [printed.tier])
    yield from (_troop(game, words, unit) for unit in army if unit.card not in roster)


def spell_book_lot(game: Heroes, words: Words, seat: int) -> Lot:
    guild, may_buy = _building(game, seat, "mage_guild"), realm_of(game, seat).may_buy_spell
    notes = (
        Note(capital(words("gain.search.spell", n=SPELL_SEARCH)), rule="H-6"),
        Note(words("town.token.spell_book.text"), rule="H-41"),
    )
    lot = Lot(
        lot_id(seat, SPELL_BOOK), Face(words("town.spell_book"), icon("sign", "spell"), "spell", notes=notes)
    )
    price = Resources(gold=game.pack.buildings[guild].spell_price)
    can_pay = covers(game.players[seat].stock, price) or bool(spell_purchases(game, seat))
    return _on_sale(game, words, seat, lot, price, [guild], "" if may_buy else "spell_book", can_pay=can_pay)


def _troop(game: Heroes, words: Words, unit: Unit) -> Lot:
    tier = game.pack.units[unit.card].tier
    stun = Stat(icon("sign", "paralysis"), "", words("town.stunned"), "bad", "H-70")
    face = unit_face(game.pack, words, unit.card, unit.side, "adventure")
    if unit.paralysed:
        face = replace(
            face, notes=(Note(words("town.stunned.text"), stun.value, stun.icon, stun.rule), *face.notes)
        )
    caption, marks = words(f"side.{unit.side}"), (stun,) * unit.paralysed
    lot = Lot(unit_lot_id(game, unit), face, owned=True, caption=caption, marks=marks, rank=tier)
    if unit.side != "few":
        return lot
    return _unit_on_sale(game, words, unit.seat, lot, reinforcing_price(game, unit), [tier, "citadel"])


def _unit_on_sale(game: Heroes, words: Words, seat: int, lot: Lot, price: Resources, kinds: list[str]) -> Lot:
    needs = [_building(game, seat, kind) for kind in kinds]
    spent = "population" if realm_of(game, seat).population == "spent" else ""
    return _on_sale(game, words, seat, lot, price, needs, spent, can_pay=can_pay_for_unit(game, seat, price))


def _on_sale(
    game: Heroes,
    words: Words,
    seat: int,
    lot: Lot,
    price: Resources,
    needs: list[str],
    spent: str,
    *,
    can_pay: bool,
) -> Lot:
    """`needs` lists buildings, and `spent` names the token that it takes, if that is gone."""
    player, lot = game.players[seat], replace(lot, price=resource_stats(words, price))
    if missing := next((id for id in needs if id not in player.buildings), None):
        note = Note(words("town.needs", building=missing), words(f"building.{missing}"), rule="H-39")
        return replace(lot, hindrance=note)
    if not can_pay:
        lack = less(price, player.stock)
        note = Note(capital(resources_text(words, lack)), words("town.lacks"))
        return replace(lot, hindrance=note, lacking=resource_stats(words, lack))
    if spent:
        return replace(lot, hindrance=Note(words(f"town.token.{spent}.text"), words("town.token_spent")))
    return lot


def _building(game: Heroes, seat: int, kind: str) -> str:
    """The faction's building of that kind, or its dwelling of that tier."""
    printed = game.pack.buildings
    ids = towns(game.pack)[game.players[seat].faction]
    return next(id for id in ids if kind in (printed[id].kind, printed[id].tier))


def _cubes(game: Heroes, words: Words, seat: int, building: Building) -> tuple[Stat, ...]:
    if not building.most_cubes:
        return ()
    return (
        Stat(icon("sign", "cube"), words("town.cubes"), f"{game.players[seat].cubes}/{building.most_cubes}"),
    )
