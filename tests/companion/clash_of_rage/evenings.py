"""Sittings brought to a given point, by the taps that players would make."""

from tablee.kit.companion.showing import show_sheet
from tests.companion.phones import Phone

ELVES = -1
GO_ON = YES = 1
NO = 0


def at(scenario, players=None, won=None, grudges=(), **options):
    """`won` gives the seat that holds each scenario's reward."""
    phone = Phone.at(f"clash-of-rage/{scenario}", players, **options)
    for chapter, seat in (won or {}).items():
        phone.set(f"winners.{chapter}", seat)
    for seat, count in enumerate(grudges):
        phone.set(f"players.{seat}.grudges", count)
    return phone


def playing(scenario, *args, turn=1, phase=2, **kwargs):
    phone = at(scenario, *args, **kwargs)
    phone.tap(f"start:{scenario}", *([4] if scenario == 13 else []))
    return phone.set("turn", turn).set("phase", phase)


def count(phone, counter, *values):
    for seat, value in enumerate(values):
        phone.set(f"tallies.{seat}.counts.{counter}", value)
    return phone


def offered(phone):
    return [button.target for button in phone.screen().next]


def advance(phone, *replies):
    game = phone.game
    return phone.tap(f"advance:{game.turn}:{game.phase}:{game.mover}", *replies)


def strike(phone, faces, icons=(0, 0, 0)):
    """Gives the wounds. The icons are skulls, rage and the enemy's shields, then its automatons."""
    phone.tap(f"assault:{phone.game.combat.assaults}", icons, faces)
    return (phone.events("keep.assault.deals") or phone.events("keep.assault.deals.elves"))[0]["n"]


def steps(phone, language="en"):
    sheet = phone.sitting.keeper.sheet(phone.sitting.view(None))
    return [step.text for section in show_sheet(sheet, phone.speaker(language)) for step in section.steps]


def facts(phone):
    return phone.sitting.keeper.sheet(phone.sitting.view(None)).facts
