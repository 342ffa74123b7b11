"""What each phase asks of the players, with the steps that only some chapters have."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.companion.arrivals import CARD_ICONS, blaze_trail, is_met
from tablee.games.kingdom_rush.companion.bosses import POWER_RULES, storm_bosses
from tablee.games.kingdom_rush.companion.destruction import destroy_unseen
from tablee.games.kingdom_rush.companion.kingdom import (
    CRYSTALS,
    HEARTS,
    escape,
    give_tower,
    spell_buttons,
)
from tablee.games.kingdom_rush.companion.notebook import (
    DUEL,
    ESCORT,
    STORM,
    TIME_MAGES,
    YOUNG_MAGE,
    Chronicle,
)
from tablee.games.kingdom_rush.companion.printed import has_portal_cards
from tablee.games.kingdom_rush.companion.twists import is_dark
from tablee.kit.companion import Block, Button, Item, Remark, text


def phase_block(game: Chronicle) -> Block:
    phase = game.battle.phase
    return Block(text(f"keep.phase.{phase}"), list(_GUIDES[phase](game)))


def _mind(name: str, rule: str) -> Remark:
    return Remark(text(f"keep.mind.{name}"), rule)


def _has_portals(game: Chronicle) -> bool:
    return has_portal_cards(game) or game.battle.chapter == TIME_MAGES or YOUNG_MAGE in game.battle.lives


def _trailblazer(game: Chronicle) -> Iterator[Item]:
    if game.battle.wastelands:
        yield Button(text("keep.blaze_trail"), blaze_trail, icon=CARD_ICONS["trailblazer"])


def _spawn(game: Chronicle) -> Iterator[Item]:
    if game.battle.chapter == STORM:
        yield _mind("storm_deck", "K-95")
        yield _mind("storm_order", "K-96")
        return
    yield _mind("spawn", "K-6")
    if is_met(game, "empty"):
        yield _mind("empty", "K-70")
    if game.battle.guided:
        yield Remark(text("keep.mind.plain_hordes"))
    else:
        yield from _trailblazer(game)


def _play(game: Chronicle) -> Iterator[Item]:
    yield _mind("play", "K-8")
    if _has_portals(game):
        yield _mind("flip", "K-30")
    if game.battle.chapter == ESCORT:
        yield _mind("clear_the_way", "K-67")
    yield from spell_buttons(game)
    if game.battle.round == 1:
        yield from _trailblazer(game)


def _destroy(game: Chronicle) -> Iterator[Item]:
    yield _mind("destroy", "K-32")
    if any(game.battle.lives.values()):
        yield _mind("life_card", "K-75")
    if not game.battle.guided:
        kinds = [
            "horde",
            *["portal"] * has_portal_cards(game),
            *["haunted", "ghost"] * is_met(game, "haunted"),
        ]
        for kind in kinds:
            picture = CARD_ICONS.get(kind, CRYSTALS)
            yield Button(text(f"keep.destroyed.{kind}"), destroy_unseen, (kind,), icon=picture)


def _advance(game: Chronicle) -> Iterator[Item]:
    battle = game.battle
    if battle.guided:
        yield _mind("marks", "K-35")
        return
    yield _mind("order", "K-36")
    for trait, rule in (("healer", "K-63"), ("speed", "K-61"), ("flight", "K-82"), ("sharpshooter", "K-65")):
        if is_met(game, trait):
            yield _mind(trait, rule)
    yield _mind("hold", "K-35")
    if battle.chapter == ESCORT:
        yield _mind("lilith", "K-67")
    elif battle.chapter == DUEL:
        yield _mind("blackburn", "K-77")
    elif battle.chapter == STORM:
        for figure, boss in storm_bosses(game).items():
            for effect in boss.routine:
                if battle.lives.get(figure) and effect in POWER_RULES:
                    yield Remark(text(f"keep.mind.{effect}", boss=figure), POWER_RULES[effect])
    yield Button(text("keep.escape"), escape, icon=HEARTS, tone="bad")


def _mages(game: Chronicle) -> Iterator[Item]:
    yield _mind("one_tile", "K-98") if game.battle.chapter == STORM else _mind("tiles", "K-89")
    yield _mind("tile_place", "K-88")


def _pick_up(game: Chronicle) -> Iterator[Item]:
    yield _mind("pick_up", "K-41")
    if _has_portals(game):
        yield _mind("flipped", "K-30")
    if is_dark(game):
        yield _mind("darkness", "K-103")
    elif is_met(game, "white_site") and game.players > 1:
        yield _mind("white_site", "K-69")
        yield Button(text("keep.give_tower"), give_tower)


def _buy(game: Chronicle) -> Iterator[Item]:
    yield _mind("buy", "K-41")


_GUIDES = {
    "spawn": _spawn,
    "play": _play,
    "destroy": _destroy,
    "advance": _advance,
    "mages": _mages,
    "pick_up": _pick_up,
    "buy": _buy,
}
