"""Entering the heroes and their armies (H-44, H-73, H-92, H-97)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.games.homm3.army.army import NO_HERO
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.clerk.props import SOMEWHERE
from tablee.games.homm3.companion.heroes import level_names
from tablee.games.homm3.companion.naming import about, named, sign
from tablee.games.homm3.pack import TIERS, Resources, Tier
from tablee.games.homm3.rules.deployment import fielded
from tablee.games.homm3.rules.factions import rosters
from tablee.games.homm3.rules.heroes import expert_allowance, heroes_left, take_hero
from tablee.games.homm3.rules.neutrals import draw_neutrals, neutral_cards
from tablee.games.homm3.scenarios.battle import OpenBattle
from tablee.games.homm3.scenarios.skirmish import Skirmish, muster
from tablee.games.homm3.state import NEUTRAL, Heroes, Unit, UnitId
from tablee.kit.companion import Answer, Button, text


def dismiss(table: Heroes, units: Sequence[Unit]) -> None:
    """Before the combat, when nothing refers to a unit yet."""
    table.units[:] = [unit for unit in table.units if unit not in units]
    for id, unit in enumerate(table.units):
        unit.id = id


def enlist(table: Heroes, seat: int, card: str, side: str = "") -> None:
    table.units.append(Unit(len(table.units), seat, card, side or next(iter(table.pack.units[card].sides))))


def lead(clerk: Clerk, seat: int, hero: str) -> None:
    """In a Skirmish the army comes with the hero."""
    table = clerk.table
    dismiss(table, fielded(table, seat))
    take_hero(table, seat, hero)
    if isinstance(table.scenario, Skirmish):
        muster(table, seat, table.pack.skirmishes[clerk.book.options["length"]])


def _hero_answers(table: Heroes) -> dict[str, Answer]:
    return {
        id: named(table.pack, "hero", id, text(f"faction.{hero.faction}"))
        for id, hero in table.pack.heroes.items()
    }


@chore
def choose_hero(clerk: Clerk, seat: int) -> None:
    table = clerk.table
    table.players[seat].faction = ""
    hero = clerk.talk.pick(text("keep.army.which_hero", seat=seat), _hero_answers(table), "H-44")
    if hero not in heroes_left(table):
        clerk.talk.doubt(text("keep.army.same_faction"), "H-46")
    lead(clerk, seat, hero)


@chore
def enter_army(clerk: Clerk, seat: int) -> None:
    table, talk, player = clerk.table, clerk.talk, clerk.table.players[seat]
    heroes = _hero_answers(table) | {NO_HERO: Answer(text("leader.none"), sign("army"))}
    hero = talk.pick(text("keep.army.which_hero", seat=seat), heroes, "H-92")
    if hero == NO_HERO:
        factions = {
            each.faction: named(clerk.table.pack, "faction", each.faction)
            for each in table.pack.heroes.values()
        }
        dismiss(table, fielded(table, seat))
        player.hero, player.faction = "", talk.pick(text("keep.army.which_faction"), factions, "H-92")
    else:
        lead(clerk, seat, hero)
        player.level = talk.pick(text("scene.level"), level_names(table), "H-2")
    player.expert_uses = expert_allowance(table, seat) if player.hero else 0
    cards = {id: named(clerk.table.pack, "unit", id) for id in rosters(table.pack)[player.faction]}
    owned = talk.several(text("keep.army.which_units"), cards, rule="H-92")
    packs = (
        talk.several(text("keep.army.which_packs"), {id: cards[id] for id in owned}, rule="H-15")
        if owned
        else ()
    )
    talk.check(len(owned), None, table.scenario.most_units, "H-92")
    for id in filter(owned.__contains__, cards):
        enlist(table, seat, id, "pack" if id in packs else "few")
    if isinstance(table.scenario, OpenBattle):
        player.stock = Resources(gold=talk.number(text("keep.army.gold"), rule="H-94"))
    clerk.say("keep.army.entered", "H-92", seat=seat, n=len(owned))


@chore
def add_unit(clerk: Clerk, seat: int) -> None:
    table, faction = clerk.table, clerk.table.players[seat].faction
    owned = [unit.card for unit in table.units if unit.seat == seat]
    own = [] if faction == NEUTRAL else [id for id in rosters(table.pack)[faction] if id not in owned]
    answers = {id: named(clerk.table.pack, "unit", id) for id in own} | {
        tier: Answer(text("keep.army.neutral", tier=tier)) for tier in TIERS
    }
    card = clerk.talk.pick(text("keep.army.which_unit"), answers, "H-15")
    for tier in (tier for tier in TIERS if tier == card):
        neutrals = {id: named(clerk.table.pack, "unit", id) for id in neutral_cards(table.pack, tier)}
        card = clerk.talk.pick(text("keep.army.which_unit"), neutrals, "H-15")
    if clerk.book.stage != "adventure":
        clerk.talk.check(len(fielded(table, seat)) + 1, None, table.scenario.most_units, "H-92")
    enlist(table, seat, card)
    if clerk.book.stage == "combat":
        _join_combat(clerk, table.units[-1])
    clerk.say("keep.army.added", "H-15", unit=card)


def _join_combat(clerk: Clerk, unit: Unit) -> None:
    """One that was forgotten. It counts as brought along, unless a summoned one has come before it."""
    sides = {name: text(f"side.{name}") for name in clerk.table.pack.units[unit.card].sides}
    unit.side, unit.hex = clerk.talk.pick(text("keep.unit.side"), sides, "H-15"), SOMEWHERE
    baseline = clerk.book.baseline
    if unit.id == len(baseline.sides):
        clerk.book.baseline = replace(baseline, sides=(*baseline.sides, unit.side))


@chore
def remove_unit(clerk: Clerk, id: UnitId, card: str) -> None:
    dismiss(clerk.table, [clerk.table.units[id]])
    clerk.say("keep.army.removed", "H-15", unit=card)


def add_button(seat: int) -> Button:
    return Button(text("keep.army.add"), add_unit, (seat,), icon=sign("army"))


def remove_button(unit: Unit) -> Button:
    return Button(about("keep.army.remove", unit), remove_unit, (unit.id, unit.card), icon=sign("removed"))


def neutral_tiers(book: Book) -> tuple[Tier, ...]:
    return book.pack.classic[int(book.options["level"])].neutrals[book.options["difficulty"]]


@chore
def draw_army(clerk: Clerk) -> None:
    table = clerk.table

    def ask(cards: Sequence[str]) -> Sequence[str]:
        question = text("keep.army.drawn", tier=table.pack.units[cards[0]].tier)
        return clerk.talk.dice(
            question, cards, rule="H-97", label=lambda id: named(clerk.table.pack, "unit", id)
        )

    clerk.chance.source = ask
    draw_neutrals(table, neutral_tiers(clerk.book))


@chore
def deal_army(clerk: Clerk) -> None:
    draw_neutrals(clerk.table, neutral_tiers(clerk.book))
