"""Face-down cards: the box's hordes by back, the ghost pile and the action decks (K-5, K-53)."""

from collections.abc import Container

from tablee.engine.errors import TableeError
from tablee.engine.secrecy import Card, Pile
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.content import per_pack
from tablee.kit.piles import new_pile


@per_pack
def faces_by_back(pack: Pack) -> dict[str, list[str]]:
    cards = [
        *((horde.back, id, horde.copies) for id, horde in pack.hordes.items()),
        *((action.boss, id, action.copies) for id, action in pack.boss_actions.items()),
        *((boss.back, id, 1) for id, boss in pack.bosses.items() if boss.back),
        *(("twist", id, 1) for id in pack.twists),
        *(
            ("final" if card.effect == "final" else "escort", id, 1)
            for id, card in pack.escort_actions.items()
        ),
    ]
    faces: dict[str, list[str]] = {}
    for back, id, copies in cards:
        faces.setdefault(back, []).extend([id] * copies)
    return faces


def has_action_deck(pack: Pack, boss: str) -> bool:
    return boss in faces_by_back(pack)


def deck(game: Kingdom, back: str) -> Pile:
    """The cards with this back that have not been dealt. They are shuffled when first needed."""
    if back not in game.decks:
        # Each attempt of a campaign takes its cards from the box anew.
        attempt = sum(game.campaign.attempts.values()) if game.campaign else 1
        game.decks[back] = new_pile(f"{attempt}:{back}", faces_by_back(game.pack)[back])
        game.shuffle(game.decks[back], back)
    return game.decks[back]


def deal(game: Kingdom, backs: list[str]) -> Pile:
    """A face-down pile with these backs from the top. A group gives any card of its own (K-94)."""
    pile, groups, printed = [], game.setup.groups, faces_by_back(game.pack)
    for back in backs:
        if group := groups.get(back):
            back = game.chance.pick([each for each in group for _ in deck(game, each)])
        if back not in printed or not (cards := deck(game, back)):
            raise TableeError(f"Scenario {game.chapter} needs more cards with the back {back}. Add some.")
        pile.append(cards.pop())
    return pile[::-1]


def turn_up(game: Kingdom, card: Card) -> str:
    game.drawn.append(game.show(card))
    return card.face


def draw(game: Kingdom, back: str, in_play: Container[str] = ()) -> str | None:
    """Turn up a deck's top card. A spent deck is first made anew from its used cards (K-72, K-117)."""
    pile = deck(game, back)
    if not pile:
        pile += [card for card in game.drawn if card.pool == back and card.face not in in_play]
        game.drawn[:] = [card for card in game.drawn if card.pool != back or card.face in in_play]
        game.shuffle(pile, back)
    return turn_up(game, pile.pop()) if pile else None
