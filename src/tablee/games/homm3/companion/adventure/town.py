"""A player's ledger: stocks, what is affordable, the army, and everything to correct."""

from collections.abc import Iterator

from tablee.games.homm3.choices import Pick
from tablee.games.homm3.companion.adventure.turn import (
    act,
    drop_aside,
    follow_experience,
    redraw_with,
    set_aside,
    start_turn,
    town_actions,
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
from tablee.games.homm3.display.adventure.turn import turn_label
from tablee.games.homm3.display.faces import building_face, card_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.adventure.aside import aside_options
from tablee.games.homm3.rules.adventure.realm import adventure_of, income, realm_of, units_of
from tablee.games.homm3.rules.adventure.town import towns
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import Heroes, Realm, Unit
from tablee.kit.companion import Badge, Block, Button, Card, Field, Item, Row, quoted, text
from tablee.kit.piles import faces, new_pile

_POPULATION = ("ready", "in_use", "spent")


def town_blocks(book: Book, seat: int) -> Iterator[Block]:
    table, player = book.table, book.table.players[seat]
    yield Block("", [_stocks(table, seat), _hero(table, seat), *morale_rows(book, seat)], seat=seat)
    if offers := [
        *_turn_starts(table, seat),
        *(_offer(table, seat, each) for each in town_actions(table, seat)),
    ]:
        yield Block(text("keep.town.affordable"), offers, icon=sign("gold"))
    yield Block(
        text("town.units"),
        [*(_unit(book, unit) for unit in units_of(table, seat)), add_button(seat)],
        icon=sign("army"),
        folded=not units_of(table, seat),
    )
    aside = [_aside(table, seat, card) for card in faces(realm_of(table, seat).aside)]
    adding = Button(text("keep.town.set_aside"), set_aside, (seat,), icon=sign("table"))
    yield Block(text("town.zone.aside"), [*aside, adding], icon=sign("table"))
    buildings = [building_field(player, id) for id in towns(table.pack)[player.faction]]
    yield Block(
        text("scene.buildings"), [*buildings, *cube_fields(table, player)], icon=sign("building"), folded=True
    )
    yield Block(
        text("keep.town.this_round"), list(_tokens(realm_of(table, seat))), icon=sign("token"), folded=True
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
        icon=icon("faction", player.faction),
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
            _copies_played(realm, id, card.copies)
            for id, card in table.pack.adventures.items()
            if card.by == "count"
        ),
    ]
    return hero_row(
        table, seat, items, badges=[Badge(each.label, str(each.read()), each.icon) for each in items]
    )


def _copies_played(realm: Realm, card: str, most: int) -> Field:
    def put(count: int) -> None:
        realm.played = [each for each in realm.played if each.face != card] + new_pile(
            "adventure", [card] * min(count, most + 1)
        )

    label, count = text("town.copies_played", card=card), faces(realm.played).count(card)
    return Derived(
        label, realm, card, value=count, put=put, most=most, rule="H-69", icon=icon("adventure", card)
    )


def _building_card(table: Heroes, id: str) -> Card:
    return Card(lambda words: building_face(table.pack, words, id))


def _turn_starts(table: Heroes, seat: int) -> Iterator[Row]:
    player = table.players[seat]
    for id in player.buildings:
        if "turn_start" in table.pack.buildings[id].effects and id not in player.used:
            title, args = text(f"building.{id}"), (adventure_of(table).round, seat, id)
            use = Button(title, start_turn, args, short=text("keep.town.do.visit"))
            yield Row(
                title,
                subtitle=text("when.turn_start"),
                icon=icon("building", id),
                buttons=[use],
                items=[_building_card(table, id)],
            )


def _offer(table: Heroes, seat: int, choice: Pick) -> Row:
    items: list[Item] = []
    if choice.verb == "spell_book":
        title, picture = text("town.spell_book"), sign("spell")
    else:
        kind = {"build": "building", "visit": "building", "cash": "card"}.get(choice.verb, "unit")
        id = choice.name or table.units[choice.unit].card
        title, picture = text(f"{kind}.{id}"), icon(kind, id)
        items += [_building_card(table, id)] if kind == "building" else []
    verb = text(f"keep.town.do.{choice.verb}")
    label = text("phrase.titled", title=quoted(verb), text=quoted(title))
    button = Button(label, act, (adventure_of(table).round, seat, choice.id), short=verb)
    return Row(
        title,
        subtitle=lambda words: turn_label(table, words, seat, choice),
        icon=picture,
        buttons=[button],
        items=items,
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
    return Row(text(f"card.{card}"), icon=icon("card", card), buttons=buttons, items=[face, drop])


def _tokens(realm: Realm) -> Iterator[Field]:
    states = {state: text(f"town.token.{state}") for state in _POPULATION}
    yield Field(text("keep.town.may_build"), realm, "may_build", rule="H-39", icon=sign("building"))
    yield Field(
        text("town.token.population"), realm, "population", options=states, rule="H-40", icon=sign("army")
    )
    yield Field(text("keep.town.may_buy_spell"), realm, "may_buy_spell", rule="H-41", icon=sign("spell"))
    yield Field(text("keep.town.has_played"), realm, "has_played", rule="H-58", icon=sign("adventure"))
