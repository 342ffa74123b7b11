"""Whom a neutral unit goes for (H-98), found by as few questions as the board allows."""

from collections.abc import Iterator, Sequence

from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.combat.attacks import possible_targets
from tablee.games.homm3.companion.combat.order import end_activation
from tablee.games.homm3.companion.naming import about, sign, unit_answers
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.display.log import reason_key
from tablee.games.homm3.rules.targeting import Candidate, Reason, best_targets
from tablee.games.homm3.rules.units import initiative, is_ranged
from tablee.games.homm3.state import NO_UNIT, Heroes, Unit, UnitId
from tablee.kit.companion import Remark, quoted, text


def is_neutral(table: Heroes, unit: Unit) -> bool:
    return table.players[unit.seat].is_neutral


def _best(
    table: Heroes, unit: Unit, enemies: Sequence[Unit], nearest: Unit | None = None
) -> tuple[list[Unit], Reason]:
    tier = table.pack.units[unit.card].tier
    candidates = [
        Candidate(each.id, table.pack.units[each.card].tier, is_ranged(table, each), int(each is not nearest))
        for each in enemies
    ]
    ids, reason = best_targets(tier, is_ranged(table, unit), candidates)
    return [table.units[id] for id in ids], reason


def preferences(table: Heroes, unit: Unit) -> Iterator[list[Unit]]:
    """The enemies, best first, in groups that only distance can split."""
    left = possible_targets(table)
    while left:
        group, _ = _best(table, unit, left)
        yield group
        left = [enemy for enemy in left if enemy not in group]


def preference_remark(book: Book, unit: Unit) -> Remark:
    groups = [
        text("keep.list.units", units=tuple(map(spoken, group))) for group in preferences(book.table, unit)
    ]
    order = groups[0]
    for group in groups[1:]:
        order = text("keep.neutrals.or_else", first=quoted(order), last=quoted(group))
    return Remark(text("keep.neutrals.prefers", order=quoted(order)), "H-98", icon=sign("army"))


@chore
def find_target(clerk: Clerk, round: int, id: UnitId) -> None:
    table, unit = clerk.table, clerk.table.units[id]
    shoots = is_ranged(table, unit)
    target, reachable = (_shooter_target if shoots else _walker_target)(clerk, unit)
    if target is None:
        first = tuple(map(spoken, next(preferences(table, unit))))
        clerk.say("keep.neutrals.walks", "H-99", unit=spoken(unit), n=initiative(table, unit), units=first)
        end_activation(clerk)
        return
    own, other = (table.pack.units[each.card].tier for each in (unit, target))
    why = text(reason_key(_best(table, unit, reachable, target)[1], own, other), tier=other)
    clerk.say("event.targeted.detailed", "H-98", unit=spoken(unit), target=spoken(target), detail=quoted(why))


Finding = tuple[Unit | None, list[Unit]]
"""The target, and the enemies that were not ruled out."""


def _walker_target(clerk: Clerk, unit: Unit) -> Finding:
    table = clerk.table
    reachable = possible_targets(table)
    for group in preferences(table, unit):
        key = "keep.neutrals.reach" if len(group) == 1 else "keep.neutrals.reach_nearest"
        question = about(key, unit, n=initiative(table, unit))
        id = clerk.talk.pick(question, unit_answers(clerk.book, group, or_none=True), "H-98")
        if id != NO_UNIT:
            return table.units[id], reachable
        reachable = [enemy for enemy in reachable if enemy not in group]
    return None, []


def _shooter_target(clerk: Clerk, unit: Unit) -> Finding:
    table, enemies = clerk.table, possible_targets(clerk.table)
    touching = clerk.talk.several(
        about("keep.neutrals.touching", unit), unit_answers(clerk.book, enemies), rule="H-21"
    )
    reachable = [table.units[id] for id in touching] or enemies
    group, _ = _best(table, unit, reachable)
    question = about("keep.neutrals.choose" if touching else "keep.neutrals.nearest", unit)
    target = table.units[clerk.talk.pick(question, unit_answers(clerk.book, group), "H-98")]
    return target, reachable
