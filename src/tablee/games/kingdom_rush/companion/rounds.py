"""The round guide: a button ends each phase (K-4)."""

from typing import get_args

from tablee.games.kingdom_rush.companion.advance import March
from tablee.games.kingdom_rush.companion.kingdom import buy_buttons
from tablee.games.kingdom_rush.companion.mages import activate_mages, mages_are_due
from tablee.games.kingdom_rush.companion.notebook import Chronicle, Phase
from tablee.games.kingdom_rush.companion.path import path_of
from tablee.games.kingdom_rush.companion.spawning import open_tokens, spawn_cards
from tablee.games.kingdom_rush.display.icons import icon
from tablee.kit.companion import Button, Talk, text

PHASES: tuple[Phase, ...] = get_args(Phase)
BEFORE_THE_MARCH = PHASES[1:4]
AFTER_THE_MARCH = PHASES[5:]


def end_phase(game: Chronicle, talk: Talk, round: int, phase: str) -> None:
    if phase == "spawn":
        spawn_cards(game, talk, asks=False)
    elif phase == "advance" and game.battle.guided:
        March(game, talk, path_of(game)).advance()
    elif phase == "mages":
        activate_mages(game, talk)
    _move_on(game)


def spawn_each(game: Chronicle, talk: Talk, round: int) -> None:
    spawn_cards(game, talk, asks=True)
    _move_on(game)


def _move_on(game: Chronicle) -> None:
    battle = game.battle
    later = [
        each for each in PHASES[PHASES.index(battle.phase) + 1 :] if each != "mages" or mages_are_due(game)
    ]
    if later:
        battle.phase = later[0]
    else:
        battle.round, battle.phase, battle.twist = battle.round + 1, PHASES[0], ""
    if not game.journal.since():
        game.emit("keep.now", "K-4", round=battle.round, phase=battle.phase)


def phase_buttons(game: Chronicle) -> list[Button]:
    battle = game.battle
    is_told = (battle.phase == "advance" and battle.guided) or (battle.phase == "spawn" and open_tokens(game))
    label = text(f"keep.{'do' if is_told else 'end'}.{battle.phase}")
    buttons = [Button(label, end_phase, (battle.round, battle.phase), icon=icon("sign", "done"), tone="good")]
    if is_told and battle.phase == "spawn":
        buttons.append(
            Button(text("keep.spawn_each"), spawn_each, (battle.round,), icon=icon("sign", "cards"))
        )
    return buttons + buy_buttons() if battle.phase == "buy" else buttons
