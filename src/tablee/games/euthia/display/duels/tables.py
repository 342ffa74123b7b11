"""The tables on which a roll, or a strike's damage, is read."""

from collections import defaultdict
from collections.abc import Sequence

from tablee.games.euthia.display.duels.moments import Moment, strike_totals
from tablee.games.euthia.display.faces.cards import section_limits
from tablee.games.euthia.display.faces.payoffs import payoff_text, payoffs_of
from tablee.games.euthia.display.signs import spans
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.dice import BAND_LIMITS, band_chances, band_of
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.state import World
from tablee.kit.scene import Band
from tablee.kit.words import Words


def _table(
    words: Words,
    labels: Sequence[str],
    chances: Sequence[float],
    value: int | None,
    limits: tuple[int, ...] = BAND_LIMITS,
) -> tuple[Band, ...]:
    lit = None if value is None else band_of(value, limits)
    rows = enumerate(zip(spans(words, limits), labels, chances, strict=True))
    return tuple(Band(span, label, round(chance, 3), n == lit) for n, (span, label, chance) in rows)


def weapon_table(words: Words, moment: Moment) -> tuple[Band, ...]:
    is_first = moment.purpose == "first" or moment.opening
    damage = moment.first if is_first and moment.first else moment.blows
    value = moment.value if moment.purpose in ("first", "attack") else None
    return _table(words, [words("effect.damage", n=n) for n in damage], moment.chances(), value)


def enemy_table(pack: Pack, words: Words, moment: Moment) -> tuple[Band, ...]:
    labels = [words("effect.wound", n=n) for n in moment.wounds(pack.enemies[moment.target].wounds)]
    if moment.purpose == "enemy" and moment.dice:
        return _table(words, labels, band_chances(0), moment.value)
    return _table(words, labels, band_chances(moment.modifier * (moment.purpose == "enemy")), None)


def trial_effects(pack: Pack, target: str) -> tuple[Sequence[str], tuple[int, ...]]:
    """Of confronting an elemental or banishing a minion: each row's effects, and where the rows change."""
    if target in pack.elementals:
        return [section.effects for section in pack.elementals[target]], section_limits(pack, target)
    return pack.adraghor.banishing[minion_level(target)], BAND_LIMITS


def minion_level(target: str) -> int:
    return int(target.removeprefix("minion"))


def trial_table(pack: Pack, words: Words, moment: Moment) -> tuple[Band, ...]:
    rows, limits = trial_effects(pack, moment.target)
    labels = [effects_text(pack, words, row) for row in rows]
    return _table(words, labels, moment.chances(limits), moment.value if moment.dice else None, limits)


def strike_table(game: World, words: Words, moment: Moment, food: int | None = None) -> tuple[Band, ...]:
    """By the strike's damage. The Hydra's needs the place of her Food token."""
    pack, totals = game.pack, strike_totals(moment)
    if payoffs := payoffs_of(pack, moment.target, len(game.heroes)):
        limits, labels = [each.least for each in payoffs[1:]], [payoff_text(words, each) for each in payoffs]
    elif moment.toughness:
        limits, labels = [moment.toughness], [words("strike.holds"), words("strike.breaks")]
    elif food is not None:
        return _weakening_table(pack, words, totals, food)
    else:
        return ()
    chances = [0.0] * len(labels)
    for total, chance in totals.items():
        chances[band_of(total, tuple(limits))] += chance
    return _table(words, labels, chances, next(iter(totals)) if len(totals) == 1 else None, tuple(limits))


def _weakening_table(pack: Pack, words: Words, totals: dict[int, float], food: int) -> tuple[Band, ...]:
    """Only the totals that can come up, since hers has a row for every number."""
    rows: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for total in sorted(totals):
        weakening = ferocity.strike(pack.hydra.ferocity, food, total)
        rows[weakening.damage, weakening.limits > 0].append(total)
    return tuple(
        Band(
            words("span.between", least=found[0], most=found[-1]) if len(found) > 1 else str(found[0]),
            words("strike.hydra.moves" if moves else "strike.hydra", n=damage),
            round(sum(totals[total] for total in found), 3),
            len(totals) == 1,
        )
        for (damage, moves), found in rows.items()
    )
