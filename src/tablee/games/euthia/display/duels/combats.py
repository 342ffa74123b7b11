"""The odds of a combat, with all that its heroes could use."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from tablee.games.euthia.display.duels.melee import Adversary, Champion, Melee, Row, melee_chance
from tablee.games.euthia.display.duels.moments import NO_RESERVES, Moment, Reserves, winning_chance
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.dice import band_chances, raised
from tablee.games.euthia.rules.rolls import modifier_at, moment_of
from tablee.games.euthia.rules.uses import ready_uses
from tablee.games.euthia.state import Foe, World
from tablee.games.euthia.vocabulary import amount
from tablee.kit.scene import Forecast, Note, Odds
from tablee.kit.words import Words, percent

Chance = Callable[[tuple[Reserves, ...]], float]
"""Of victory, given each hero's reserves."""


def outcomes(words: Words, chance: float, heroes: int = 1) -> tuple[Odds, ...]:
    """Cards are left out, so nothing is called certain."""
    # In whole points, so that the two add up to 100 once rounded for the reader.
    wins, loss = min(max(round(chance, 2), 0.001), 0.999), "odds.dies" if heroes == 1 else "odds.both_die"
    return Odds(wins, words("odds.wins"), "good"), Odds(round(1 - wins, 3), words(loss), "bad")


def before(game: World, seat: int, place: Hex, *, with_weapon: bool = True) -> Moment:
    standing, air = modifier_at(game, seat, place, with_weapon)
    now = Moment.of(game.pack, moment_of(game, seat))
    return Moment(
        seat,
        "",
        now.health,
        now.weapon,
        now.first,
        now.extra,
        standing,
        air,
        0,
        now.block,
        now.limits,
        opening=True,
    )


def estimate(game: World, words: Words, title: str, party: Sequence[Moment], chance: Chance) -> Forecast:
    """With all that the heroes could use. What they risk by sparing it is in a note."""
    reserves = reserves_of(game, party)
    best, bare = chance(reserves), chance((NO_RESERVES,) * len(party))
    caveat = words(
        "odds.bare" if round(bare, 2) < round(best, 2) else "odds.caveat", chance=percent(words, bare)
    )
    return Forecast(title, outcomes(words, best, len(party)), (Note(caveat),))


def reserves_of(game: World, party: Sequence[Moment]) -> tuple[Reserves, ...]:
    return tuple(_reserves(game, moment) for moment in party)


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


def _adversary(game: World, foe: Foe) -> Adversary:
    enemy = game.pack.enemies[foe.key]
    return Adversary(foe.health - foe.damage, raised(enemy.wounds, foe.wounds), enemy.burst, foe.stunned)


def _champion(moment: Moment) -> Champion:
    later = moment._replace(purpose="", clover=0, edge=0, shield=0)
    first = moment.first if moment.opening else ()
    return Champion(moment.health[0], later.blows, later.chances(), moment.block, first)


@lru_cache(maxsize=1 << 12)
def opening_chance(
    party: tuple[Moment, ...], rows: tuple[Row, ...], area: int, reserves: tuple[Reserves, ...]
) -> float:
    """Of a combat that has yet to begin, against any one of these rows."""
    if len(party) + len(rows[0]) > 2:
        chances = band_chances(party[0].limits)
        return melee_chance(Melee(tuple(map(_champion, party)), rows, chances, area), reserves)
    won = 0.0
    for (foe,), copies in Counter(rows).items():
        won += copies * winning_chance(
            party[0]._replace(toughness=foe.health, area=area), foe.wounds, *reserves
        )
    return won / len(rows)


def party_of(game: World, now: Moment) -> list[Moment]:
    """Each hero of the combat in progress."""
    fight = game.fight
    later = fight.seats[fight.seats.index(now.seat) + 1 :]
    return [
        now
        if seat == now.seat
        else before(game, seat, fight.hex)._replace(opening=not fight.round and seat in later)
        for seat in fight.seats
    ]


def melee_of(game: World, now: Moment, *, is_aiming: bool) -> Melee:
    """What is left of the combat in progress, once its dice are read."""
    fight = game.fight
    party, row = list(map(_champion, party_of(game, now))), [_adversary(game, foe) for foe in fight.foes]
    place, foe = fight.seats.index(now.seat), row[fight.aim]
    done = len(row) + place if is_aiming and fight.round else 0
    if now.dice and now.purpose == "enemy":
        wounds = now.wounds(game.pack.enemies[now.target].wounds)[now.band]
        party[place], done = party[place]._replace(health=now.health[0] - wounds), fight.aim + 1
    elif now.dice:
        row[fight.aim] = foe._replace(health=foe.health - now.dealt)
        done = len(row) + place + 1 if fight.round else 0
    return Melee(tuple(party), (tuple(row),), band_chances(now.limits), fight.area, fight.round, done)
