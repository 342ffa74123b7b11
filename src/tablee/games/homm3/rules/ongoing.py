"""Cards that stay on the table until they end (H-10, H-14)."""

from tablee.games.homm3.pack import Effect
from tablee.games.homm3.state import Heroes, Ongoing
from tablee.kit.piles import move


def begin_ongoing(game: Heroes, effect: Effect, ongoing: Ongoing) -> None:
    """The card just played moves to the table."""
    if effect.rounds:
        # A spell cast before the first activation belongs to round 1.
        ongoing.last_round = max(game.round, 1) + effect.rounds - 1
    player = game.players[ongoing.seat]
    move(player.played, ongoing.card, player.table)
    game.ongoing.append(ongoing)


def end_ongoing(game: Heroes, ended: list[Ongoing]) -> None:
    for ongoing in ended:
        game.ongoing.remove(ongoing)
        player = game.players[ongoing.seat]
        game.emit("card_ended", "H-10", seat=ongoing.seat, card=ongoing.card)
        if ongoing.recalled_by:
            move(player.table, ongoing.card, player.hand)
            move(player.table, ongoing.recalled_by, player.discard)
            game.emit("card_returned", "H-13", seat=ongoing.seat, cards=(ongoing.card,))
        else:
            move(player.table, ongoing.card, player.discard)


def player_effects(game: Heroes, seat: int, kind: str) -> list[Ongoing]:
    return [effect for effect in game.ongoing if effect.kind == kind and effect.seat == seat]
