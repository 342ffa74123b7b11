"""A card comes onto the map (K-6, K-70, K-80, K-95)."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.companion.advance import March
from tablee.games.kingdom_rush.companion.foes import add_foe, named, taken
from tablee.games.kingdom_rush.companion.notebook import STORM, Chronicle
from tablee.games.kingdom_rush.companion.path import path_of, tokens_of
from tablee.games.kingdom_rush.companion.printed import has_portal_cards
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.rules.arrivals import cleared_wasteland
from tablee.games.kingdom_rush.rules.marching import first_stop
from tablee.kit.companion import Answer, Talk, text

FIRST_MET = {
    "speed": 1,
    "healer": 2,
    "sharpshooter": 4,
    "white_site": 5,
    "empty": 6,
    "haunted": 6,
    "flight": 9,
}
"""The number of the chapter that brings each in (K-56)."""
CARD_ICONS = {
    "horde": icon("mark", "plain"),
    "portal": icon("back", "portal"),
    "haunted": icon("mark", "ghost"),
    "flight": icon("mark", "flight"),
    "trailblazer": icon("mark", "trailblazer"),
    "boss": icon("back", "boss"),
    "empty": icon("back", "empty"),
    "none": icon("sign", "supply"),
}
NO_MATCH = 0


def is_met(game: Chronicle, feature: str) -> bool:
    return game.rules.number >= FIRST_MET[feature]


def possible_cards(game: Chronicle) -> dict[str, Answer]:
    special = {
        "portal": has_portal_cards(game),
        "trailblazer": bool(game.setup.wastelands),
        "boss": game.battle.chapter == STORM and not game.battle.phone_deals,
    }
    return {
        card: Answer(text(f"keep.card.{card}"), picture)
        for card, picture in CARD_ICONS.items()
        if (is_met(game, card) if card in FIRST_MET else special.get(card, True))
    }


def arrive(game: Chronicle, talk: Talk, card: str, token: int) -> None:
    """A kind of horde, a portal or a boss's figure, on the first free space of the token's route."""
    if not game.battle.guided:
        game.emit("keep.spawns_unseen", "K-6", token=token)
        return
    path, is_marked = path_of(game), card in ("haunted", "flight")
    space = first_stop(path.route(token), taken(game, path))
    foe = add_foe(game, "horde" if is_marked else card, token, space.steps if space else 1)
    foe.haunted, foe.flight = card == "haunted", card == "flight"
    if space:
        game.emit("keep.spawns", "K-6" if foe.is_tray else "K-97", **named(path, foe), token=token)
    else:
        March(game, talk, path).leave(foe)


def open_route(game: Chronicle, token: int) -> None:
    game.battle.blocked[token], game.battle.opened_in[token] = False, game.battle.round


def blaze_trail(game: Chronicle, talk: Talk, drawn_at: int = 0) -> None:
    token = cleared_wasteland(_icons(game, talk), game.battle.wastelands)
    if token is None:
        token = drawn_at or min(tokens_of(game), default=1)
        game.emit("keep.no_wasteland", "K-81", token=token)
    else:
        open_route(game, token)
        game.emit("keep.trail_blazed", "K-80", token=token)
        game.emit("keep.draws_next_round", "K-81", token=token)
    arrive(game, talk, "horde", token)


def _icons(game: Chronicle, talk: Talk) -> Iterator[int]:
    """The token whose wasteland each icon shows. An icon is asked for only if those before match none."""
    answers = {token: text("keep.wasteland", n=token) for token in game.battle.wastelands}
    for place in ("left", "middle", "right"):
        yield talk.pick(
            text(f"keep.ask.icon.{place}"), answers | {NO_MATCH: text("keep.wasteland.none")}, "K-80"
        )
