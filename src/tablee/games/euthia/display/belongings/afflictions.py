"""The Cursed Ability and Damaged Armour tokens, on the cards that bear them (S-177, S-178)."""

from msgspec.structs import replace

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.state import Board
from tablee.kit.scene import Card, Note
from tablee.kit.words import Words


def with_token(words: Words, board: Board, key: str, card: Card) -> Card:
    """The token's picture covers the card's own, and what the card said is muted."""
    if card.face is None or key not in (*board.cursed, *board.damaged):
        return card
    token, rule = ("curse", "S-177") if key in board.cursed else ("dent", "S-178")
    picture = icon("token", token)
    note = Note(words(f"berth.{token}.text"), words(f"berth.{token}.title"), picture, rule)
    muted = (replace(each, muted=True) for each in card.face.notes)
    face = replace(card.face, icon=picture, kind="afflicted", notes=(note, *muted))
    return replace(card, face=face, badge=card.badge or words(f"berth.{token}"))
