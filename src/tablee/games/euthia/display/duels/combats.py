"""The odds of a combat that is not yet begun."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from tablee.games.euthia.display.duels.moments import Moment, winning_chance
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import percent
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.pack.base import Bands
from tablee.games.euthia.rules.enemies import health_of
from tablee.games.euthia.rules.general.trampling import half_life_damage
from tablee.games.euthia.rules.guards import guard_deck
from tablee.games.euthia.rules.rolls import modifier_at, moment_of
from tablee.games.euthia.rules.uses import ready_uses
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import amount
from tablee.kit.scene import Forecast, Note, Odds
from tablee.kit.words import Words


def outcomes(words: Words, chance: float) -> tuple[Odds, ...]:
    """Cards and effects are left out, so nothing is called certain."""
    # In whole points, so that the two add up to 100 once rounded for the reader.
    wins = min(max(round(chance, 2), 0.001), 0.999)
    return Odds(wins, words("odds.wins"), "good"), Odds(round(1 - wins, 3), words("odds.dies"), "bad")


def before(game: World, seat: int, place: Hex, *, with_weapon: bool = True) -> Moment:
    standing, air = modifier_at(game, seat, place, with_weapon)
    now = Moment.of(moment_of(game, seat))
    return Moment(
        seat, "", now.health, now.weapon, now.first, now.extra, standing, air, 0, now.block, opening=True
    )


def guard_forecast(game: World, words: Words, seat: int, place: Hex, health: int | None = None) -> Forecast:
    """Against any card of the guard's pile, for a hero who arrives with this health."""
    ground = game.land[place]
    foes = deck_lists(game.pack)[guard_deck(ground)]
    title = words("foe.monster" if ground.guard == "monster" else "foe.minion", level=ground.monster)
    return _combat(
        game, words, title, before(game, seat, place), foes, health, ground.trampled == "half_life"
    )


def enemy_forecast(game: World, words: Words, seat: int, key: str) -> Forecast:
    return _combat(game, words, words(f"enemy.{key}"), before(game, seat, game.heroes[seat].hex), [key])


def _combat(
    game: World,
    words: Words,
    title: str,
    moment: Moment,
    foes: Sequence[str],
    health: int | None = None,
    half_life: bool = False,
) -> Forecast:
    pack, most = game.pack, moment.health[1]
    health = moment.health[0] if health is None else health
    uses = ready_uses(pack, game.heroes[moment.seat])
    opener = max((amount(use.effects, "damage") for use in uses if use.timing == "first"), default=0)
    healing = sum(_healing(use.effects, most) for use in uses if use.timing == "heal")
    sizes = tuple((health_of(game, pack.enemies[key]), pack.enemies[key].wounds) for key in foes)

    def chance(health: int, opener: int) -> float:
        return _chance_against(moment._replace(health=(health, most), damage=opener), sizes, half_life)

    notes = [Note(words("odds.caveat"))]
    if opener or healing:
        helped = words("odds.helped", chance=percent(words, chance(health + healing, opener)))
        notes.append(Note(helped, icon=icon("sign", "potion")))
    return Forecast(title, outcomes(words, chance(health, 0)), tuple(notes))


def _healing(effects: str, most: int) -> int:
    """A hero heals before the blow that could kill them, so hardly ever by more than half their health."""
    return most // 2 if "heal full" in effects else min(amount(effects, "heal"), most // 2)


@lru_cache(maxsize=1 << 12)
def _chance_against(moment: Moment, foes: tuple[tuple[int, Bands], ...], half_life: bool) -> float:
    """Each foe is a health and its wounds."""
    won = 0.0
    for (health, wounds), copies in Counter(foes).items():
        left = health - half_life_damage(health) * half_life
        won += copies * winning_chance(moment._replace(toughness=left), wounds)
    return won / len(foes)
