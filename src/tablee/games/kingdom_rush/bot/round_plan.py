"""What the whole team will do in phase 2, and the choices that carry it out."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from tablee.engine.decisions import Decision
from tablee.games.kingdom_rush.bot import hero_uses, tower_uses
from tablee.games.kingdom_rush.bot.allotment import Allotment
from tablee.games.kingdom_rush.bot.covering import BLOCK, Blow
from tablee.games.kingdom_rush.bot.prospects import Target
from tablee.games.kingdom_rush.bot.stance import Stance
from tablee.games.kingdom_rush.bot.threat import Threat
from tablee.games.kingdom_rush.bot.uses import Asset, Use, Way
from tablee.games.kingdom_rush.bot.worth import Worth
from tablee.games.kingdom_rush.choices import DONE, lay
from tablee.games.kingdom_rush.layout import cell_names
from tablee.games.kingdom_rush.state import Kingdom, Orders, Volley
from tablee.kit.picks import Pick
from tablee.kit.polyominoes import Cells


class RoundPlan:
    """A use for all that the team has left to play. The seat that plans goes first, and casts the spells."""

    def __init__(
        self,
        game: Kingdom,
        decision: Decision,
        stance: Stance,
        random: Random,
        with_people: bool,
    ) -> None:
        seat, worth = decision.seat, Worth(game, stance)
        threat = Threat(game, worth, seat)
        self.targets = threat.targets
        assets = hero_uses.spell_assets(game, seat, casts_in(decision), threat.targets, worth)
        for each in game.seats:
            if not game.players[each].ready:
                assets += _assets_of(game, each, threat, worth)
        assets.sort(key=lambda asset: asset.turn)
        room = tower_uses.capacities(game)
        if with_people and not game.under_twist("hail"):
            room["pass", seat] = tower_uses.towers_to_spare(game, seat)
        self.allotment = Allotment(threat, assets, room, random)
        """Nothing is used until it is run."""

    def parts(self, seats: Sequence[int]) -> list[list[str]]:
        """The choices that carry it out, for seats that play in this order."""
        allotment, targets = self.allotment, self.targets
        places: dict[tuple[int, Blow], list[Cells]] = defaultdict(list)
        for index, (target, blows) in enumerate(zip(targets, allotment.blows, strict=True)):
            for blow, cells in zip(blows, target.puzzle.solve(blows).laid, strict=True):
                places[index, blow].append(cells)
        ways = allotment.ways()
        return [
            [
                move
                for asset, use in allotment.chosen.items()
                if asset.seat == seat
                for move in _moves(use, ways[asset], targets, places)
            ]
            for seat in seats
        ]


def casts_in(decision: Decision) -> list[Pick]:
    return [each for each in decision.choices if isinstance(each, Pick) and each.verb == "cast"]


def _assets_of(game: Kingdom, seat: int, threat: Threat, worth: Worth) -> list[Asset]:
    targets = threat.targets
    assets = [
        *hero_uses.hero_assets(game, seat, targets, worth),
        *tower_uses.tower_assets(game, seat, targets, worth),
    ]
    match game.players[seat].task:
        case Volley() as volley:
            assets.append(hero_uses.volley_asset(game, seat, volley, targets, worth))
        case Orders(hero):
            assets.append(hero_uses.orders_asset(game, hero, targets, worth))
    return assets


def _moves(
    use: Use, way: Way, targets: list[Target], places: dict[tuple[int, Blow], list[Cells]]
) -> list[str]:
    """The choices for one use. Its blows take their cells out of `places`."""
    block, shots = "", []
    for index, blows in use.hits:
        for blow in blows:
            if not (cells := places[index, blow].pop(0)):
                continue
            if blow.tile == BLOCK:
                block = cell_names(cells)[0]
            else:
                shots.append(lay(blow.tile, targets[index].tray.id, cells).id)
    opening = [choice.format(block=block) for choice in way.opening]
    return opening + shots + [DONE.id] * (len(shots) < way.shots)
