"""What the scenario and the rewards call for at this point of the turn."""

from collections.abc import Iterator

from tablee.engine.events import Value
from tablee.games.clash_of_rage.companion.notebook import LEFT_ESMERIL, Ledger
from tablee.games.clash_of_rage.companion.wording import sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.phases import ACTION_PHASES, END_OF_TURN, STONES, TACTICS
from tablee.games.clash_of_rage.rules.marching import ESCORTED_POINTS
from tablee.games.clash_of_rage.scenarios.automaton_army import (
    IN_THE_BOX,
    MOST_IN_A_TERRITORY,
    OWNED,
    AutomatonArmy,
    Automatons,
)
from tablee.games.clash_of_rage.scenarios.burning_rifts import BurningRifts
from tablee.games.clash_of_rage.scenarios.dimensional_portals import Portal
from tablee.games.clash_of_rage.scenarios.fractured_lands import Quake
from tablee.games.clash_of_rage.scenarios.great_epidemic import HEALTHY_CROWD, GreatEpidemic
from tablee.games.clash_of_rage.scenarios.mutagenic_cloud import MutagenicCloud
from tablee.games.clash_of_rage.scenarios.warrior_ritual import Ritual, WarriorRitual
from tablee.games.clash_of_rage.state import ELVES
from tablee.kit.companion import Remark, text

PLACED_WITH_REINFORCEMENTS = (Portal, Automatons, Quake)


def prompts(game: Ledger) -> Iterator[Remark]:
    by_phase = {TACTICS: _tactics, STONES: _stones, END_OF_TURN: _end_of_turn}
    return by_phase.get(game.phase, _action)(game)


def ritualists(game: Ledger) -> list[int]:
    """Who may force the action at hand."""
    if game.phase not in ACTION_PHASES or game.is_committed:
        return []
    return [seat for seat in game.seats if seat != game.mover and game.tokens_left(seat, Ritual)]


def _special(game: Ledger, key: str, rule: str = "", /, **args: Value) -> Remark:
    return Remark(
        text(f"keep.prompt.{key}", **args), rule or game.rules.rule, icon=icon("scenario", game.chapter)
    )


def _tactics(game: Ledger) -> Iterator[Remark]:
    if ELVES in game.active:
        yield _special(game, "elf_reinforcements", "C-79", seat=game.elf_seat)
    if game.chapter == BurningRifts.key:
        yield _special(game, "no_reinforcements")
    for seat in game.order:
        for reward in game.rewards_of(seat):
            if isinstance(reward, PLACED_WITH_REINFORCEMENTS):
                said = text(f"keep.prompt.{reward.key}", seat=seat, most=OWNED)
                yield Remark(said, reward.rule, icon=icon("reward", reward.key))


def _action(game: Ledger) -> Iterator[Remark]:
    for seat in ritualists(game):
        said = text("keep.prompt.ritual", seat=seat, n=game.tokens_left(seat, Ritual))
        yield Remark(said, Ritual.rule, icon=sign("ritual"))
    if game.mover == ELVES:
        yield _special(game, "elves_act" if LEFT_ESMERIL in game.done else "leave_esmeril", "C-78")
    elif game.chapter == WarriorRitual.key:
        yield _special(game, "leave_bastion", seat=game.mover)
    elif game.chapter == GreatEpidemic.key:
        yield _special(game, "epidemic", n=HEALTHY_CROWD)


def on_the_march(game: Ledger) -> Iterator[Remark]:
    """What rewards change of the mover's steps. The Quake slows every side."""
    held = [reward for reward in (Portal, Automatons) if game.holds(game.mover, reward)]
    for reward in (*held, *([Quake] if any(game.holds(seat, Quake) for seat in game.seats) else ())):
        said = text(f"keep.march.{reward.key}", n=ESCORTED_POINTS)
        yield Remark(said, reward.rule, icon=icon("reward", reward.key))


def _stones(game: Ledger) -> Iterator[Remark]:
    if game.rules.extra_stone_units:
        yield _special(game, "stones", n=game.rules.extra_stone_units)
    for seat in game.order:
        for reward in game.rewards_of(seat):
            if reward.extra_stone_units:
                said = text("keep.prompt.stone_mastery", seat=seat, n=reward.extra_stone_units)
                yield Remark(said, reward.rule, icon=icon("reward", reward.key))


def _end_of_turn(game: Ledger) -> Iterator[Remark]:
    if game.chapter == BurningRifts.key:
        yield _special(game, "count_rifts", n=game.rules.target)
    if not game.rules.elves_improve:
        yield _special(game, "no_improvement")
        return
    types = tuple(
        name for name, each in zip(game.pack.elves.units, game.elves, strict=True) if each.is_on_map
    )
    said = text("keep.prompt.improve", types=types) if types else text("keep.prompt.no_elves")
    yield Remark(said, "C-16", icon=icon("clan", "elves"))
    if types and game.chapter == AutomatonArmy.key:
        yield _special(game, "automatons_grow", most=MOST_IN_A_TERRITORY, tokens=IN_THE_BOX)
    if types and game.chapter == MutagenicCloud.key:
        yield _special(game, "third_weapon")
