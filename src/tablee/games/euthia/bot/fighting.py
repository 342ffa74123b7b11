"""The questions of a roll and of a fight. A rating is the damage gained or the wounds saved, less a price."""

from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.strength import padding, punch
from tablee.games.euthia.rules.attacks import HOLD, THROW, blow
from tablee.games.euthia.rules.dice import band_chances, band_of, mean
from tablee.games.euthia.rules.enemies import wounds_at
from tablee.games.euthia.rules.health import missing_health
from tablee.games.euthia.rules.melee import standing, victim
from tablee.games.euthia.rules.outfit import Use, outfit_of
from tablee.games.euthia.rules.rolls import gaar_bonus, has_dwurt
from tablee.games.euthia.rules.uses import ready_use
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import amount
from tablee.kit.picks import Pick


def _use(goals: Goals, choice: Pick) -> Use:
    return ready_use(goals.game.pack, goals.hero, choice.name.split(":")[0])


def _stakes(goals: Goals) -> float:
    """What a point of damage, or a wound, is worth in this fight."""
    game, fight = goals.game, goals.game.fighting
    if fight is None:
        return 1.0
    if fight.is_strike:
        return 1.0 + 0.3 * goals.taste.strike
    enemy, outfit = game.pack.enemies[game.foe.key], outfit_of(game.pack, goals.hero)
    chances = band_chances(game.pack.figures.band_limits)
    attacks = (
        sum(max(0, foe.health - foe.damage) for foe in fight.foes)
        / len(fight.seats)
        / mean(outfit.weapon, chances)
    )
    peril = attacks * mean(enemy.wounds, chances) / goals.hero.health
    return min(3.0, 0.4 + 1.2 * peril) * (1 if enemy.deck else 3) * goals.temper.stakes


def _price(goals: Goals, use: Use) -> float:
    if use.cost == "discard":
        return goals.appraiser.item(use.key, 0) + amount(use.effects, "wound") * (
            9 if goals.hero.health <= 2 else 0.7
        )
    return {"exhaust": 0.1, "tome": 1.0, "servant": 4.0}[use.cost]


def _rerolls(goals: Goals, die: int, sign: int) -> list[int]:
    """The values that a Gaar could give."""
    roll = goals.game.roll
    rest = roll.value - roll.dice[die] + sign * gaar_bonus(goals.game, goals.seat)
    if has_dwurt(goals.game, goals.seat):
        return [rest + 7 - roll.dice[die]]
    return [rest + face for face in range(1, 7)]


def _result(goals: Goals, value: int) -> float:
    """Of the hero's roll, in damage."""
    game, band = goals.game, band_of(value, goals.game.pack.figures.band_limits)
    if game.fighting is None:
        return 1.5 * band
    weapon = outfit_of(game.pack, goals.hero).first_weapon
    damage = weapon[band] if game.roll.purpose == "first" and weapon else blow(game, goals.seat, band)
    left = game.foe.health - game.foe.damage
    if game.roll.purpose == "first" and damage:
        damage += game.fight.bonus
    return left + 2 if 0 < left <= damage else damage


def rate_roll(goals: Goals, choice: Pick) -> float:
    game = goals.game
    value, stakes = game.roll.value, _stakes(goals)
    now = _result(goals, value)
    if choice.verb == "gaar":
        values = _rerolls(goals, choice.number or 0, 1)
        gain = sum(_result(goals, each) for each in values) / len(values) - now
        return _first(stakes * gain - goals.appraiser.item("gaar", 0))
    if choice.verb == "card":
        kind = game.pack.prizes[choice.name].deck
        bonus = game.pack.figures.card_bonus[kind]
        return _first(stakes * (_result(goals, value + bonus) - now) - goals.appraiser.card(kind))
    if choice.verb != "use":
        return 0.0
    use = _use(goals, choice)
    if use.timing == "roll":
        return _first(stakes * (_result(goals, value + amount(use.effects, "roll")) - now) - 0.1)
    left = game.foe.health - game.foe.damage - now
    gain = left + 2 if 0 < left <= punch(use) else punch(use)
    return stakes * gain - _price(goals, use)


def _first(rating: float) -> float:
    """What changes the dice must come before what fixes them."""
    return rating + 100 if rating > 0 else rating - 0.01


def rate_defence(goals: Goals, choice: Pick) -> float:
    game = goals.game
    wounds, stakes = wounds_at(game, game.roll.value), _stakes(goals)

    def harm(suffered: float) -> float:
        return stakes * suffered + 8 * (suffered >= goals.hero.health)

    if choice.verb == "gaar":
        values = _rerolls(goals, choice.number or 0, -1)
        relief = harm(wounds) - sum(harm(wounds_at(game, each)) for each in values) / len(values)
        return _first(relief - goals.appraiser.item("gaar", 0))
    if choice.verb != "use":
        return 0.0
    use = _use(goals, choice)
    return harm(wounds) - harm(max(0, wounds - padding(use))) - _price(goals, use)


def rate_healing(goals: Goals, choice: Pick) -> float:
    if choice.verb not in ("use", "tend"):
        return 0.0
    game, use = goals.game, _use(goals, choice)
    if game.fighting is None:
        return 1.0
    patient = int(choice.name.split(":")[1]) if choice.verb == "tend" else goals.seat
    healed = min(padding(use), missing_health(game, patient))
    if game.heroes[patient].health <= _next_wounds(game, patient):
        return 3 * healed - _price(goals, use)
    return 1.0 - 0.5 * (patient != goals.seat) if use.cost == "exhaust" and healed >= padding(use) else -1.0


def _next_wounds(game: World, seat: int) -> int:
    """In the coming enemy phase, if it goes badly."""
    fight = game.fight
    foes = [fight.foes[n] for n in standing(fight) if victim(fight.seats, n, fight.round) == seat]
    return fight.area + sum(
        game.pack.enemies[foe.key].wounds[2] + foe.wounds + (foe.chaos > 0) for foe in foes
    )


def rate_aim(goals: Goals, choice: Pick) -> float:
    """The foe that deals the most wounds for each blow that it would take to fell."""
    foe = goals.game.fight.foes[choice.number or 0]
    blows = (foe.health - foe.damage) / (goals.prowess.attack if goals.game.fight.round else 4)
    chances = band_chances(goals.game.pack.figures.band_limits)
    return (mean(goals.game.pack.enemies[foe.key].wounds, chances) + foe.wounds) / max(1, blows)


def rate_first_strike(goals: Goals, choice: Pick) -> float:
    if choice is HOLD:
        return 0.0
    if choice is THROW:
        outfit = outfit_of(goals.game.pack, goals.hero)
        assert outfit.first_weapon is not None
        chances = band_chances(goals.game.pack.figures.band_limits, outfit.roll + goals.hero.clover)
        return mean(outfit.first_weapon, chances) - goals.game.fight.bonus * chances[0] * (
            not outfit.first_weapon[0]
        )
    use = _use(goals, choice)
    return _first(_stakes(goals) * (punch(use) + padding(use)) - _price(goals, use))


def rate_chaos(goals: Goals, choice: Pick) -> float:
    """A monster player keeps the cards that their own hero is saving."""
    if choice.verb != "card":
        return 0.0
    kind = goals.game.pack.prizes[choice.name].deck
    return goals.game.pack.figures.card_bonus[kind] - goals.appraiser.card(kind)
