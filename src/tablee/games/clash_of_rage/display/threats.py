"""The rival who is about to win, so that no defeat comes unannounced."""

from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.control import controller
from tablee.games.clash_of_rage.rules.equipping import points_short
from tablee.games.clash_of_rage.rules.marching import ESCORTED_POINTS
from tablee.games.clash_of_rage.rules.tactics import crystal_income
from tablee.games.clash_of_rage.state import Realm


def threat(game: Realm) -> tuple[str, int] | None:
    """The goal that a rival of the active clan could reach with no combat, and that rival."""
    rivals = (seat for seat in game.order if seat != game.mover)
    return next(((goal, seat) for seat in rivals if (goal := _within_reach(game, seat))), None)


def _within_reach(game: Realm, seat: int) -> str:
    rules, side = game.rules, game.sides[seat]
    if rules.scoring:
        has_acted = game.phase == SECOND_ACTION and game.order.index(seat) < game.order.index(game.mover)
        crystals = side.crystals + crystal_income(game, seat) * has_acted
        # A role that the reader can see is their own, or that of the unmasked Corrupt Clan.
        is_unmasked = any(card.face for card in side.role)
        return "points" if points_short(game, seat, crystals) <= 0 and not is_unmasked else ""
    if game.rifts:
        return "rifts" if rules.score(game, seat) >= rules.target else ""
    if game.prisoner and controller(game, game.prisoner) == seat:
        return "prisoner" if game.board.foot_distances[game.prisoner][side.bastion] <= ESCORTED_POINTS else ""
    return ""
