"""What units and cards are worth. The measure is about one point of damage to an average unit."""

from math import sqrt

from tablee.games.homm3.pack import Effect, HeroCard, Pack, Side
from tablee.games.homm3.rules.cards.uses import use_of
from tablee.games.homm3.rules.units import cloak_of, health, side
from tablee.games.homm3.state import OFF_BOARD, Heroes, Unit
from tablee.kit.content import per_pack

# A wounded unit hits as hard as a whole one, so part of its worth goes only when a side falls, and more
# when the last one does. That is what makes the bot finish what it has begun.
IN_HEALTH, IN_STANDING, IN_SURVIVING = 0.75, 0.15, 0.45

AVERAGE_CARD = 0.5


def punch(printed: Side) -> float:
    """The worth of one activation: a blow against an ordinary defense."""
    blow = max(printed.attack - 1.0, 0.5) * (1 + 0.15 * len(printed.abilities))
    return 1.4 * blow if printed.type == "ranged" else blow


def side_worth(printed: Side) -> float:
    """Armies trade by the product of what they deal and what they can take, hence the root."""
    return sqrt(punch(printed) * printed.health * (1 + 0.4 * printed.defense))


def sides_left(game: Heroes, unit: Unit, harm: int = 0) -> list[tuple[Side, int]]:
    """The sides that would stand after this much more damage, top first, each with its health left."""
    printed = game.pack.units[unit.card].sides
    stack = [printed["pack"], printed["few"]] if unit.side == "pack" else [printed[unit.side]]
    wounds = [unit.damage, 0]
    for cloak in unit.cloaks:
        stack.insert(0, cloak_of(game.pack, cloak.card).side)
        wounds.insert(1, cloak.damage_beneath)
    bonus = health(game, unit) - stack[0].health if game.ongoing else 0
    standing = []
    for each, wound in zip(stack, wounds, strict=False):
        left = each.health + bonus - wound - harm
        harm = max(0, -left)
        if left > 0:
            standing.append((each, left))
    return standing


def unit_worth(game: Heroes, unit: Unit, harm: int = 0) -> float:
    """Now, or after this much more damage. Poison counts as dealt, and a paralysis as a blow lost."""
    if unit.hex == OFF_BOARD or not (standing := sides_left(game, unit, harm + unit.poison)):
        return 0.0
    worth = 0.0
    for each, left in standing:
        share = IN_STANDING + IN_HEALTH * left / each.health + IN_SURVIVING * (each is standing[-1][0])
        worth += share * side_worth(each)
    return worth - (0.6 * punch(side(game, unit)) if unit.paralysed and not harm else 0)


def fresh_worth(pack: Pack, card: str, side_name: str) -> float:
    """Of an unharmed unit that shows this side."""
    return _fresh_worths(pack)[card, side_name]


@per_pack
def _fresh_worths(pack: Pack) -> dict[tuple[str, str], float]:
    worths = {}
    for id, card in pack.units.items():
        # The last side to fall is listed first.
        worth = IN_SURVIVING * side_worth(next(iter(card.sides.values())))
        for name, printed in card.sides.items():
            worths[id, name] = worth = worth + (IN_STANDING + IN_HEALTH) * side_worth(printed)
    return worths


def army_worth(game: Heroes, seat: int) -> float:
    return sum(unit_worth(game, unit) for unit in game.units if unit.seat == seat)


def loss(game: Heroes, unit: Unit, harm: int) -> float:
    return unit_worth(game, unit) - unit_worth(game, unit, harm) if harm else 0.0


@per_pack
def card_worths(pack: Pack) -> dict[str, float]:
    """Of each card in hand. A little under what it usually achieves, so that it waits for a fair use."""
    return {id: _card_worth(card) for id, card in pack.cards.items()}


def _card_worth(card: HeroCard) -> float:
    worths = [_effect_worth(effect) for effect in card.options if use_of(effect) and not effect.expert]
    # Any spell can be spent as power, and a card with no use at all can still pay a discard.
    return max([0.35 if card.kind == "spell" else 0.05, *worths])


def _effect_worth(effect: Effect) -> float:
    if effect.steps:
        return 0.5 + (0.4 * (effect.steps[0].amount - 1) if effect.special == "damage" else 0)
    if effect.timing == "ongoing":
        return 0.2  # The sooner it is on the table, the longer it works.
    points = effect.attack + effect.defense + 0.7 * (effect.power + effect.heal) - effect.discard_cost
    cards = 0.6 * (effect.draw - effect.then_discard)
    return max(0.25, AVERAGE_CARD * (points + cards))
