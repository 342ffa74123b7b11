"""The ids by which a scene, its actions and its log point at things."""

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import Kind
from tablee.kit import piles
from tablee.kit.scene import card_ids

FORGE_CARD = "forge"


def army_id(side: SideId, at: Territory) -> str:
    return f"army/{side}/{at}"


def unit_card(side: SideId, kind: Kind) -> str:
    return f"unit/{side}/{kind}"


def worn_cards(game: Realm, side: SideId, kind: Kind) -> list[tuple[str, str]]:
    return card_ids(unit_card(side, kind), piles.faces(game.sides[side].gear[kind]))


def hand_cards(game: Realm, seat: int) -> list[tuple[str, str]]:
    """Each tactic with its id, the quickest first."""
    side = game.sides[seat]
    tactics = game.pack.tactics
    return card_ids(
        "hand", sorted(piles.faces(side.hand), key=lambda card: tactics[card].initiative[side.clan])
    )


def offer_card(choice: str) -> str:
    return f"offer/{choice}"


def panel_id(seat: int) -> str:
    return f"seat{seat}"
