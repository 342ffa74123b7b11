"""The tables on which a roll, or a strike's damage, is read."""

from collections.abc import Sequence
from math import ceil

from tablee.games.euthia.display.duels.moments import Moment, strike_totals
from tablee.games.euthia.display.faces.cards import section_limits
from tablee.games.euthia.display.faces.payoffs import is_drained, payoff_text, payoffs_of
from tablee.games.euthia.display.signs import span, spans
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.scenarios import Payoff
from tablee.games.euthia.rules.dice import band_chances, band_of
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.state import World
from tablee.kit.scene import Band
from tablee.kit.words import Words

MOST_ROWS = 4


def _table(
    words: Words,
    labels: Sequence[str],
    chances: Sequence[float],
    value: int | None,
    limits: tuple[int, ...],
) -> tuple[Band, ...]:
    lit = None if value is None else band_of(value, limits)
    rows = enumerate(zip(spans(words, limits), labels, chances, strict=True))
    return tuple(Band(head, label, round(chance, 3), n == lit) for n, (head, label, chance) in rows)


def weapon_table(words: Words, moment: Moment) -> tuple[Band, ...]:
    is_first = moment.purpose == "first" or moment.opening
    damage = moment.first if is_first and moment.first else moment.blows
    value = moment.value if moment.purpose in ("first", "attack") else None
    return _table(
        words, [words("effect.damage", n=n) for n in damage], moment.chances(), value, moment.limits
    )


def enemy_table(pack: Pack, words: Words, moment: Moment) -> tuple[Band, ...]:
    labels = [words("effect.wound", n=n) for n in moment.wounds(pack.enemies[moment.target].wounds)]
    if moment.purpose == "enemy" and moment.dice:
        return _table(words, labels, band_chances(moment.limits), moment.value, moment.limits)
    chances = band_chances(moment.limits, moment.modifier * (moment.purpose == "enemy"))
    return _table(words, labels, chances, None, moment.limits)


def trial_effects(pack: Pack, target: str) -> tuple[Sequence[str], tuple[int, ...]]:
    """Of confronting an elemental or banishing a minion: each row's effects, and where the rows change."""
    if target in pack.elementals:
        return [section.effects for section in pack.elementals[target]], section_limits(pack, target)
    return pack.adraghor.banishing[minion_level(target)], pack.figures.band_limits


def minion_level(target: str) -> int:
    return int(target.removeprefix("minion"))


def trial_table(pack: Pack, words: Words, moment: Moment) -> tuple[Band, ...]:
    rows, limits = trial_effects(pack, moment.target)
    labels = [effects_text(pack, words, row) for row in rows]
    return _table(words, labels, moment.chances(limits), moment.value if moment.dice else None, limits)


def strike_table(game: World, words: Words, moment: Moment, food: int | None = None) -> tuple[Band, ...]:
    """By the strike's damage. The Hydra's needs the place of her Food token."""
    totals = strike_totals(moment)
    reached = next(iter(totals)) if len(totals) == 1 else None
    if moment.purpose == "attack":
        # Like a weapon's table, it keeps the chances of a fresh roll: they show what a better would do.
        totals = strike_totals(moment._replace(dice=()))
    if payoffs := payoffs_of(game.pack, moment.target):
        if moment.target in game.pack.risen:
            # Their rewards are too long for a row, and are on their face.
            payoffs = [Payoff(each.least, wounds=each.wounds, tokens=each.tokens) for each in payoffs]
        limits, labels = (
            tuple(each.least for each in payoffs[1:]),
            [payoff_text(words, each, is_drained(game)) for each in payoffs],
        )
    elif moment.toughness:
        limits, labels = (moment.toughness,), [words("strike.holds"), words("strike.breaks")]
    else:
        return () if food is None else _weakening_table(game.pack, words, totals, reached, food)
    chances = [0.0] * len(labels)
    for total, chance in totals.items():
        chances[band_of(total, limits)] += chance
    return _table(words, labels, chances, reached, limits)


def _weakening_table(
    pack: Pack, words: Words, totals: dict[int, float], reached: int | None, food: int
) -> tuple[Band, ...]:
    """Hers has a row for every number, so the totals that can come up are put in a few groups."""
    ordered = sorted(totals)
    size = ceil(len(ordered) / MOST_ROWS)

    def row(group: list[int]) -> Band:
        least, most = (ferocity.strike(pack.hydra.ferocity, food, total) for total in (group[0], group[-1]))
        key = (
            "strike.hydra.moves"
            if least.limits
            else "strike.hydra.may_move"
            if most.limits
            else "strike.hydra"
        )
        label = words(key, n=span(words, least.damage, most.damage))
        chance = round(sum(totals[total] for total in group), 3)
        return Band(span(words, group[0], group[-1]), label, chance, reached in group)

    return tuple(row(ordered[start : start + size]) for start in range(0, len(ordered), size))
