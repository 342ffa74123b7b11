"""What each tower in a hand could do this round: stay, be passed, or fire from a site."""

from collections import Counter
from collections.abc import Hashable

from tablee.games.kingdom_rush.board import WHITE
from tablee.games.kingdom_rush.bot.prospects import Target
from tablee.games.kingdom_rush.bot.uses import Asset, Turn, Way, aims
from tablee.games.kingdom_rush.bot.worth import Worth, team_towers
from tablee.games.kingdom_rush.choices import Build
from tablee.games.kingdom_rush.rules import towers
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK
from tablee.games.kingdom_rush.rules.decks import has_action_deck
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.squares import Square, neighbours

OWED = 50
"""The reward for a pass that a twist demands."""


def capacities(game: Kingdom) -> Counter[Hashable]:
    """How many ways may claim each scarce thing."""
    room: Counter[Hashable] = Counter(game.supply)
    for seat in game.seats:
        room["pass", seat] = 1 if game.under_twist("hail") else len(game.players[seat].hand)
        for site, barracks_only in towers.open_sites(game, seat).items():
            room["site", site] = towers.TOWERS_ON_A_SITE - sum(tower.site == site for tower in game.towers)
            room["plinth", site] = not barracks_only
    return room


def tower_assets(game: Kingdom, seat: int, targets: list[Target], worth: Worth) -> list[Asset]:
    hand = game.players[seat].hand
    builds, passes = towers.possible_builds(game, seat), towers.possible_passes(game, seat)
    levels = sorted((game.pack.towers[tower].level for tower in team_towers(game)), reverse=True)
    receiver = neediest(game, [other for other in game.seats if other != seat] or [seat])
    assets = []
    for place, tower in enumerate(hand):
        asset = Asset(seat, Turn.TOWERS)
        asset.offer((), 0, Way(()))
        rank = levels.index(game.pack.towers[tower].level) + hand[:place].count(tower)
        is_owed = towers.owes_pass(game, seat) and (
            game.under_twist("hail") is not None or tower in towers.must_pass(game, seat)
        )
        for gift in passes:
            if (gift.tower, gift.receiver) == (tower, receiver) and (is_owed or gift.becomes != tower):
                claims: list[Hashable] = [gift.becomes] * (gift.becomes != tower)
                claims += [("pass", seat)] * (not is_owed or game.under_twist("hail") is not None)
                gain = worth.upgrade(tower, gift.becomes, rank) + OWED * is_owed
                asset.offer((), -gain, Way((gift.id,), tuple(claims)))
        for build in builds:
            if build.tower == tower:
                _offer_shots(game, asset, build, targets, worth)
        assets.append(asset)
    return assets


def neediest(game: Kingdom, seats: list[int]) -> int:
    """The seat that will have the fewest towers."""
    return min(seats, key=lambda seat: _towers_of(game, seat))


def towers_to_spare(game: Kingdom, seat: int) -> int:
    """A person may pass none back, so a bot keeps all but one of an even share."""
    share = sum(_towers_of(game, each) for each in game.seats) // len(game.players)
    return max(0, _towers_of(game, seat) - share + 1)


def _towers_of(game: Kingdom, seat: int) -> int:
    player = game.players[seat]
    return len(player.hand) + len(player.incoming) + sum(tower.seat == seat for tower in game.towers)


def _offer_shots(game: Kingdom, asset: Asset, build: Build, targets: list[Target], worth: Worth) -> None:
    volley = towers.volley_of(game, build)
    claims: tuple[Hashable, ...] = (("site", build.site),)
    if game.pack.towers[build.tower].kind != "barracks":
        claims += (("plinth", build.site),)
    way, whole, risk = Way((build.id,), claims, len(volley.shots)), None, _risk(game, build.site)
    for hits, is_split in aims(game, volley, targets):
        is_flipped = any(targets[index].tray.portal_level for index, _ in hits)
        cost = worth.tower(build.tower) * (1 if is_flipped else risk)
        use = asset.offer(hits, cost, way, whole if is_split else None)
        whole = whole if is_split else use


def _risk(game: Kingdom, site: Square) -> float:
    """The share of its worth that a tower on this site may lose before it is picked up."""
    if game.board.sites[site] == WHITE and game.rules.white_site_is_dark(game):
        return 1
    risk = 0.0
    for tray in game.trays:
        if not tray.boss:
            continue
        if tray.route == ON_TRACK:
            track = game.board.tracks[tray.boss]
            risk += 0.8 * (site in track[track.index(tray.space) + 1 :][:2])
        if neighbours(tray.space) >> site & 1:
            routine = game.pack.bosses[tray.boss].routine
            has_deck = has_action_deck(game.pack, tray.boss)
            risk += 0.35 if "downgrade" in routine or "seize" in routine else 0.15 * has_deck
    return min(risk, 1)
