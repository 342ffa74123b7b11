"""Building and passing towers (K-8, K-10, K-12 to K-14, K-69, K-101, K-103)."""

from collections.abc import Callable
from functools import lru_cache

from tablee.games.kingdom_rush.board import WHITE
from tablee.games.kingdom_rush.choices import Build, PassTower, builds, pass_tower
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.supply import swap, upgrades_among
from tablee.games.kingdom_rush.rules.trays import filled
from tablee.games.kingdom_rush.rules.volleys import shots_of
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom, Tower, Volley
from tablee.kit.bits import members
from tablee.kit.content import per_pack
from tablee.kit.squares import Square, SquareSet

TOWERS_ON_A_SITE = 2


def open_sites(game: Kingdom, seat: int) -> dict[Square, bool]:
    """The sites where the seat may build, and whether each takes only a barracks."""
    for_barracks, for_others = _room(game, seat)
    return {site: not for_others >> site & 1 for site in members(for_barracks)}


def _room(game: Kingdom, seat: int) -> tuple[SquareSet, SquareSet]:
    """For a barracks, then for any other tower. Of those that share a site, one is a barracks."""
    free = game.board.sites_of[seat] & ~filled(game)
    for hero in game.heroes:
        if hero.space != OFF_MAP:
            free &= ~(1 << hero.space)
    built, without_barracks, cards = [], 0, game.pack.towers
    for tower in game.towers:
        built.append(tower.site)
        site = 1 << tower.site
        if built.count(tower.site) == TOWERS_ON_A_SITE:
            free &= ~site
        if cards[tower.card].kind != "barracks":
            without_barracks |= site
    return free, free & ~without_barracks


def must_pass(game: Kingdom, seat: int) -> list[str]:
    """The cards in hand that a twist keeps from being built."""
    if not game.twist:
        return []
    hand = game.players[seat].hand
    if twist := game.under_twist("forced_pass"):
        return [tower for tower in hand if game.pack.towers[tower].kind == twist.towers]
    return hand if len(hand) == 1 and owes_pass(game, seat) else []


def owes_pass(game: Kingdom, seat: int) -> bool:
    """Phase 2 cannot end while a twist's pass is owed (K-105)."""
    if not game.twist:
        return False
    player = game.players[seat]
    if game.under_twist("hail"):
        return bool(player.hand) and not player.has_passed
    return game.under_twist("forced_pass") is not None and bool(must_pass(game, seat))


def possible_builds(game: Kingdom, seat: int) -> tuple[Build, ...]:
    hand = game.players[seat].hand
    if game.twist and (withheld := must_pass(game, seat)):
        hand = [tower for tower in hand if tower not in withheld]
    return _build_lister(game.pack)(_room(game, seat), *hand)


@per_pack
def _build_lister(pack: Pack) -> Callable[..., tuple[Build, ...]]:
    @lru_cache(maxsize=1 << 11)
    def listed(room: tuple[SquareSet, SquareSet], *hand: str) -> tuple[Build, ...]:
        for_barracks, for_others = room
        choices: list[Build] = []
        for tower in dict.fromkeys(hand):
            for site in members(for_barracks if pack.towers[tower].kind == "barracks" else for_others):
                choices += builds(tower, site)
        return tuple(choices)

    return listed


def possible_passes(game: Kingdom, seat: int) -> tuple[PassTower, ...]:
    player, supply = game.players[seat], game.supply
    if player.has_passed and game.twist and game.under_twist("hail"):
        return ()
    stocked = tuple(filter(supply.get, supply))
    return _pass_lister(game.pack)(seat, len(game.players), stocked, *player.hand)


@per_pack
def _pass_lister(pack: Pack) -> Callable[..., tuple[PassTower, ...]]:
    @lru_cache(maxsize=1 << 11)
    def listed(seat: int, players: int, stocked: tuple[str, ...], *hand: str) -> tuple[PassTower, ...]:
        # A solo player passes towers to themself (K-48).
        receivers = [other for other in range(players) if other != seat] or [seat]
        return tuple(
            [
                pass_tower(tower, receiver, becomes)
                for tower in dict.fromkeys(hand)
                for becomes in upgrades_among(pack, stocked, tower)
                for receiver in receivers
            ]
        )

    return listed


def volley_of(game: Kingdom, choice: Build) -> Volley:
    """What the tower would fire, if it were the next to be built."""
    card = game.pack.towers[choice.tower]
    return Volley(
        by="tower",
        attacker=len(game.towers),
        card=choice.tower,
        damage=card.damage,
        shots=shots_of(game.pack, card.attack, choice.site, choice.facing),
        facing=None if card.attack.free else choice.facing,
        targets=card.attack.targets,
    )


def build(game: Kingdom, seat: int, choice: Build) -> Volley:
    volley = volley_of(game, choice)
    game.players[seat].hand.remove(choice.tower)
    game.towers.append(Tower(choice.tower, seat, choice.site, choice.facing))
    rule = "K-69" if game.board.sites[choice.site] == WHITE else "K-12"
    game.emit("tower_built", rule, seat=seat, tower=choice.tower, site=choice.site, facing=choice.facing)
    return volley


def hand_over(game: Kingdom, seat: int, choice: PassTower) -> None:
    player = game.players[seat]
    player.hand.remove(choice.tower)
    player.has_passed = True
    game.players[choice.receiver].incoming.append(swap(game, choice.tower, choice.becomes))
    game.emit(
        "tower_passed",
        "K-14",
        seat=seat,
        tower=choice.tower,
        receiver=choice.receiver,
        becomes=choice.becomes,
    )
