"""How good each answer looks, for the questions outside the plan of phase 2."""

from tablee.engine.decisions import Choice, Decision
from tablee.engine.match import Match
from tablee.games.kingdom_rush.bot.covering import effort
from tablee.games.kingdom_rush.bot.hero_uses import UNPLANNED, exposure
from tablee.games.kingdom_rush.bot.tower_uses import neediest
from tablee.games.kingdom_rush.bot.worth import power, team_towers
from tablee.games.kingdom_rush.choices import Lay, Move, PassTower
from tablee.games.kingdom_rush.rules.trays import steps_to_exit, tray_by_id, visible
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom
from tablee.kit.picks import Pick

MOST_ATTEMPTS = 3
"""At one chapter, before it gives the campaign up."""


def rate(match: Match, decision: Decision) -> list[float]:
    game = Kingdom.of(match)
    return [_rate(game, choice) for choice in decision.choices]


def _rate(game: Kingdom, choice: Choice) -> float:
    match choice:
        case Move(space=space):
            return -9 if space == OFF_MAP else -exposure(game, space)
        case Lay():
            # A portal tile: where the portal will be far from the exit, and soon destroyed.
            tray = tray_by_id(game, choice.tray)
            left = visible(game, tray) & ~choice.cells
            is_awkward = bool(left & (tray.layout.speed | tray.layout.healers))
            return 1.5 * min(steps_to_exit(game, tray.space), 5) - effort(left) - 3 * is_awkward
        case PassTower():
            return 1
        case Pick():
            return _rate_pick(game, choice)
    return 0


def _rate_pick(game: Kingdom, choice: Pick) -> float:
    pack = game.pack
    match choice.verb:
        case "ability" | "rally" | "exhaust":
            ability = pack.abilities[choice.name]
            strength = (
                0 if ability.attack is None or ability.effect in UNPLANNED else power(pack, ability.attack)
            )
            return 10 - strength if choice.verb == "exhaust" else strength
        case "spell":
            attack = pack.spells[choice.name].attack
            return power(pack, attack) if attack else 0
        case "buy":
            card = pack.towers[choice.name]
            alike = sum(pack.towers[tower].kind == card.kind for tower in team_towers(game))
            return (
                5 + power(pack, card.attack) - 0.5 * alike + (choice.number == neediest(game, [*game.seats]))
            )
        case "give":
            return choice.number == neediest(game, [*game.seats])
        case "yield":
            return -power(pack, pack.towers[choice.name].attack)
        case "cancel":
            kind = pack.twists[game.twist].towers
            return sum(pack.towers[tower].kind == kind for tower in team_towers(game)) - 2.5
        case "chapter":
            assert game.campaign is not None
            key = str(choice.number)
            is_next = key not in game.campaign.best and game.campaign.attempts.get(key, 0) < MOST_ATTEMPTS
            return 1 if is_next and choice.name == game.difficulty else -1
    return 0
