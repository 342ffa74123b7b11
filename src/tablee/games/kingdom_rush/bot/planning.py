"""Plans phase 2 for the whole team, as if all will play well, and gives one seat its part."""

from random import Random

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.kingdom_rush.bot.round_plan import RoundPlan, casts_in
from tablee.games.kingdom_rush.bot.stance import Stance
from tablee.games.kingdom_rush.choices import READY
from tablee.games.kingdom_rush.rules.activation import idle_heroes
from tablee.games.kingdom_rush.state import Blink, Grace, Kingdom

PEARL_TOWERS = 2
SHAKES = 3
GREEDY = Stance()
BESIDE_PEOPLE = Stance(escape=5)
"""A team-mate must not be seen to give up a round that can be saved."""


def plan(match: Match, decision: Decision, with_people: bool = False) -> list[str]:
    """The seat's next choices in phase 2. It says that it is ready only when asked again."""
    game = Kingdom.of(match)
    if not is_planned(game, decision):
        return []
    moves = []
    if _has_work(game, decision.seat):
        stance = BESIDE_PEOPLE if with_people else GREEDY
        round_plan = RoundPlan(game, decision, stance, Random(game.chance.key), with_people)
        round_plan.allotment.run(SHAKES)
        (moves,) = round_plan.parts([decision.seat])
    return moves or last_word(game, decision)


def is_planned(game: Kingdom, decision: Decision) -> bool:
    return decision.question == "play" and not isinstance(game.players[decision.seat].task, Blink | Grace)


def _has_work(game: Kingdom, seat: int) -> bool:
    player = game.players[seat]
    has_hero = any(game.heroes[id].role == "main" for id in idle_heroes(game, seat))
    return bool(player.task or player.hand or has_hero)


def pearls(game: Kingdom, decision: Decision) -> list[str]:
    """The casts that turn flipped towers face up. They are best left until all have fired."""
    return [cast.id for cast in casts_in(decision) if game.pack.spells[cast.name].effect == "unflip"]


def last_word(game: Kingdom, decision: Decision) -> list[str]:
    is_last = sum(not player.ready for player in game.players) == 1
    is_due = is_last and sum(tower.flipped for tower in game.towers) >= PEARL_TOWERS
    if is_due and (casts := pearls(game, decision)):
        return casts[:1]
    return [READY.id] if READY in decision.choices else []
