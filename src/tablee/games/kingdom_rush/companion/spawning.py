"""Phase 1: each open token draws a card (K-6, K-7, K-70, K-95)."""

from tablee.games.kingdom_rush.companion.arrivals import arrive, blaze_trail, possible_cards
from tablee.games.kingdom_rush.companion.notebook import STORM, Chronicle
from tablee.games.kingdom_rush.companion.path import tokens_of
from tablee.games.kingdom_rush.companion.storm import back_due, draw_storm_deck, reveal_boss
from tablee.kit.companion import Talk, text


def open_tokens(game: Chronicle) -> list[int]:
    """Without a diagram, only Portal Storm's are followed."""
    battle = game.battle
    if not battle.guided and battle.chapter != STORM:
        return []
    return [
        token
        for token in tokens_of(game)
        if not (battle.blocked.get(token) or battle.spent_stacks.get(token))
    ]


def spawn_cards(game: Chronicle, talk: Talk, *, asks: bool) -> None:
    """Unless each card is asked for, it is taken to be the likeliest."""
    battle = game.battle
    # Listed now, so that a token opened during the phase draws only from the next round (K-81).
    tokens = open_tokens(game)
    if battle.chapter == STORM:
        draw_storm_deck(game, talk)
    for token in tokens:
        if battle.is_lost:
            return
        card = _likeliest(game, token)
        # A boss that the phone deals is in no real stack, so nobody could say that it is drawn.
        if asks and not (card == "boss" and battle.phone_deals):
            card = talk.pick(text("keep.ask.card", token=token), possible_cards(game), "K-6")
        _play(game, talk, card, token, is_guess=not asks)


def _likeliest(game: Chronicle, token: int) -> str:
    if game.battle.chapter != STORM:
        return "horde"
    back = back_due(game, token)
    return "horde" if back in game.setup.groups else back


def _play(game: Chronicle, talk: Talk, card: str, token: int, *, is_guess: bool) -> None:
    match card:
        case "":
            pass
        case "none":
            game.battle.spent_stacks[token] = True
            game.emit("keep.stack_spent", "K-7", token=token)
        case "empty":
            game.emit("keep.empty_card", "K-96" if is_guess else "K-70", token=token)
        case "trailblazer":
            blaze_trail(game, talk, token)
        case "boss":
            reveal_boss(game, talk, token)
        case _:
            arrive(game, talk, card, token)
