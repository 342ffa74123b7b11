"""What an attack would do, shown before it is chosen."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec.structs import replace

from tablee.games.homm3.display.faces.units import ability_note
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.rules.clash import (
    attack_abilities,
    has_penalty,
    is_melee,
    new_clash,
    rolls_defense_die,
    will_retaliate,
)
from tablee.games.homm3.rules.odds import damage_odds, wounded
from tablee.games.homm3.rules.points import ENDS_ATTACK, HITS, NAMES_TARGET, STRIKES_AGAIN
from tablee.games.homm3.rules.units import side_name
from tablee.games.homm3.state import OFF_BOARD, Clash, Heroes, Unit
from tablee.kit.scene import Forecast, Note, Odds, Tone
from tablee.kit.words import Words

_ON_HANDS = ("draw_on_faces", "dig_spell_on_attack")
"""These abilities go with an attack, but change nothing of it."""


@contextmanager
def supposing(game: Heroes, unit: Unit) -> Iterator[None]:
    """For a moment, a view's unit is this changed copy of it."""
    real, game.units[unit.id] = game.units[unit.id], unit
    try:
        yield
    finally:
        game.units[unit.id] = real


def attack_forecasts(game: Heroes, words: Words, attacker: Unit, target: Unit) -> tuple[Forecast, ...]:
    """The first strike, and the retaliation over all the ways that the strike can go."""
    clash = new_clash(game, attacker, target, "attack")
    odds = damage_odds(game, clash)
    replies: dict[int | None, float] = defaultdict(float)
    for amount, chance in odds.items():
        survivor = wounded(game, target, amount)
        with supposing(game, survivor):
            if will_retaliate(game, attacker, survivor):
                for back, then in damage_odds(
                    game, new_clash(game, survivor, attacker, "retaliation")
                ).items():
                    replies[back] += chance * then
            else:
                replies[None] += chance
    strike = strike_forecast(game, words, clash, attacker.seat)
    if set(replies) == {None}:
        spared = (Note(words("forecast.no_retaliation"), rule="H-25"),) if is_melee(clash) else ()
        return (replace(strike, notes=strike.notes + spared),)
    none = replies.pop(None, 0.0)
    rows = (Odds(round(none, 3), words("forecast.none"), "good"),) if none else ()
    hits = {amount: chance for amount, chance in replies.items() if amount is not None}
    return strike, Forecast(
        words("forecast.retaliation"), rows + _rows(game, words, attacker, hits, attacker.seat)
    )


def strike_forecast(game: Heroes, words: Words, clash: Clash, reader: int | None) -> Forecast:
    target = game.units[clash.target]
    rows = _rows(game, words, target, damage_odds(game, clash), reader)
    return Forecast(
        words("forecast.damage", target=spoken(target)), rows, tuple(_strike_notes(game, words, clash))
    )


def _rows(
    game: Heroes, words: Words, unit: Unit, odds: Mapping[int, float], reader: int | None
) -> tuple[Odds, ...]:
    harm: Tone = "bad" if unit.seat == reader else "good"
    deadly = [amount for amount in odds if wounded(game, unit, amount).hex == OFF_BOARD]
    rows = [
        Odds(round(odds[amount], 3), fate(game, words, unit, amount), harm if amount else "plain")
        for amount in sorted(odds.keys() - deadly)
    ]
    if deadly:
        label = words("forecast.destroys" if len(deadly) == 1 else "forecast.overkill", n=min(deadly))
        rows.append(Odds(round(sum(odds[amount] for amount in deadly), 3), label, harm))
    return tuple(rows)


def fate(game: Heroes, words: Words, unit: Unit, amount: int) -> str:
    after = wounded(game, unit, amount)
    if after.hex == OFF_BOARD:
        return words("forecast.destroys", n=amount)
    if (after.side, len(after.cloaks)) != (unit.side, len(unit.cloaks)):
        return words("forecast.flips", n=amount, side=side_name(game, after))
    return words("forecast.wounds" if amount else "forecast.unharmed", n=amount)


def _strike_notes(game: Heroes, words: Words, clash: Clash) -> Iterator[Note]:
    if has_penalty(game, clash):
        key = "forecast.penalty_adjacent" if is_melee(clash) else "forecast.penalty_far"
        yield Note(words(key), icon=icon("sign", "ranged"), rule="H-83")
    if clash.cover:
        yield Note(words("forecast.cover", n=clash.cover), icon=icon("sign", "cover"), rule="H-104")
    if rolls_defense_die(game, game.units[clash.target]):
        yield Note(words("forecast.defending"), icon=icon("sign", "defend"), rule="H-22")
    points = (NAMES_TARGET, HITS, STRIKES_AGAIN, ENDS_ATTACK)
    for name, ability in attack_abilities(game, clash).items():
        is_hooked = any(name in point.hooks for point in points) and name not in _ON_HANDS
        if is_hooked or name in ("may_reroll", "charge_reroll"):
            yield replace(ability_note(words, name, ability), title=words("forecast.besides", ability=name))
