"""Positions for Heroes III's companion."""

from tablee.games.homm3.companion.setup.armies import enlist
from tablee.games.homm3.state import OFF_BOARD
from tests.companion.phones import Phone

GOLD_3, GOLD_6, MATERIALS_2, MATERIALS_4, VALUABLE_1, VALUABLES_2 = range(6)
"""The replies for a resource die."""
GO_ON = 1


def mustered(ours, theirs, scenario="skirmish", heroes=("catherine", "mutare"), **options):
    """Each army is a string such as "crusaders/pack griffins". A unit shows its first side unless told."""
    phone = Phone.at(f"homm3/{scenario}", **options)
    table = phone.sitting.view(None).table
    for seat in phone.game.seats:
        player = table.players[seat]
        player.hero, player.faction = heroes[seat], table.pack.heroes[heroes[seat]].faction
    for seat, army in enumerate((ours, theirs)):
        for unit in army.split():
            enlist(table, seat, *unit.split("/"))
    phone.game.state, phone.game.has_first_player = table, True
    return phone


def combat(ours, theirs, *args, **options):
    return mustered(ours, theirs, *args, **options).tap("begin_combat")


def unit(phone, card):
    return next(each for each in phone.game.state.units if each.card == card)


def place(phone, card, name):
    """The address of a unit's field."""
    return f"state.units.{unit(phone, card).id}.{name}"


def condition(phone, card):
    found = unit(phone, card)
    return "destroyed" if found.hex == OFF_BOARD else (found.side, found.damage)


def active(phone):
    state = phone.game.state
    return state.turn and state.units[state.turn.unit].card


def button(phone, chore, *cards):
    """Of a chore that names the round and units."""
    return ":".join([chore, str(phone.game.state.round), *(str(unit(phone, card).id) for card in cards)])


def call(phone, card):
    """Make it the active unit, whoever is due."""
    if active(phone) != card:
        assert phone.enter(button(phone, "activate", card), lambda question: GO_ON) is None
    return phone


def attack(phone, attacker, target, *replies, chore="attack"):
    return call(phone, attacker).tap(button(phone, chore, attacker, target), *replies)


def play_on(phone, card, *replies):
    return phone.tap(f"play_on:{unit(phone, card).id}", *replies)


def finish_round(phone):
    while not (target := phone.screen().next[0].target).startswith("end_round"):
        phone.tap(button(phone, "finish", active(phone)) if active(phone) else target)
    return phone


def morale(phone, seat=0):
    return [card.face for card in phone.game.state.players[seat].morale]


def adventure(heroes=("catherine", "mutare"), length="short"):
    phone = Phone.at("homm3/adventure", length=length, hero_1=heroes[0], hero_2=heroes[1])
    return phone.set("state.first_player", 0).tap("begin_adventure")


def stock(phone, seat=0):
    held = phone.game.state.players[seat].stock
    return held.gold, held.materials, held.valuables
