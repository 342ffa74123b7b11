"""What the active unit does: an attack with all that follows it, a demolition or a summons (H-24 to H-26)."""

from collections.abc import Iterator

from tablee.games.homm3.choices import pick
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.clerk.figures import face_off
from tablee.games.homm3.companion.clerk.props import SOMEWHERE
from tablee.games.homm3.companion.combat.order import active_unit, end_activation
from tablee.games.homm3.companion.naming import about, sign, unit_answers
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids, spoken
from tablee.games.homm3.rules.abilities.other import other_action, other_actions
from tablee.games.homm3.rules.attack import Attack
from tablee.games.homm3.rules.board import TOWER, army
from tablee.games.homm3.rules.siege import Demolish
from tablee.games.homm3.rules.units import abilities, is_ranged
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import OFF_BOARD, Heroes, Unit, UnitId
from tablee.kit.companion import Answer, Button, text


@chore
def attack(clerk: Clerk, round: int, unit: UnitId, target: UnitId) -> None:
    _resolve(clerk, clerk.table.units[unit], clerk.table.units[target])


@chore
def attack_with_cards(clerk: Clerk, round: int, unit: UnitId, target: UnitId) -> None:
    clerk.offers_cards = True
    _resolve(clerk, clerk.table.units[unit], clerk.table.units[target])


@chore
def pick_target(clerk: Clerk, round: int, unit: UnitId) -> None:
    """The same attack, from under the thumb, for a target whose row is out of sight."""
    table = clerk.table
    target = clerk.talk.pick(
        text("keep.attack.whom"), unit_answers(clerk.book, possible_targets(table)), "H-24"
    )
    _resolve(clerk, table.units[unit], table.units[target])


def _resolve(clerk: Clerk, unit: Unit, target: Unit) -> None:
    table = clerk.table
    assert table.turn
    traits = abilities(table, unit)
    face_off(clerk, unit, target)
    if "fly_back" in traits or (
        "charge_reroll" in traits and clerk.talk.yes(about("keep.attack.moved", unit), "H-18")
    ):
        table.turn.moved_from = SOMEWHERE + 1
    clerk.run(Attack(unit.id, target.id))
    end_activation(clerk)


@chore
def demolish(clerk: Clerk, round: int, unit: UnitId) -> None:
    walls = {
        wall.token: Answer(
            text(f"fortification.{wall.token}"),
            icon("fortification", clerk.table.pack.fortifications[wall.token].kind),
            detail=" ".join(cell_ids(wall.hexes)),
        )
        for wall in standing_walls(clerk.table)
    }
    clerk.run(Demolish(unit, clerk.talk.pick(text("keep.attack.which_wall"), walls, "H-100")))
    end_activation(clerk)


@chore
def use_ability(clerk: Clerk, round: int, unit: UnitId, ability: str) -> None:
    clerk.run(other_action(clerk.table, clerk.table.units[unit], pick("other", ability)))
    end_activation(clerk)


def possible_targets(table: Heroes) -> list[Unit]:
    unit = active_unit(table)
    if not unit or unit.hex == OFF_BOARD:
        return []
    return [enemy for enemy in army(table, 1 - unit.seat) if enemy.hex != TOWER or is_ranged(table, unit)]


def attack_buttons(table: Heroes, target: Unit) -> list[Button]:
    unit = active_unit(table)
    if not unit or target not in possible_targets(table):
        return []
    args, names = (table.round, unit.id, target.id), {"target": spoken(target)}
    shoots = is_ranged(table, unit)
    label, short = (
        about("keep.attack", unit, **names),
        text("keep.attack.shoot" if shoots else "keep.attack.short"),
    )
    return [
        Button(label, attack, args, icon=sign("shoot" if shoots else "melee"), tone="bad", short=short),
        Button(
            about("keep.attack.cards", unit, **names),
            attack_with_cards,
            args,
            icon=sign("hand"),
            short=text("keep.attack.cards.short"),
        ),
    ]


def other_buttons(table: Heroes, unit: Unit) -> Iterator[Button]:
    args = (table.round, unit.id)
    if unit.hex == OFF_BOARD:
        return
    if standing_walls(table) and not is_ranged(table, unit):
        yield Button(text("keep.attack.demolish"), demolish, args, icon=sign("demolish"))
    for choice in other_actions(table, unit):
        yield Button(
            text(f"action.other.{choice.name}"),
            use_ability,
            (*args, choice.name),
            icon=icon("ability", choice.name),
        )
