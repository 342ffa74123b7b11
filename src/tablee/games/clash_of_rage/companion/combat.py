"""How a combat opens, and what follows it (C-24, C-26, C-35, C-44)."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.board import BUILDINGS
from tablee.games.clash_of_rage.companion.camps import CampTally, CombatTally
from tablee.games.clash_of_rage.companion.counters import change_count, counters, picture
from tablee.games.clash_of_rage.companion.final_battle import is_final, standing
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.wording import about, answer, labelled, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.rules.wounds import attacker_strikes_first
from tablee.games.clash_of_rage.scenarios.alchemists import THEFT, Alchemists, stolen_from
from tablee.games.clash_of_rage.scenarios.burning_rifts import BurningRifts
from tablee.games.clash_of_rage.scenarios.great_epidemic import (
    HEALTHY_CROWD,
    VIAL_HOURGLASSES,
    GreatEpidemic,
    Vials,
    is_crowded,
)
from tablee.games.clash_of_rage.scenarios.warrior_ritual import WarriorRitual
from tablee.games.clash_of_rage.scenarios.zombie_elves import ZombieElves, Zombify
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.kit.companion import Amount, Answer, Talk, text


def enemies(game: Ledger, side: SideId) -> list[SideId]:
    """No one can reach the Elves of Esméril until a player leads them out."""
    return [each for each in (game.active if is_final(game) else standing(game)) if each != side]


def attack(game: Ledger, talk: Talk, attacker: SideId, *named: SideId) -> None:
    foes = {side: answer(side) for side in named or sorted(enemies(game, attacker))}
    sides = attacker, talk.pick(text("keep.attack.whom"), foes, "C-23")
    amounts = {(side, name): amount for side in sides for name, amount in _declarations(game, side)}
    typed = talk.numbers(text("keep.attack.ask"), amounts, "C-26")
    game.combat, game.is_committed = CombatTally([CampTally(side) for side in sides]), True
    hourglasses = {side: typed[side, "hourglasses"] for side in sides}
    for camp, enemy in zip(game.combat.camps, reversed(sides), strict=True):
        _take_tokens(game, camp, enemy, typed.get((camp.side, "grudges"), 0))
        if is_crowded(camp.side, typed.get((camp.side, "units"), 0)):
            hourglasses[camp.side] += _sickness(game, talk, camp.side)
        if typed.get((camp.side, "vial"), 0) > 0:
            game.spend(camp.side, Vials)
            hourglasses[enemy] += VIAL_HOURGLASSES
            game.emit("keep.vial.thrown", Vials.rule, seat=camp.side, n=VIAL_HOURGLASSES)
    totals = list(hourglasses.values())
    game.combat.striker = 0 if attacker_strikes_first(*totals) else 1
    game.say(about("keep.first", sides[game.combat.striker], least=min(totals), most=max(totals)), "C-26")


def _declarations(game: Ledger, side: SideId) -> Iterator[tuple[str, Amount]]:
    yield "hourglasses", Amount(labelled("keep.attack.hourglasses", side), icon=sign("hourglasses"))
    if game.chapter == GreatEpidemic.key and side != ELVES:
        yield "units", Amount(text("keep.attack.units", seat=side), HEALTHY_CROWD, 1, icon=sign("reserve"))
    if ready := game.grudges_ready(side):
        yield (
            "grudges",
            Amount(text("keep.attack.grudges", seat=side, n=ready), most=ready, icon=sign("grudges")),
        )
    if left := game.tokens_left(side, Vials):
        yield (
            "vial",
            Amount(text("keep.attack.vial", seat=side, n=left), most=1, icon=icon("reward", Vials.key)),
        )


def _take_tokens(game: Ledger, camp: CampTally, enemy: SideId, grudges: int) -> None:
    for rule in game.in_force(camp.side):
        if rage := rule.opening_rage(game, camp.side, enemy):
            camp.rage_tokens += rage
            game.emit("keep.rage.opening", rule.rule, seat=camp.side, n=rage)
    if grudges:
        camp.grudges = grudges
        game.tallies[camp.side].spent_grudges += grudges
        game.emit("keep.grudges.active", "C-44", seat=camp.side, n=grudges)


def _sickness(game: Ledger, talk: Talk, seat: int) -> int:
    talk.note(text("keep.epidemic.unread"), GreatEpidemic.rule, ours=True)
    extra = talk.printed(text("keep.epidemic.printed", n=HEALTHY_CROWD), 0, 4, GreatEpidemic.rule)
    game.emit("keep.epidemic.slows", GreatEpidemic.rule, seat=seat, crowd=HEALTHY_CROWD, n=extra, ours=1)
    return extra


def end_combat(game: Ledger, talk: Talk) -> None:
    camps = game.fight.camps
    attacker, defender = sides = [camp.side for camp in camps]
    winner = talk.pick(text("keep.combat.who"), {side: answer(side) for side in sides}, "C-23")
    game.combat = None
    game.say(about("keep.combat.won", winner), "C-23")
    if seats := tuple(camp.side for camp in camps if camp.grudges and camp.side != ELVES):
        game.emit("keep.grudges.spent", "C-44", seats=seats)
    if winner == attacker:
        _conquer(game, talk, attacker, defender)
    if game.chapter == WarriorRitual.key and ELVES not in sides:
        _take_trophy(game, talk, winner)
    if game.chapter == ZombieElves.key and ELVES in sides and winner != ELVES:
        game.emit("keep.zombie_elf", ZombieElves.rule, seat=winner)
    if game.rules.ending == "crystals" and ELVES in sides:
        game.emit("keep.loot.check", "C-33")
    for side in sides:
        if game.holds(side, Zombify):
            game.emit("keep.zombify", Zombify.rule, seat=side)
    if is_final(game):
        game.emit("keep.out.check", "C-76")


def _conquer(game: Ledger, talk: Talk, attacker: SideId, defender: SideId) -> None:
    """Moves what is counted from one side to the other."""
    counted = counters(game, attacker) + counters(game, defender)
    grounds: dict[str, Answer] = {
        each: Answer(text(f"keep.ground.{each}"), picture(each)) for each in BUILDINGS if each in counted
    }
    ground = talk.pick(text("keep.ground.ask"), {**grounds, "": Answer(text("keep.ground.other"))}, "C-1")
    has_rift = game.chapter == BurningRifts.key and talk.yes(text("keep.ground.rift"), BurningRifts.rule)
    for counter in filter(None, (ground, "rifts" if has_rift else "")):
        for side, change in ((attacker, 1), (defender, -1)):
            if counter in counters(game, side) and game.count(side, counter) + change >= 0:
                change_count(game, side, counter, change, "C-23")
    if ground == "forge" and game.chapter == Alchemists.key and defender != ELVES:
        gold = stolen_from(max(0, game.count(defender, "gold")))
        game.add(defender, "gold", -gold)
        game.add(attacker, "gold", gold)
        game.emit(
            "keep.theft", Alchemists.rule, seat=attacker, victim=defender, n=gold, ours=int(gold < THEFT)
        )


def _take_trophy(game: Ledger, talk: Talk, seat: int) -> None:
    if talk.yes(text("keep.trophy.ask", seat=seat), WarriorRitual.rule):
        change_count(game, seat, "trophies", 1, WarriorRitual.rule)
