"""Steps that depend on where the figures stand, which only the players can see."""

from tablee.games.homm3.companion.clerk.clerk import Clerk, stand_in
from tablee.games.homm3.companion.clerk.props import SOMEWHERE, STAGE, stand
from tablee.games.homm3.companion.diagram import measure
from tablee.games.homm3.companion.naming import about, sign, unit_answers
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.rules.abilities.extra_attacks import ExtraAttack
from tablee.games.homm3.rules.abilities.on_hit import Displace, WoundOne
from tablee.games.homm3.rules.attack import Strike
from tablee.games.homm3.rules.board import GRID, TOWER, figures
from tablee.games.homm3.rules.cards.aiming import AimAtHexes, AimChain, HoldBack
from tablee.games.homm3.rules.cards.power import casting_of
from tablee.games.homm3.rules.clash import LONG_RANGE
from tablee.games.homm3.rules.pickers import PickHex
from tablee.games.homm3.rules.units import army_abilities, is_ranged
from tablee.games.homm3.rules.walls import WALL_COLUMN, standing_walls
from tablee.games.homm3.state import DEFENDER, NO_UNIT, Unit
from tablee.kit.companion import Answer, text

DISTANCES = {"adjacent": 1, "near": LONG_RANGE // 2, "far": LONG_RANGE}
_SHELTERED = {"near_cover": "near", "far_cover": "far"}


def face_off(clerk: Clerk, attacker: Unit, target: Unit) -> None:
    """Places the two as they stand on the real board, as far as any sum can tell."""
    table = clerk.table
    if TOWER in (attacker.hex, target.hex) or attacker is target:
        return
    is_first = attacker.hex == SOMEWHERE
    walls = [hex for wall in standing_walls(table) for hex in wall.hexes if GRID.columns[hex] == WALL_COLUMN]
    may_shelter = bool(walls) and is_first and target.seat == DEFENDER
    way = _ask_range(clerk, target, may_shelter) if is_ranged(table, attacker) else "adjacent"
    if way in _SHELTERED:
        target.hex = walls[0] + 1
        stand(table, attacker, target.hex, DISTANCES[_SHELTERED[way]])
        return
    attacker.hex = STAGE if is_first else attacker.hex
    stand(table, target, attacker.hex, DISTANCES[way])


def _ask_range(clerk: Clerk, target: Unit, may_shelter: bool) -> str:
    def answer(way: str) -> Answer:
        if way in _SHELTERED:
            return Answer(answer(_SHELTERED[way]).label, sign("cover"), detail=text("keep.range.cover"))
        label = text(f"keep.range.{way}", far=LONG_RANGE, near=LONG_RANGE - 1)
        return Answer(label, sign({"adjacent": "melee", "measure": "board"}.get(way, "shoot")))

    ways = (*DISTANCES, *(_SHELTERED if may_shelter else ()))
    question = about("keep.range.ask", target)
    way = clerk.talk.pick(question, {way: answer(way) for way in (*ways, "measure")}, "H-83")
    if way != "measure":
        return way
    distance = measure(clerk.table, clerk.talk)
    clerk.say("keep.board.distance", "H-83", n=distance)
    way = "adjacent" if distance == 1 else "near" if distance < LONG_RANGE else "far"
    is_sheltered = (
        may_shelter and distance > 1 and clerk.talk.yes(about("keep.range.ask_cover", target), "H-104")
    )
    return f"{way}_cover" if is_sheltered else way


def has_beside(clerk: Clerk, unit: Unit, ability: str) -> Unit | None:
    """A friend with this ability, if the players say that it touches the unit."""
    for friend, _ in army_abilities(clerk.table, unit.seat, ability):
        question = about("keep.beside", friend, target=spoken(unit), ability=ability)
        if friend is not unit and unit.hex != TOWER and clerk.talk.yes(question, "H-18"):
            return friend
    return None


@stand_in(Strike)
def strike(clerk: Clerk, step: Strike) -> object:
    target = clerk.table.units[step.target]
    was_defending = target.defending
    target.defending = was_defending or bool(has_beside(clerk, target, "guard_aura"))
    clash = clerk.play(step)
    target.defending = was_defending
    return clash


def _bystander(clerk: Clerk, attacker: Unit, ability: str) -> Unit | None:
    table = clerk.table
    units = [unit for unit in figures(table) if not table.turn or unit.id not in table.turn.provoked]
    if ability in ("two_targets", "side_bite"):
        units = [unit for unit in units if unit.seat != attacker.seat]
    elif ability != "cloud":
        units = [unit for unit in units if unit is not attacker]
    answers = unit_answers(clerk.book, sorted(units, key=lambda u: u.seat == attacker.seat), or_none=True)
    # None comes first, as it is the likeliest.
    id = clerk.talk.pick(text(f"keep.bystander.{ability}"), {NO_UNIT: answers[NO_UNIT]} | answers, "H-33")
    return None if id == NO_UNIT else table.units[id]


@stand_in(ExtraAttack)
def extra_attack(clerk: Clerk, step: ExtraAttack) -> object:
    if step.ability == "second_shot":
        return clerk.play(step)
    attacker = clerk.table.units[step.attacker]
    victim = _bystander(clerk, attacker, step.ability)
    if victim and step.ability == "breath":
        stand(clerk.table, victim, attacker.hex, DISTANCES["near"])
    elif victim:
        face_off(clerk, attacker, victim)
    return clerk.follow(step, step.strike(clerk.table, victim))


@stand_in(WoundOne)
def wound_one(clerk: Clerk, step: WoundOne) -> object:
    victim = _bystander(clerk, clerk.table.units[step.attacker], step.ability)
    return clerk.follow(step, step.wound(clerk.table, victim))


@stand_in(Displace)
def displace(clerk: Clerk, step: Displace) -> None:
    unit = clerk.table.units[step.unit]
    if step.ability == "knockback" and clerk.talk.yes(about("keep.displace.can", unit), "H-18"):
        unit.hex = SOMEWHERE
    if step.ability != "knockback" or unit.hex == SOMEWHERE:
        clerk.say(f"keep.displace.{step.ability}", "H-18", unit=spoken(unit))


@stand_in(PickHex)
def any_hex(clerk: Clerk, step: PickHex) -> object:
    return SOMEWHERE


@stand_in(AimAtHexes)
def aim_at_area(clerk: Clerk, step: AimAtHexes) -> None:
    table = clerk.table
    if step.shape == "teleport":
        casting = casting_of(table)
        casting.hexes = (table.units[casting.unit].hex,)
        return
    if step.shape != "fire_wall":
        answers = unit_answers(clerk.book, figures(table))
        for id in clerk.talk.several(text("keep.card.area"), answers, rule="H-12"):
            table.units[id].hex = STAGE
    casting_of(table).hexes = (STAGE,)


@stand_in(AimChain)
def aim_chain(clerk: Clerk, step: AimChain) -> None:
    casting = casting_of(clerk.table)
    for damage in filter(None, step.jumps):
        if left := [u for u in figures(clerk.table) if u.id not in (casting.unit, *casting.jumps)]:
            question = text("keep.card.jump", n=damage)
            casting.jumps += (clerk.talk.pick(question, unit_answers(clerk.book, left), "H-12"),)


@stand_in(HoldBack)
def hold_back(clerk: Clerk, step: HoldBack) -> None:
    """The caster has named the power already."""
