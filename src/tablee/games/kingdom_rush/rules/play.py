"""Phase 2: all players build, pass, cast and activate heroes at once, until each is ready (K-8)."""

from collections.abc import Sequence

from tablee.engine.decisions import Choice
from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.choices import DONE, READY, Build, Lay, Move, PassTower
from tablee.games.kingdom_rush.rules import activation, spells, towers, volleys, walking
from tablee.games.kingdom_rush.rules.heroes import regenerate
from tablee.games.kingdom_rush.state import Blink, Grace, Kingdom, Orders, Task, Volley
from tablee.kit.picks import Pick


class Play(Step):
    def start(self, game: Kingdom) -> Flow:
        game.phase = 2
        regenerate(game)
        return self.wait(game)

    def wait(self, game: Kingdom) -> Flow:
        busy = [seat for seat, player in enumerate(game.players) if not player.ready]
        return self.ask_each("play", busy, self.moves, then=self.play) if busy else None

    def moves(self, game: Kingdom, seat: int) -> Sequence[Choice]:
        return possible_moves(game, seat)

    def play(self, game: Kingdom, choice: Choice) -> Flow:
        assert game.actor is not None
        make_move(game, game.actor, choice)
        return self.wait(game)

    def leave(self, game: Kingdom) -> None:
        for player in game.players:
            player.ready = player.has_passed = False


def possible_moves(game: Kingdom, seat: int) -> Sequence[Choice]:
    match game.players[seat].task:
        case None:
            return _openings(game, seat)
        case Volley() as volley:
            return [*volleys.lays(game, volley), DONE]
        case Orders(hero):
            return activation.possible_actions(game, hero)
        case Blink(hero):
            return walking.stops(game, hero, walking.open_ground(game))
        case Grace():
            return activation.possible_graces(game)


def _openings(game: Kingdom, seat: int) -> list[Choice]:
    """For a player who is in the middle of nothing."""
    choices: list[Choice] = []
    if game.players[seat].hand:
        choices += towers.possible_builds(game, seat)
        choices += towers.possible_passes(game, seat)
    for hero in activation.idle_heroes(game, seat):
        choices += walking.walks(game, hero)
    if game.spells:
        choices += spells.possible_casts(game)
    if not towers.owes_pass(game, seat):
        choices.append(READY)
    return choices


def make_move(game: Kingdom, seat: int, choice: Choice) -> None:
    game.players[seat].task = _next_task(game, seat, choice)


def _next_task(game: Kingdom, seat: int, choice: Choice) -> Task:
    if (task := game.players[seat].task) is None:
        return _open(game, seat, choice)
    match task, choice:
        case Volley() as volley, Lay() as shot:
            volley = volleys.fire(game, seat, volley, shot)
            return volley if volley.shots else _after(volley)
        case Volley() as volley, _:
            game.emit("shots_skipped", "K-12", seat=seat, shots=len(volley.shots))
            return _after(volley)
        case Orders(hero), Pick() as action:
            return activation.act(game, hero, action)
        case Blink(), Move() as leap:
            return activation.blink(game, leap)
        case Grace(), Pick() as patient:
            activation.grace(game, patient)
    return None


def _open(game: Kingdom, seat: int, choice: Choice) -> Task:
    """One of the `_openings`."""
    if isinstance(choice, Move):
        return activation.walk(game, choice)
    if isinstance(choice, Build):
        return towers.build(game, seat, choice)
    if isinstance(choice, PassTower):
        towers.hand_over(game, seat, choice)
    elif isinstance(choice, Pick) and choice.verb == "cast":
        return spells.cast(game, seat, choice.name)
    else:
        game.players[seat].ready = True
        game.emit("ready", "K-8", seat=seat)
    return None


def _after(volley: Volley) -> Task:
    return Grace() if volley.grace else None
