"""What a seat's heroes, its spells, and any attack that it has begun could do this round."""

from tablee.games.kingdom_rush.bot.covering import block_of
from tablee.games.kingdom_rush.bot.prospects import Target
from tablee.games.kingdom_rush.bot.uses import Asset, Hits, Turn, Way, aims
from tablee.games.kingdom_rush.bot.worth import Worth
from tablee.games.kingdom_rush.choices import DONE, move
from tablee.games.kingdom_rush.rules import activation, spells, walking
from tablee.games.kingdom_rush.state import HeroId, Kingdom, Volley
from tablee.kit.bits import bit_set
from tablee.kit.picks import Pick
from tablee.kit.squares import Square, neighbours, spread

UNPLANNED = ("blink", "grace")
"""Abilities that ask a further question."""


def hero_assets(game: Kingdom, seat: int, targets: list[Target], worth: Worth) -> list[Asset]:
    """The bench is one asset, since only one of its heroes may come on."""
    by_role: dict[str, Asset] = {}
    for id in activation.idle_heroes(game, seat):
        hero = game.heroes[id]
        asset = by_role.setdefault(hero.role, Asset(seat, Turn.HEROES))
        price = worth.stance.bench * worth.future if hero.role == "bench" else 0
        # A hero that is left on a tray would be hurt, which only its other uses reckon with.
        asset.offer((), 0 if price else 10, Way(()))
        stops = {each.space: each.block for each in walking.walks(game, id)}
        for space in sorted(stops, key=lambda space: exposure(game, space)):
            if space in game.board.sites:
                continue
            opening = move(id, space).id + (":{block}" if stops[space] else "")
            place = hero.space, hero.block
            hero.space, hero.block = space, stops[space]
            _offer_actions(game, asset, id, targets, worth, (opening,), price)
            hero.space, hero.block = place
    return list(by_role.values())


def orders_asset(game: Kingdom, id: HeroId, targets: list[Target], worth: Worth) -> Asset:
    asset = Asset(game.heroes[id].seat, Turn.TASK)
    asset.offer((), 0, Way((DONE.id,)))
    _offer_actions(game, asset, id, targets, worth, (), 0)
    return asset


def volley_asset(game: Kingdom, seat: int, volley: Volley, targets: list[Target], worth: Worth) -> Asset:
    asset = Asset(seat, Turn.TASK)
    way = Way((), (), len(volley.shots))
    asset.offer((), 0, way)
    is_whole = volley.by == "tower" and not game.towers[volley.attacker].flipped
    for hits, _ in aims(game, volley, targets):
        is_flipped = is_whole and any(targets[index].tray.portal_level for index, _ in hits)
        asset.offer(hits, worth.tower(volley.card) if is_flipped else 0, way)
    return asset


def spell_assets(
    game: Kingdom, seat: int, casts: list[Pick], targets: list[Target], worth: Worth
) -> list[Asset]:
    assets = []
    for cast in casts:
        if volley := spells.spell_volley(game, cast.name):
            asset = Asset(seat, Turn.SPELLS)
            asset.offer((), 0, Way(()))
            for hits, _ in aims(game, volley, targets):
                asset.offer(hits, worth.stance.spell * worth.future, Way((cast.id,), (), len(volley.shots)))
            assets.append(asset)
    return assets


def exposure(game: Kingdom, space: Square) -> float:
    """Low for a good place to wait: near the hordes, off the sites, and away from arrows and bosses."""
    near = spread(neighbours(space))
    dangers = bit_set(tray.space for tray in game.trays if tray.boss or tray.layout.sharpshooters)
    return (
        3 * (space in game.board.sites)
        + 2 * bool(dangers & neighbours(space))
        - sum(near >> tray.space & 1 for tray in game.trays)
        - 0.3 * sum(neighbours(space) >> path & 1 for path in game.board.onward)
    )


def _offer_actions(
    game: Kingdom,
    asset: Asset,
    id: HeroId,
    targets: list[Target],
    worth: Worth,
    opening: tuple[str, ...],
    price: float,
) -> None:
    """From where the hero stands. Of two spaces that give the same hits, the first offered is kept."""
    hero = game.heroes[id]
    stand: Hits = ()
    if hero.block and opening:
        index = next(
            n for n, each in enumerate(targets) if each.tray.space == hero.space and not each.tray.below
        )
        stand = ((index, (block_of(id),)),)
    tired = len(hero.exhausted)
    now = worth.hero(hero, hero.health, tired)
    for action in activation.possible_actions(game, id):
        ability = game.pack.abilities.get(action.name)
        if action is DONE:
            asset.offer(stand, price + 0.01, Way((*opening, action.id)))
        elif action is activation.RECOVER:
            health = game.pack.heroes[hero.card].health if game.rules.recovery_heals(game) else hero.health
            asset.offer((), worth.hero(hero, health, 0) - now, Way((*opening, action.id)))
        elif not (ability and ability.effect in UNPLANNED):
            cost, whole = price, None
            if ability:
                spared = ability.heal + (ability.effect == "shield")
                health = min(hero.health + spared, game.pack.heroes[hero.card].health)
                cost = worth.hero(hero, health, tired + 1) - now
            volley = activation.hero_volley(game, id, action.name)
            way = Way((*opening, action.id), (), len(volley.shots))
            for hits, is_split in aims(game, volley, targets):
                use = asset.offer(stand + hits, cost, way, whole if is_split else None)
                whole = whole if is_split else use
