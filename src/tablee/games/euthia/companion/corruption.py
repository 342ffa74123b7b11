"""Corrupted elementals spreading from a Tower (S-20)."""

from tablee.games.euthia.companion.draws import draw_compass
from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.kit.companion import Button, Talk, text


def tie_button() -> Button:
    return Button(text("keep.corruption.tie"), settle_corruption, icon=icon("site", "corrupted"))


def settle_corruption(game: Ledger, talk: Talk) -> None:
    """One figure is to be placed, and several sites are as near."""
    if talk.yes(text("keep.corruption.dragonslayers.ask"), "S-20"):
        game.emit("keep.corruption.dragonslayers", "S-20")
    else:
        draw_compass(game, talk)
