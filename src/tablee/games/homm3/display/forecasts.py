"""What an attack or a card would do, shown before it is chosen."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec.structs import replace

from tablee.engine.shapes import duplicate
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.display.faces import step_text
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import PowerStep
from tablee.games.homm3.rules.cards.power import base_power, cast_effect, most_power, step_reached
from tablee.games.homm3.rules.cards.reactions import ATTACK
from tablee.games.homm3.rules.clash import (
    attack_abilities,
    has_penalty,
    is_melee,
    new_clash,
    rolls_defense_die,
    will_retaliate,
)
from tablee.games.homm3.rules.immunity import card_damage
from tablee.games.homm3.rules.odds import damage_odds, wounded
from tablee.games.homm3.rules.points import ENDS_ATTACK, HITS, NAMES_TARGET, STRIKES_AGAIN
from tablee.games.homm3.rules.units import side_name
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, Clash, Heroes, Unit, UnitId
from tablee.kit.scene import Forecast, Note, Odds, Tone
from tablee.kit.words import Words

_DAMAGING = ("damage", "chain", "fireball", "blast")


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
        words("forecast.damage", target=target.card), rows, tuple(_strike_notes(game, words, clash))
    )


def play_forecasts(game: Heroes, words: Words, seat: int, choice: Pick) -> tuple[Forecast, ...]:
    """For a cast, its result at each power. For a bonus, the strike with it."""
    clash = duplicate(game.clash) if game.clash else None
    if choice.verb == "play":
        card = game.pack.cards[choice.name]
        effect = card.options[choice.index or 0]
        if effect.steps:
            return (_ladder(game, words, seat, choice),)
        if not clash or not (
            effect.attack or effect.defense or effect.special in ("triple_die", "ignore_die")
        ):
            return ()
        times = 2 if choice.unit != NO_UNIT and game.units[choice.unit].card in card.doubled_for else 1
        clash.attack += effect.attack * times
        clash.defense += effect.defense * times
        clash.tripled |= effect.special == "triple_die"
        clash.no_die |= effect.special == "ignore_die"
    elif clash and (choice.verb, choice.name) == ("morale", "bonus"):
        clash.attack += choice.index == ATTACK
        clash.defense += choice.index != ATTACK
    elif clash and choice.name == "discard_to_ignore_die":
        clash.no_die = True
    else:
        return ()
    return (replace(strike_forecast(game, words, clash, seat), title=words("forecast.with_card"), notes=()),)


def cast_text(game: Heroes, words: Words, card: str, step: PowerStep | None, unit: UnitId) -> str:
    """What a step does, to this unit if it is harmed."""
    effect = cast_effect(game, card)
    if step is None:
        return words("forecast.too_weak")
    if effect.special not in _DAMAGING or unit == NO_UNIT:
        return step_text(game.pack, words, effect, step)
    text = harm_text(game, words, card, step.amount, game.units[unit])
    return words("forecast.chain", first=text, jumps=step.jumps) if step.jumps else text


def harm_text(game: Heroes, words: Words, card: str, amount: int, unit: Unit) -> str:
    return _fate(game, words, unit, card_damage(game, card, amount, unit))


def _ladder(game: Heroes, words: Words, seat: int, choice: Pick) -> Forecast:
    effect = cast_effect(game, choice.name)
    least = max(0, base_power(game, seat, game.pack.cards[choice.name]))
    most = max(least, most_power(game, seat, choice.name))
    powers = sorted({max(step.power, least) for step in effect.steps})
    notes = (
        Note(
            cast_text(game, words, choice.name, step_reached(game, effect, power, choice.unit), choice.unit),
            words("forecast.power", n=power) if len(effect.steps) > 1 else "",
            muted=power > most,
        )
        for power in powers
    )
    return Forecast(words(f"card.{choice.name}"), notes=tuple(notes))


def _rows(
    game: Heroes, words: Words, unit: Unit, odds: Mapping[int, float], reader: int | None
) -> tuple[Odds, ...]:
    harm: Tone = "bad" if unit.seat == reader else "good"
    deadly = [amount for amount in odds if wounded(game, unit, amount).hex == OFF_BOARD]
    rows = [
        Odds(round(odds[amount], 3), _fate(game, words, unit, amount), harm if amount else "plain")
        for amount in sorted(odds.keys() - deadly)
    ]
    if deadly:
        label = words("forecast.destroys" if len(deadly) == 1 else "forecast.overkill", n=min(deadly))
        rows.append(Odds(round(sum(odds[amount] for amount in deadly), 3), label, harm))
    return tuple(rows)


def _fate(game: Heroes, words: Words, unit: Unit, amount: int) -> str:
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
    if rolls_defense_die(game, game.units[clash.target]):
        yield Note(words("forecast.defending"), icon=icon("sign", "defend"), rule="H-22")
    points = (NAMES_TARGET, HITS, STRIKES_AGAIN, ENDS_ATTACK)
    for name in attack_abilities(game, clash):
        if name in ("may_reroll", "charge_reroll") or any(name in point.hooks for point in points):
            yield Note(words("forecast.not_counted", ability=name), icon=icon("ability", name), rule="H-18")
