"""A player's ledger: stocks, the hero, the army, and everything to correct."""

from collections.abc import Iterator

from tablee.games.homm3.companion.adventure.offers import offers
from tablee.games.homm3.companion.adventure.turn import (
    drop_aside,
    follow_experience,
    redraw_with,
    set_aside,
)
from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.combat.unit_sheet import attack_badge, unit_row
from tablee.games.homm3.companion.heroes import (
    building_field,
    cube_fields,
    expert_field,
    hero_row,
    stock_field,
)
from tablee.games.homm3.companion.morale import morale_rows
from tablee.games.homm3.companion.naming import sign
from tablee.games.homm3.companion.setup.armies import add_button, remove_button
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.adventure.aside import aside_options
from tablee.games.homm3.rules.adventure.realm import income, realm_of, units_of
from tablee.games.homm3.rules.factions import towns
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import Heroes, Realm, Unit
from tablee.kit.companion import Badge, Block, Button, Card, Field, Row, text
from tablee.kit.piles import faces, new_pile


def town_blocks(book: Book, seat: int) -> Iterator[Block]:
    table, player = book.table, book.table.players[seat]
    yield Block("", [_stocks(table, seat), _hero(table, seat), *morale_rows(book, seat)], seat=seat)
    yield Block(text("keep.town.affordable"), list(offers(table, seat)), icon=sign("gold"))
    yield Block(
        text("town.units"),
        [*(_unit(book, unit) for unit in units_of(table, seat)), add_button(seat)],
        icon=sign("army"),
        folded=not units_of(table, seat),
    )
    aside = [_aside(table, seat, card) for card in faces(realm_of(table, seat).aside)]
    adding = Button(text("keep.town.set_aside"), set_aside, (seat,), icon=sign("table"))
    saved = Field(text("keep.town.has_saved"), book.has_saved, seat, rule="H-62", icon=sign("adventure"))
    yield Block(text("town.zone.aside"), [saved, *aside, adding], icon=sign("table"))
    buildings = [building_field(table.pack, player, id) for id in towns(table.pack)[player.faction]]
    yield Block(
        text("scene.buildings"), [*buildings, *cube_fields(table, player)], icon=sign("building"), folded=True
    )


def _stocks(table: Heroes, seat: int) -> Row:
    player, due = table.players[seat], income(table, seat)
    badges = [
        Badge(text(f"resource.{name}"), str(getattr(player.stock, name)), sign(name)) for name in RESOURCES
    ]
    items = [stock_field(player, name, "H-37") for name in RESOURCES]
    for name, track in table.pack.economy.income.items():
        steps = {step: text("companion.value", value=n) for step, n in enumerate(track)}
        items.append(
            Field(
                text("keep.town.income", resource=name),
                realm_of(table, seat).income,
                name,
                options=steps,
                rule="H-38",
            )
        )
    subtitle = text("keep.town.incomes", gold=due.gold, materials=due.materials, valuables=due.valuables)
    return Row(
        text("keep.town.stocks"),
        subtitle=subtitle,
        icon=icon("faction", player.faction, table.pack),
        badges=badges,
        items=items,
    )


def _hero(table: Heroes, seat: int) -> Row:
    realm, top = realm_of(table, seat), table.pack.levels.experience[-1]
    items = [
        Field(
            text("keep.town.experience"),
            realm,
            "experience",
            most=top,
            rule="H-2",
            icon=sign("experience"),
            then=follow_experience,
        ),
        expert_field(table, seat, "H-68"),
        *(
            _copies_played(table.pack, realm, id, card.copies)
            for id, card in table.pack.adventures.items()
            if card.by == "count"
        ),
    ]
    return hero_row(
        table, seat, items, badges=[Badge(each.label, str(each.read()), each.icon) for each in items]
    )


def _copies_played(pack: Pack, realm: Realm, card: str, most: int) -> Field:
    def put(count: int) -> None:
        realm.played = [each for each in realm.played if each.face != card] + new_pile(
            "adventure", [card] * min(count, most + 1)
        )

    label, count = text("town.copies_played", card=card), faces(realm.played).count(card)
    return Derived(
        label, realm, card, value=count, put=put, most=most, rule="H-69", icon=icon("adventure", card, pack)
    )


def _unit(book: Book, unit: Unit) -> Row:
    stunned = Field(text("town.stunned"), unit, "paralysed", rule="H-70", icon=sign("paralysis"))
    badges = [
        attack_badge(book.table, unit),
        *[Badge(stunned.label, icon=stunned.icon, tone="bad")] * unit.paralysed,
    ]
    return unit_row(book, unit, badges, [], [stunned, remove_button(unit)])


def _aside(table: Heroes, seat: int, card: str) -> Row:
    buttons = [
        Button(
            text("keep.town.redraw", n=effect.movement), redraw_with, (seat, card, option), icon=sign("move")
        )
        for id, option, effect in aside_options(table, seat, lambda effect: effect.movement)
        if id == card
    ]
    drop = Button(text("keep.town.drop", card=card), drop_aside, (seat, card), icon=sign("removed"))
    face = Card(lambda words: card_face(table.pack, words, card, "adventure"))
    return Row(text(f"card.{card}"), icon=icon("card", card, table.pack), buttons=buttons, items=[face, drop])
