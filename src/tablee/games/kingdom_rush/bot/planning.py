"""Plans phase 2 for the whole team, as if all will play well, and gives one seat its part."""

from collections import defaultdict
from random import Random

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.kingdom_rush.bot import hero_uses, tower_uses
from tablee.games.kingdom_rush.bot.covering import BLOCK, Blow
from tablee.games.kingdom_rush.bot.search import Search
from tablee.games.kingdom_rush.bot.threat import Threat
from tablee.games.kingdom_rush.bot.uses import Asset
from tablee.games.kingdom_rush.bot.worth import Worth
from tablee.games.kingdom_rush.choices import DONE, READY, lay
from tablee.games.kingdom_rush.layout import cell_names
from tablee.games.kingdom_rush.rules.activation import idle_heroes
from tablee.games.kingdom_rush.state import Blink, Grace, Kingdom, Orders, Volley
from tablee.kit.picks import Pick
from tablee.kit.polyominoes import Cells

PEARL_TOWERS = 2


def plan(match: Match, decision: Decision, with_people: bool = False) -> list[str]:
    """The seat's next choices in phase 2. It says that it is ready only when asked again."""
    game, seat = match.game, decision.seat
    assert isinstance(game, Kingdom)
    player = game.players[seat]
    if decision.question != "play" or isinstance(player.task, Blink | Grace):
        return []
    casts = [each for each in decision.choices if isinstance(each, Pick) and each.verb == "cast"]
    has_hero = any(game.heroes[id].role == "main" for id in idle_heroes(game, seat))
    moves = _search(game, seat, casts, with_people) if player.task or player.hand or has_hero else []
    return moves or _last_word(game, decision, casts)


def _last_word(game: Kingdom, decision: Decision, casts: list[Pick]) -> list[str]:
    is_last = sum(not player.ready for player in game.players) == 1
    if is_last and sum(tower.flipped for tower in game.towers) >= PEARL_TOWERS:
        for cast in casts:
            if game.pack.spells[cast.name].effect == "unflip":
                return [cast.id]
    return [READY.id] if READY in decision.choices else []


def _search(game: Kingdom, seat: int, casts: list[Pick], with_people: bool) -> list[str]:
    worth = Worth(game)
    threat = Threat(game, worth, seat)
    assets = hero_uses.spell_assets(game, seat, casts, threat.targets, worth)
    for each in game.seats:
        if not game.players[each].ready:
            assets += _assets_of(game, each, threat, worth)
    assets.sort(key=lambda asset: asset.turn)
    room = tower_uses.capacities(game)
    if with_people and not game.under_twist("hail"):
        room["pass", seat] = tower_uses.towers_to_spare(game, seat)
    search = Search(threat, assets, room, Random(game.chance.key))
    search.run()
    return _script(search, threat, [asset for asset in assets if asset.seat == seat])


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


def _script(search: Search, threat: Threat, assets: list[Asset]) -> list[str]:
    """The choices that carry out these assets' uses."""
    places: dict[tuple[int, Blow], list[Cells]] = defaultdict(list)
    for index, (target, blows) in enumerate(zip(threat.targets, search.blows, strict=True)):
        for blow, cells in zip(blows, target.puzzle.solve(blows).laid, strict=True):
            places[index, blow].append(cells)
    ways, moves = search.ways(), []
    for asset in assets:
        block, shots = "", []
        for index, blows in search.chosen[asset].hits:
            for blow in blows:
                if not (cells := places[index, blow].pop(0)):
                    continue
                if blow.tile == BLOCK:
                    block = cell_names(cells)[0]
                else:
                    shots.append(lay(blow.tile, threat.targets[index].tray.id, cells).id)
        way = ways[asset]
        moves += [choice.format(block=block) for choice in way.opening] + shots
        moves += [DONE.id] * (len(shots) < way.shots)
    return moves
