"""Phase 3: what a destroyed tray pays, and what it leaves (K-30 to K-34, K-71, K-72, K-84)."""

from tablee.games.kingdom_rush.companion.foes import add_foe, foes_at, is_below, place_of, remove_foe, riders
from tablee.games.kingdom_rush.companion.heroes import wound
from tablee.games.kingdom_rush.companion.notebook import NOWHERE, Chronicle, Foe
from tablee.games.kingdom_rush.companion.path import path_of
from tablee.kit.companion import Talk, text

BOUNTIES = {"horde": (("G", "Y", "R"), "K-32"), "ghost": (("ghost",), "K-71")}
"""A back that pays as such a tray does, and the rule."""


def destroy(game: Chronicle, talk: Talk, id: int) -> None:
    path, foe = path_of(game), game.battle.foes[id]
    if is_below(game, path, foe):
        talk.doubt(text("keep.doubt.below"), "K-84")
    seats = riders(game, foe)
    remove_foe(game, foe)
    _settle(game, talk, foe)
    wound(game, seats, "K-72" if foe.haunted else "K-33")
    if foe.haunted:
        add_foe(game, "ghost", foe.token, foe.steps).on_top = foe.on_top
    if foes_at(game, path, place_of(path, foe)):
        for hero in (game.battle.heroes[seat] for seat in seats):
            if hero.health > 0:
                game.emit("keep.retreats", "K-71" if foe.haunted else "K-84", hero=hero.name)


def destroy_unseen(game: Chronicle, talk: Talk, kind: str) -> None:
    """A tray that no diagram follows."""
    foe = Foe(NOWHERE, "horde", haunted=True) if kind == "haunted" else Foe(NOWHERE, kind)
    _settle(game, talk, foe)
    if foe.is_horde:
        game.emit(
            "keep.riders_haunted" if foe.haunted else "keep.riders_hurt", "K-71" if foe.haunted else "K-33"
        )


def _settle(game: Chronicle, talk: Talk, foe: Foe) -> None:
    battle = game.battle
    if foe.haunted:
        game.emit("keep.ghost_rises", "K-71", n=_bounty(game, "ghost"))
    else:
        if foe.kind == "portal":
            crystals, rule = talk.printed(text("keep.printed.portal_bounty"), 0, 5, "K-32"), "K-32"
        else:
            crystals, rule = _bounty(game, foe.kind), BOUNTIES[foe.kind][1]
        battle.crystals += crystals
        game.emit("keep.earned", rule, n=crystals, total=battle.crystals)
    if foe.kind == "portal":
        if battle.portals_left <= 0:
            talk.doubt(text("keep.doubt.portals"), "K-43")
        battle.portals_left = max(0, battle.portals_left - 1)
        game.emit("keep.portals_left", "K-43", n=battle.portals_left)
    if foe.portal_tile:
        game.emit("keep.tile_freed", "K-90")


def _bounty(game: Chronicle, kind: str) -> int:
    """That of the first card of its kind, since the phone does not know which card fell."""
    cards = (card for card in game.pack.hordes.values() if card.back.endswith(BOUNTIES[kind][0]))
    return next((card.crystals for card in cards), 0)
