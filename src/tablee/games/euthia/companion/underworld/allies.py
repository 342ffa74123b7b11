"""Calling Behemoth and the Crystal Golem to the next attack (S-128 to S-132)."""

from tablee.games.euthia.companion.underworld.notebook import UnderworldLedger
from tablee.games.euthia.hexes import DIRECTIONS
from tablee.games.euthia.scenarios.underworld.allies import GOLEM_DAMAGE, ally_bonuses, first_clockwise
from tablee.kit.companion import Answer, Talk, text

GEMS = range(1, len(GOLEM_DAMAGE))

DIRECTION_NUMBERS = range(1, len(DIRECTIONS) + 1)


def bonuses(game: UnderworldLedger) -> tuple[int, int]:
    """To damage, and to the next roll."""
    return ally_bonuses(game.behemoth_called, min(max(0, game.golem_gems), GEMS[-1]))


def dismiss(game: UnderworldLedger) -> None:
    game.behemoth_called, game.golem_gems = False, 0


def call_behemoth(game: UnderworldLedger, talk: Talk) -> None:
    game.behemoth_called = True
    game.emit("keep.ally.behemoth.called", "S-130")
    game.emit("keep.ally.tramples", "S-131")
    talk.note(text("keep.ally.behemoth.called"), "S-130")
    beside = talk.several(text("keep.ally.beside"), {n: str(n) for n in DIRECTION_NUMBERS}, rule="S-131")
    if len(beside) > 1:
        (die,) = talk.dice(text("keep.ally.die"), DIRECTION_NUMBERS, rule="S-131")
        beside = (first_clockwise(die, [n - 1 for n in beside]) + 1,)
    for direction in beside:
        game.emit("keep.ally.tramples.beside", "S-131", direction=direction)


def call_golem(game: UnderworldLedger, talk: Talk) -> None:
    answers = {
        n: Answer(text("keep.ally.gems", n=n), detail=text("keep.ally.bonus", damage=damage, roll=roll))
        for n in GEMS
        for damage, roll in [ally_bonuses(False, n)]
    }
    game.golem_gems = talk.pick(text("keep.ally.gems.ask"), answers, "S-130")
    game.emit("keep.ally.golem.called", "S-130", n=game.golem_gems)
