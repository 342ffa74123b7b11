"""What a player can afford now, and the tokens that allow it (H-39 to H-41)."""

from collections.abc import Iterator

from tablee.games.homm3.choices import Pick
from tablee.games.homm3.companion.adventure.turn import (
    act,
    start_turn,
    town_actions,
)
from tablee.games.homm3.companion.naming import sign
from tablee.games.homm3.display.adventure.turn import turn_label
from tablee.games.homm3.display.faces.towns import building_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.state import Heroes, Realm
from tablee.kit.companion import Badge, Button, Card, Field, Item, Remark, Row, quoted, text

_POPULATION = ("ready", "in_use", "spent")


def offers(table: Heroes, seat: int) -> Iterator[Item]:
    yield from _turn_starts(table, seat)
    affordable = town_actions(table, seat)
    yield from (_offer(table, seat, choice) for choice in affordable)
    if not affordable:
        yield Remark(text("keep.town.nothing"))
    realm = realm_of(table, seat)
    tokens = (
        ("build", "building", realm.may_build),
        ("population", "army", realm.population != "spent"),
        ("spell_book", "spell", realm.may_buy_spell),
    )
    left = [
        Badge(text(f"keep.town.token.{name}"), icon=sign(picture))
        for name, picture, is_left in tokens
        if is_left
    ]
    yield Row(
        text("keep.town.tokens"),
        subtitle="" if left else text("town.token.spent"),
        badges=left,
        items=list(_tokens(realm)),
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
                icon=icon("building", id, table.pack),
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
        title, picture = text(f"{kind}.{id}"), icon(kind, id, table.pack)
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


def _tokens(realm: Realm) -> Iterator[Field]:
    states = {state: text(f"town.token.{state}") for state in _POPULATION}
    yield Field(text("keep.town.may_build"), realm, "may_build", rule="H-39", icon=sign("building"))
    yield Field(
        text("town.token.population"), realm, "population", options=states, rule="H-40", icon=sign("army")
    )
    yield Field(text("keep.town.may_buy_spell"), realm, "may_buy_spell", rule="H-41", icon=sign("spell"))
    yield Field(text("keep.town.has_played"), realm, "has_played", rule="H-58", icon=sign("adventure"))
