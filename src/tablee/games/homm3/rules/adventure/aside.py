"""Cards that lie face up for one use (H-66 to H-68)."""

from collections.abc import Callable, Iterator

from tablee.games.homm3.choices import Pick
from tablee.games.homm3.pack import Effect
from tablee.games.homm3.rules.adventure.hero_deck import remove
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.heroes import is_foreign
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import kinds


def aside_options(
    game: Heroes, seat: int, wanted: Callable[[Effect], object]
) -> Iterator[tuple[str, int, Effect]]:
    """Each card, with the number and effect of each such option that can be played without a hand."""
    player = game.players[seat]
    for card in kinds(realm_of(game, seat).aside):
        for number, effect in enumerate(game.pack.cards[card].options):
            is_open = not effect.discard_cost and (player.expert_uses or not effect.expert)
            if is_open and wanted(effect) and not is_foreign(game, seat, card):
                yield card, number, effect


def use_aside(game: Heroes, seat: int, choice: Pick) -> Effect:
    """The choice names the card and its option. The card leaves the game."""
    option = choice.index or 0
    effect = game.pack.cards[choice.name].options[option]
    game.players[seat].expert_uses -= effect.expert
    remove(game, seat, realm_of(game, seat).aside, choice.name)
    game.emit("aside_used", "H-66", seat=seat, card=choice.name, option=option)
    return effect
