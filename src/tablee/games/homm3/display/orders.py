"""The gestures that move and attack with the active unit."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.games.homm3.choices import Pick, pick, picks_of
from tablee.games.homm3.display.demolition import demolitions
from tablee.games.homm3.display.forecasts import attack_forecasts, supposing
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids, piece_id, spoken
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import GRID, adjacent, army
from tablee.games.homm3.rules.movement import burns, route
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import ATTACKER, Heroes, Unit
from tablee.kit.hexes import Hex
from tablee.kit.memory import remembered
from tablee.kit.scene import Action, Forecast, Note
from tablee.kit.words import Words


def can_attack(decision: Decision) -> bool:
    return any(choice.verb == "attack" for choice in picks_of(decision))


def can_demolish(decision: Decision) -> bool:
    """A defender may too, but is not invited to."""
    return decision.seat == ATTACKER and any(choice.verb == "demolish" for choice in picks_of(decision))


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
        yield from _demolitions(game, words, unit, choices, moves)
    yield from moves.values()


def _attack(game: Heroes, words: Words, unit: Unit, target: Unit, choice: Pick) -> Action:
    manner = "melee" if adjacent(unit.hex, target.hex) else "shoot"
    return Action(
        choices=(choice.id,),
        label=words(f"action.{manner}", target=spoken(target)),
        picks=(piece_id(target.id),),
        icon=icon("sign", manner),
        tone="bad",
        forecasts=attack_forecasts(game, words, unit, target),
    )


def _move(game: Heroes, words: Words, unit: Unit, choice: Pick) -> Action:
    path = route(game, unit, choice.hex)
    return _walk(game.pack, words, choice.id, path, burns(game, unit, path) if game.ongoing else 0)


@remembered
def _walk(pack: Pack, words: Words, choice: str, path: tuple[Hex, ...], burnt: int) -> Action:
    forecasts: tuple[Forecast, ...] = ()
    if burnt:
        forecasts = (
            Forecast(words("card.fire_wall"), notes=(Note(words("forecast.burns", n=burnt), rule="H-85"),)),
        )
    cells = cell_ids(path)
    label = words("action.move", hex=cells[-1])
    return Action((choice,), label, cells[-1:], icon=icon("sign", "move"), path=cells, forecasts=forecasts)


def _charges(
    game: Heroes, words: Words, unit: Unit, enemy: Unit, moves: dict[Hex, Action]
) -> Iterator[Action]:
    if ways_in := _ways_in(moves, (enemy.hex,)):
        arrived = replace(unit, hex=ways_in[0])
        with supposing(game, arrived):
            blow = _attack(game, words, arrived, enemy, pick("attack", unit=enemy.id))
        yield from (_after(words, moves[hex], blow) for hex in ways_in)


def _demolitions(
    game: Heroes, words: Words, unit: Unit, choices: Sequence[Pick], moves: dict[Hex, Action]
) -> Iterator[Action]:
    for wall in standing_walls(game):
        choice = pick("demolish", wall.token)
        for blow in demolitions(game, words, unit, wall, choice):
            if choice in choices:
                yield blow
            else:
                yield from (_after(words, moves[hex], blow) for hex in _ways_in(moves, wall.hexes))


def _ways_in(moves: dict[Hex, Action], goal: Sequence[Hex]) -> list[Hex]:
    """The moves that end next to it. The safest and shortest comes first."""
    around = {each for hex in goal for each in GRID.next_to[hex]}
    ends = [end for end in moves if end in around]
    return sorted(ends, key=lambda end: (bool(moves[end].forecasts), len(moves[end].path)))


def _after(words: Words, move: Action, blow: Action) -> Action:
    """A move and an attack as one gesture."""
    return replace(
        blow,
        choices=move.choices + blow.choices,
        label=words("action.charge", blow=blow.label, hex=move.picks[0]),
        picks=blow.picks + move.picks,
        hint=words("action.charge.hint"),
        path=move.path,
        forecasts=move.forecasts + blow.forecasts,
    )
