"""Entering the Dimension, moving in it, its Entities and Brasath (S-138 to S-142, S-148 to S-150, S-153)."""

from functools import partial

from tablee.games.euthia.companion.arcane_dimension.notebook import DimensionLedger, Visit
from tablee.games.euthia.companion.gains import worded
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.scenarios.arcane_dimension.dimension import POWER_WOUNDS
from tablee.games.euthia.scenarios.arcane_dimension.herald import ENTITY, HERALD_REACH, ORBS, PORTAL_FARE
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH
from tablee.games.euthia.vocabulary import amount, effects, written
from tablee.kit.companion import Answer, Talk, text

PORTAL = "arcane_portal"
SECTIONS = ("top", "middle", "bottom")


def place_herald(game: DimensionLedger, talk: Talk) -> None:
    game.herald = True
    game.emit("keep.herald.placed", "S-138")


def enter(game: DimensionLedger, talk: Talk, seat: int) -> None:
    if game.visit:
        leave(game, talk)
    traveller = game.travellers[seat]
    gates = {
        PORTAL: Answer(
            text(f"site.{PORTAL}"),
            icon("site", PORTAL),
            detail=partial(cost_text, game.pack, cost=PORTAL_FARE),
        ),
        ENTITY: Answer(text(f"site.{ENTITY}"), icon("site", ENTITY), detail=text("keep.herald.entity_fare")),
    }
    talk.note(text("keep.herald.call", n=HERALD_REACH), "S-139")
    talk.note(text("keep.herald.gems"), "S-140")
    gate = talk.pick(text("keep.herald.gate"), gates, "S-140")
    game.herald, game.visit = True, Visit(seat, ORBS)
    game.emit("keep.visit.began", "S-142", seat=seat, site=gate, n=ORBS)
    if gate == ENTITY and traveller.entity:
        traveller.entity = False
        game.emit("keep.herald.token_back", "S-141")
    elif gate == ENTITY:
        game.emit("keep.herald.no_token", "S-141", seat=seat)


def spend_orb(game: DimensionLedger, talk: Talk, rule: str) -> None:
    visit = game.inside
    if visit.orbs <= 0:
        talk.doubt(text("keep.orb.none", seat=visit.seat), rule)
    visit.orbs = max(0, visit.orbs - 1)


def step(game: DimensionLedger, talk: Talk) -> None:
    spend_orb(game, talk, "S-142")
    _lift_siege(game)
    game.emit("keep.visit.stepped", "S-142", n=game.inside.orbs)


def _lift_siege(game: DimensionLedger) -> None:
    siege, game.inside.siege = game.inside.siege, None
    if siege and siege.damage > 0:
        game.emit("keep.siege.lost", "S-151" if siege.site == "barrier" else "S-145", n=siege.damage)


def face_power(game: DimensionLedger, talk: Talk) -> None:
    seat, traveller = game.inside.seat, game.visitor
    outcomes = ("wounds", *["warded"] * (traveller.crystal_tokens > 0), "immune")
    answers = {each: text(f"keep.power.{each}.answer", n=POWER_WOUNDS) for each in outcomes}
    outcome = talk.pick(text("keep.power.ask"), answers, "S-148")
    if outcome == "warded":
        traveller.crystal_tokens -= 1
        game.emit("keep.power.warded", "S-148", seat=seat, n=traveller.crystal_tokens)
    elif outcome == "wounds":
        game.emit("keep.power.wounds", "S-148", seat=seat, n=POWER_WOUNDS)
    else:
        game.emit("keep.power.immune", "S-148", seat=seat)


def confront(game: DimensionLedger, talk: Talk) -> None:
    names = {place: text(f"keep.entity.{name}") for place, name in enumerate(SECTIONS)}
    section = game.pack.elementals[ENTITY][talk.pick(text("keep.entity.ask"), names, "S-149")].effects
    seat, wounds = game.inside.seat, amount(section, "wound")
    game.emit("keep.entity.marked", "S-148", seat=seat)
    if amount(section, "token") and not game.visitor.entity:
        game.visitor.entity = True
        game.emit("keep.entity.token", "S-149")
    gains = worded(written(each for each in effects(section) if each.verb not in ("token", "wound")))
    game.emit("keep.entity.hurts" if wounds else "keep.entity.gives", "S-149", n=wounds, gains=gains)


def slay(game: DimensionLedger, talk: Talk) -> None:
    seat, traveller = game.inside.seat, game.visitor
    if not traveller.breach:
        talk.doubt(text("keep.brasath.no_breach", seat=seat), "S-151")
    traveller.slew_brasath_in = max(1, game.round)
    game.emit("keep.brasath.slain", "S-153", seat=seat, gains=worded(game.pack.enemies[BRASATH].reward))


def leave(game: DimensionLedger, talk: Talk) -> None:
    game.emit("keep.visit.ended", "S-150", seat=game.inside.seat)
    _end_visit(game)


def die(game: DimensionLedger, talk: Talk) -> None:
    game.emit("keep.visit.died", "S-29", seat=game.inside.seat)
    _end_visit(game)


def _end_visit(game: DimensionLedger) -> None:
    _lift_siege(game)
    if game.inside.orbs > 0:
        game.emit("keep.orb.returned", "S-150", n=game.inside.orbs)
    game.visit = None
