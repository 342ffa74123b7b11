"""The gestures that move and attack with the active unit."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.games.homm3.choices import Pick, pick, picks_of
from tablee.games.homm3.display.forecasts import attack_forecasts, supposing
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.names import cell_ids, piece_id
from tablee.games.homm3.rules.board import GRID, adjacent, army
from tablee.games.homm3.rules.movement import burns, route
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.hexes import Hex
from tablee.kit.scene import Action, Forecast, Note
from tablee.kit.words import Words


def can_attack(decision: Decision) -> bool:
    return any(choice.verb == "attack" for choice in picks_of(decision))


def unit_actions(game: Heroes, words: Words, choices: Sequence[Pick]) -> Iterator[Action]:
    assert game.turn
    unit = game.units[game.turn.unit]
    for choice in choices:
        if choice.verb == "attack":
            yield _attack(game, words, unit, game.units[choice.unit], choice)
    moves = {choice.hex: _move(game, words, unit, choice) for choice in choices if choice.verb == "move"}
    if not is_ranged(game, unit):
        for enemy in army(game, 1 - unit.seat):
            if not adjacent(unit.hex, enemy.hex):
                yield from _charges(game, words, unit, enemy, moves)
    yield from moves.values()


def _attack(game: Heroes, words: Words, unit: Unit, target: Unit, choice: Pick) -> Action:
    manner = "melee" if adjacent(unit.hex, target.hex) else "shoot"
    return Action(
        choices=(choice.id,),
        label=words(f"action.{manner}", target=target.card),
        picks=(piece_id(target.id),),
        icon=icon("sign", manner),
        tone="bad",
        forecasts=attack_forecasts(game, words, unit, target),
    )


def _move(game: Heroes, words: Words, unit: Unit, choice: Pick) -> Action:
    path, cell = route(game, unit, choice.hex), GRID.names[choice.hex]
    forecasts: tuple[Forecast, ...] = ()
    if burnt := burns(game, unit, path):
        forecasts = (
            Forecast(words("card.fire_wall"), notes=(Note(words("forecast.burns", n=burnt), rule="H-85"),)),
        )
    label = words("action.move", hex=cell)
    return Action(
        (choice.id,), label, (cell,), icon=icon("sign", "move"), path=cell_ids(path), forecasts=forecasts
    )


def _charges(
    game: Heroes, words: Words, unit: Unit, enemy: Unit, moves: dict[Hex, Action]
) -> Iterator[Action]:
    """A move and an attack as one gesture: the safest and shortest way in comes first."""
    ways_in = [hex for hex in moves if adjacent(hex, enemy.hex)]
    if not ways_in:
        return
    ways_in.sort(key=lambda hex: (bool(moves[hex].forecasts), len(moves[hex].path)))
    arrived = replace(unit, hex=ways_in[0])
    with supposing(game, arrived):
        forecasts = attack_forecasts(game, words, arrived, enemy)
    for hex in ways_in:
        move = moves[hex]
        yield Action(
            choices=(*move.choices, pick("attack", unit=enemy.id).id),
            label=words("action.charge", target=enemy.card, hex=GRID.names[hex]),
            picks=(piece_id(enemy.id), *move.picks),
            icon=icon("sign", "melee"),
            tone="bad",
            hint=words("action.charge.hint"),
            path=move.path,
            forecasts=move.forecasts + forecasts,
        )
