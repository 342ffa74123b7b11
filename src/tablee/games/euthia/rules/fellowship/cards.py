"""Fellowship cards (E-84, E-85)."""

from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.pack.fellowship import FellowshipCard
from tablee.games.euthia.rules.enemies import draw_foe, reinforce
from tablee.games.euthia.state import World
from tablee.kit import piles

LEVELS = (1, 2, 3)


def stack_cards(game: World) -> None:
    for level, count in reversed(list(zip(LEVELS, game.setup.fellowship_cards, strict=True))):
        name = f"fellowship{level}"
        cards = piles.new_pile(name, deck_lists(game.pack).get(name, ()))
        game.shuffle(cards, name)
        game.team.deck += cards[:count]
        game.team.unused += cards[count:]


def reveal_card(game: World) -> None:
    team = game.team
    team.revealed.append(game.show(team.deck.pop()))
    team.transfers = game.pack.fellowship[team.revealed[-1].face].transfers
    game.emit("fellowship_revealed", "E-84", card=team.revealed[-1].face)


def card_in_force(game: World) -> FellowshipCard | None:
    team = game.fellowship
    return game.pack.fellowship[team.revealed[-1].face] if team and team.revealed else None


def apply_card(game: World) -> None:
    """To the combat that is beginning."""
    if card := card_in_force(game):
        reinforce(game, game.fight.foes[0], card.tokens)
        game.fight.area, game.fight.card = card.area, game.team.revealed[-1].face
        if card.monster:
            game.fight.foes.append(draw_foe(game, f"monster{card.monster}"))
