"""Action tokens and movement points (E-17 to E-19)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import ACTIONS
from tablee.kit.picks import Pick, pick


def has_action(game: World, seat: int, kind: str) -> bool:
    return kind in game.heroes[seat].actions or kind in game.turn.granted


def spend_action(game: World, seat: int, kind: str) -> None:
    """A granted one goes first, since it would not outlast the turn."""
    (game.turn.granted if kind in game.turn.granted else game.heroes[seat].actions).remove(kind)


def spend_point(game: World, seat: int) -> None:
    if game.turn.points:
        game.turn.points -= 1
    else:
        game.heroes[seat].move_tokens -= 1


class March(Act):
    """Turns a token into movement points."""

    verb = "march"

    def start(self, game: World) -> None:
        points = game.pack.figures.movement[self.name]
        game.heroes[self.seat].actions.remove(self.name)
        game.turn.points += points
        game.emit("marched", "E-18", seat=self.seat, action=self.name, n=points)


class DealActions(Step):
    def start(self, game: World) -> Flow:
        kept = game.pack.figures.kept_actions
        if kept and (undecided := [seat for seat in game.seats if len(set(game.heroes[seat].actions)) > 1]):
            return self.ask_each("keep_action", undecided, self.tokens, then=self.keep)
        for hero in game.heroes:
            hero.actions = [*hero.actions[:kept], *ACTIONS]
        return None

    def tokens(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", kind) for kind in ACTIONS if kind in game.heroes[seat].actions]

    def keep(self, game: World, choice: Pick) -> Flow:
        assert game.actor is not None
        game.heroes[game.actor].actions = [choice.name]
        game.emit("action_kept", "E-17", seat=game.actor, action=choice.name)
        return self.start(game)
