"""The odds of a combat."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from tablee.games.euthia.display.duels.moments import NO_RESERVES, Moment, Reserves, winning_chance
from tablee.games.euthia.display.icons import icon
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
from tablee.kit.words import Words, percent


def outcomes(words: Words, chance: float) -> tuple[Odds, ...]:
    """Cards are left out, so nothing is called certain."""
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
    if health is not None:
        moment = moment._replace(health=(health, moment.health[1]))
    sizes = tuple((health_of(game, game.pack.enemies[key]), game.pack.enemies[key].wounds) for key in foes)
    return estimate(game, words, title, moment, partial(_chance_against, moment, sizes, half_life))


def estimate(
    game: World, words: Words, title: str, moment: Moment, chance: Callable[[Reserves], float]
) -> Forecast:
    """With all that the hero could use. What they risk by sparing it is in a note."""
    reserves = _reserves(game, moment)
    notes = [Note(words("odds.caveat"))]
    if any(reserves):
        bare = words("odds.bare", chance=percent(words, chance(NO_RESERVES)))
        notes.append(Note(bare, icon=icon("sign", "potion")))
    return Forecast(title, outcomes(words, chance(reserves)), tuple(notes))


def _reserves(game: World, moment: Moment) -> Reserves:
    hero, most = game.heroes[moment.seat], moment.health[1]
    opener = damage = health = 0
    for use in ready_uses(game.pack, hero):
        copies = max(1, hero.sack.count(use.key))
        if use.timing == "first" and moment.opening:
            opener = max(opener, amount(use.effects, "damage"))
        elif use.timing == "attack":
            damage += amount(use.effects, "extra")
        elif use.timing in ("heal", "defend"):
            health += copies * (_healing(use.effects, most) + min(amount(use.effects, "block"), most // 2))
    return Reserves(opener + damage, health)


def _healing(effects: str, most: int) -> int:
    """A hero heals before the blow that could kill them, so hardly ever by more than half their health."""
    return most // 2 if "heal full" in effects else min(amount(effects, "heal"), most // 2)


@lru_cache(maxsize=1 << 12)
def _chance_against(
    moment: Moment, foes: tuple[tuple[int, Bands], ...], half_life: bool, reserves: Reserves
) -> float:
    """Each foe is a health and its wounds."""
    won = 0.0
    for (health, wounds), copies in Counter(foes).items():
        left = health - half_life_damage(health) * half_life
        won += copies * winning_chance(moment._replace(toughness=left), wounds, reserves)
    return won / len(foes)
