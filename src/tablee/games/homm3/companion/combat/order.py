"""The order of play, from one activation to the next and from round to round (H-19, H-86 to H-90)."""

from tablee.games.homm3.companion.clerk import Clerk, chore, stand_in
from tablee.games.homm3.companion.clerk.clerk import PAUSED
from tablee.games.homm3.companion.clerk.props import SOMEWHERE
from tablee.games.homm3.companion.naming import about
from tablee.games.homm3.rules.activation import DEFEND, Activation
from tablee.games.homm3.rules.aftermath import baseline_of
from tablee.games.homm3.rules.board import is_over
from tablee.games.homm3.rules.combat import Combat, call_units, close_round, yet_to_act
from tablee.games.homm3.rules.deployment import undeployed
from tablee.games.homm3.rules.escape import OfferRetreat
from tablee.games.homm3.rules.initiative import next_to_act, order_of_play
from tablee.games.homm3.state import SEATS, Heroes, Unit, UnitId


def active_unit(table: Heroes) -> Unit | None:
    return table.units[table.turn.unit] if table.turn else None


def due_units(table: Heroes) -> list[Unit]:
    """Between activations: those among which their owner picks."""
    return [table.units[each.unit] for each in next_to_act(table.order, yet_to_act(table))[1]]


def still_to_act(table: Heroes) -> list[Unit]:
    """In order, the active unit first."""
    active = active_unit(table)
    waiting = [each for each in yet_to_act(table) if not active or each.unit != active.id]
    later = [table.units[each.unit] for each in order_of_play(table.order, waiting)]
    return [active, *later] if active else later


def token_holder(table: Heroes) -> int:
    return (table.order if table.turn else next_to_act(table.order, yet_to_act(table))[0]).holder


@chore
def begin_combat(clerk: Clerk) -> None:
    table = clerk.table
    for seat in SEATS:
        for unit in undeployed(table, seat):
            unit.hex = SOMEWHERE
    clerk.book.stage, clerk.book.baseline = "combat", baseline_of(table)
    clerk.play(Combat(), until="begin_round")
    _begin_round(clerk)


@chore
def activate(clerk: Clerk, round: int, unit: UnitId) -> None:
    table = clerk.table
    if table.turn or table.units[unit] not in due_units(table):
        clerk.talk.doubt(about("keep.order.not_due", table.units[unit]), "H-19")
        table.turn = None
    else:
        call_units(table)
    if not _activate(clerk, table.units[unit]):
        call_next(clerk)


@chore
def finish(clerk: Clerk, round: int, unit: UnitId) -> None:
    end_activation(clerk)


@chore
def defend(clerk: Clerk, round: int, unit: UnitId) -> None:
    table = clerk.table
    assert table.turn
    if not table.turn.may_defend:
        clerk.talk.doubt(about("keep.order.cannot_defend", table.units[unit]), "H-22")
    Activation(unit).obey(table, DEFEND)
    end_activation(clerk)


@chore
def end_round(clerk: Clerk, round: int) -> None:
    table = clerk.table
    call_units(table)
    close_round(table)
    clerk.say("keep.order.round_ended", "H-12")
    clerk.run(*table.scenario.after_combat_round(table))
    _begin_round(clerk)


@stand_in(OfferRetreat)
def offer_retreat(clerk: Clerk, step: OfferRetreat) -> None:
    """The page has offered it, beside the end of the round."""


def end_activation(clerk: Clerk) -> None:
    assert clerk.table.turn
    Activation(clerk.table.turn.unit).leave(clerk.table)
    call_next(clerk)


def call_next(clerk: Clerk) -> None:
    """Until a unit is active, its owner must pick one, or the round is played out."""
    table = clerk.table
    while not is_over(table) and (due := due_units(table)):
        if len(due) > 1 and not table.players[due[0].seat].is_neutral:
            return
        call_units(table)
        if _activate(clerk, due[0]):
            return


def _activate(clerk: Clerk, unit: Unit) -> bool:
    """False if it loses its activation."""
    return clerk.play(Activation(unit.id), until="let_enemy_play") is PAUSED


def _begin_round(clerk: Clerk) -> None:
    clerk.table.round += 1
    clerk.say("event.round_began", "H-19", n=clerk.table.round)
    call_next(clerk)
