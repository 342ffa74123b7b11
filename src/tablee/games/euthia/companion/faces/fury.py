"""The Demon's Fury as a round ends, on one screen for all the heroes (S-104, S-105, S-107, S-113)."""

from tablee.games.euthia.companion.faces.notebook import FacesLedger
from tablee.games.euthia.companion.faces.towers import perch, refuges
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.faces.fury import DEFENCE, fury_wounds
from tablee.games.euthia.vocabulary import effects
from tablee.kit.companion import Amount, Answer, Talk, Text, text

PROTECTION = "protection"
CHANGED = "health"


def protects(game: FacesLedger, colour: str) -> bool:
    reward = game.pack.enemies[f"{colour}_manifestation"].reward
    return any(gain.name == PROTECTION for gain in effects(reward))


def protection_side(game: FacesLedger, seat: int) -> int:
    """0 without the token."""
    return sum(protects(game, colour) for colour in game.challengers[seat].victories)


def _protection_label(side: int) -> Text:
    return text("keep.protection.printed", side=side)


def read_protection(game: FacesLedger, talk: Talk, seat: int) -> int:
    side = protection_side(game, seat)
    return talk.printed(_protection_label(side), rule="S-113") if side else 0


def wounds_of(game: FacesLedger, seat: int) -> int | None:
    """None until the hero's maximum health and Protection are known."""
    health, side = game.challengers[seat].max_health, protection_side(game, seat)
    protection = game.card_says(_protection_label(side)) if side else 0
    return None if health <= 0 or protection is None else fury_wounds(health, protection)


def unleash(game: FacesLedger, talk: Talk) -> None:
    for seat, hero in enumerate(game.challengers):
        if hero.max_health <= 0:
            hero.max_health = talk.number(text("keep.fury.health.of", seat=seat), 1, rule="S-104")
    protections = [read_protection(game, talk, seat) for seat in game.seats]
    if not perch(game):
        talk.note(text("keep.fury.early"), "S-107")
    elif refuges(game):
        talk.note(text("keep.demon.refuges", colours=refuges(game)), "S-105")
    said = talk.several(text("keep.fury.ask"), _escapes(game), rule="S-105")
    if CHANGED in said:
        _ask_health(game, talk)
    for seat, hero in enumerate(game.challengers):
        if f"shelter {seat}" in said:
            game.emit("keep.fury.sheltered", "S-105", seat=seat)
        elif f"flip {seat}" in said:
            hero.defence = False
            game.emit("keep.fury.warded", "S-105", seat=seat)
        else:
            game.emit(
                "keep.fury.wounds", "S-104", seat=seat, n=fury_wounds(hero.max_health, protections[seat])
            )


def _ask_health(game: FacesLedger, talk: Talk) -> None:
    amounts = {
        seat: Amount(text("companion.seat", seat=seat), hero.max_health, 1, icon=icon("sign", "health"))
        for seat, hero in enumerate(game.challengers)
    }
    for seat, health in talk.numbers(text("keep.fury.health.ask"), amounts, "S-104").items():
        game.challengers[seat].max_health = health


def _escapes(game: FacesLedger) -> dict[str, Answer]:
    escapes = {}
    for seat, hero in enumerate(game.challengers):
        if refuges(game):
            label = text("keep.fury.shelter", seat=seat)
            escapes[f"shelter {seat}"] = Answer(label, icon("site", "tower"), seat)
        if hero.defence:
            label = text("keep.fury.flip", seat=seat)
            spared = text("keep.fury.spared", n=wounds_of(game, seat) or 0)
            escapes[f"flip {seat}"] = Answer(label, icon("token", DEFENCE), seat, spared)
    healths = " · ".join(str(hero.max_health) for hero in game.challengers)
    escapes[CHANGED] = Answer(text("keep.fury.changed"), icon("sign", "health"), detail=healths)
    return escapes
