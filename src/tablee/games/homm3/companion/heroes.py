"""A hero's own counts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.combat.plays import play_card
from tablee.games.homm3.companion.combat.unit_sheet import lasting_card
from tablee.games.homm3.companion.morale import morale_rows
from tablee.games.homm3.companion.naming import side_title, sign
from tablee.games.homm3.display.faces.heroes import hero_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.buildings import acts_in_classic
from tablee.games.homm3.rules.factions import towns
from tablee.games.homm3.rules.heroes import expert_allowance, hand_limit
from tablee.games.homm3.scenarios.battle import OpenBattle
from tablee.games.homm3.state import NO_UNIT, Heroes, Player
from tablee.kit.companion import Badge, Block, Button, Card, Field, Item, Row, Text, text


def level_names(table: Heroes) -> dict[int, Text]:
    return {n: text("town.level", n=n) for n in range(1, table.pack.levels.top + 1)}


def stock_field(player: Player, resource: str, rule: str) -> Field:
    def put(amount: int) -> None:
        player.stock = replace(player.stock, **{resource: amount})

    amount = getattr(player.stock, resource)
    return Derived(
        text(f"resource.{resource}"), player, resource, value=amount, put=put, rule=rule, icon=sign(resource)
    )


def building_field(pack: Pack, player: Player, building: str) -> Field:
    def put(is_built: bool) -> None:
        player.buildings = (*(id for id in player.buildings if id != building), *[building] * is_built)

    label, is_built = text(f"building.{building}"), building in player.buildings
    return Derived(label, player, building, value=is_built, put=put, icon=icon("building", building, pack))


def cube_fields(table: Heroes, player: Player) -> Iterator[Field]:
    if most := sum(table.pack.buildings[id].most_cubes for id in player.buildings):
        yield Field(text("town.cubes"), player, "cubes", most=most, rule="H-39", icon=sign("cube"))


def expert_field(table: Heroes, seat: int, rule: str) -> Field:
    most = expert_allowance(table, seat)
    return Field(
        text("carry.expert"), table.players[seat], "expert_uses", most=most, rule=rule, icon=sign("expert")
    )


def hero_row(
    table: Heroes,
    seat: int,
    items: Sequence[Item],
    buttons: Sequence[Button] = (),
    badges: Sequence[Badge] = (),
) -> Row:
    player = table.players[seat]
    if not player.hero:
        return Row(
            text("leader.none"),
            icon=icon("faction", player.faction, table.pack),
            buttons=buttons,
            items=items,
        )
    return Row(
        text(f"hero.{player.hero}"),
        subtitle=text("town.level", n=player.level),
        icon=icon("hero", player.hero, table.pack),
        badges=badges or [Badge(text("keep.hero.hand_limit"), str(hand_limit(table, seat)), sign("hand"))],
        buttons=buttons,
        items=[*items, Card(lambda words: hero_face(table.pack, words, player.hero, way_of(table)))],
    )


def combat_details(table: Heroes, seat: int) -> Iterator[Item]:
    """The level, and what a classic combat needs of the purse and the town."""
    player = table.players[seat]
    if player.hero:
        yield Field(text("scene.level"), player, "level", options=level_names(table), rule="H-2")
    if isinstance(table.scenario, OpenBattle):
        yield stock_field(player, "gold", "H-94")
    for id in towns(table.pack)[player.faction] if table.scenario.has_morale_tokens else ():
        if acts_in_classic(table.pack, id):
            yield building_field(table.pack, player, id)
    yield from cube_fields(table, player)


def combat_hero_block(book: Book, seat: int, buttons: Sequence[Button]) -> Block:
    table, player = book.table, book.table.players[seat]
    items: list[Item] = [hero_row(table, seat, list(combat_details(table, seat)))]
    if player.hero:
        items += [
            expert_field(table, seat, "H-11"),
            Field(text("scene.spells_left"), player, "spells_left", rule="H-12", icon=sign("spell")),
            Button(text("keep.card.unaimed"), play_card, (seat,), icon=sign("ongoing")),
        ]
    if player.spell_boost:
        items.append(Field(text("scene.spell_boost"), player, "spell_boost", rule="H-18", icon=sign("power")))
    for effect in table.ongoing:
        items += lasting_card(table.pack, effect) if (effect.seat, effect.unit) == (seat, NO_UNIT) else ()
    return Block(side_title(book, seat), [*items, *morale_rows(book, seat), *buttons], seat=seat)
