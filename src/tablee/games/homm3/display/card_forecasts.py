"""What a card would do, shown before it is played."""

from msgspec.structs import replace

from tablee.engine.shapes import duplicate
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.display.effect_text import step_text
from tablee.games.homm3.display.forecasts import fate, strike_forecast
from tablee.games.homm3.pack import Effect, PowerStep
from tablee.games.homm3.rules.cards.aiming import chain_candidates
from tablee.games.homm3.rules.cards.gains import factor
from tablee.games.homm3.rules.cards.power import (
    base_power,
    cast_effect,
    most_power,
    power_changes,
    step_reached,
)
from tablee.games.homm3.rules.cards.reactions import ATTACK
from tablee.games.homm3.rules.cards.uses import Play
from tablee.games.homm3.rules.immunity import card_damage
from tablee.games.homm3.rules.odds import damage_odds
from tablee.games.homm3.state import Clash, Heroes, Unit, UnitId
from tablee.kit.scene import Forecast, Note
from tablee.kit.words import Words

PLAY_VERBS = ("play", "scroll")


def play_forecasts(game: Heroes, words: Words, seat: int, choice: Pick) -> tuple[Forecast, ...]:
    """For a cast, its result at each power. For power or a bonus, the cast or the strike with it."""
    effect = game.pack.cards[choice.name].options[choice.index or 0] if choice.verb in PLAY_VERBS else None
    if effect and effect.steps:
        return (_ladder(game, words, seat, choice),)
    title = words("forecast.with_card")
    if (casting := game.casting) and (gain := effect.power if effect else _adds_power(choice)):
        return (
            Forecast(
                title, notes=(_at_power(game, words, casting.card, casting.power + gain, casting.unit),)
            ),
        )
    if game.clash and (changed := _changed_clash(game, game.clash, seat, choice, effect)) != game.clash:
        return (replace(strike_forecast(game, words, changed, seat), title=title, notes=()),)
    return ()


def cast_text(game: Heroes, words: Words, card: str, step: PowerStep | None, unit: UnitId) -> str:
    """What a step does: to the unit, if it harms one, and to the strike, if it changes one."""
    effect = cast_effect(game, card)
    if step is None:
        return words("forecast.too_weak")
    if effect.special in ("damage", "chain"):
        text = harm_text(game, words, card, step.amount, game.units[unit])
        return words("forecast.chain", first=text, jumps=step.jumps) if step.jumps else text
    text = step_text(words, effect, step)
    if game.clash is None or effect.special not in ("attack", "defense", "bless"):
        return text
    clash = duplicate(game.clash)
    clash.no_die |= effect.special == "bless"
    if effect.special == "defense":
        clash.defense += step.amount
    else:
        clash.attack += step.amount
    odds = damage_odds(game, clash)
    key = "forecast.so_exactly" if len(odds) == 1 else "forecast.so_between"
    return words(key, text=text, least=min(odds), n=max(odds))


def power_notes(game: Heroes, words: Words, seat: int, card: str) -> list[Note]:
    return [
        Note(words("forecast.power_change", cause=words(cause), n=change), rule="H-12")
        for cause, change in power_changes(game, seat, game.pack.cards[card])
    ]


def chain_reach(game: Heroes, card: str, unit: UnitId) -> list[Unit]:
    """The units to which a chain cast at this one would jump, or could if some are as near as others."""
    jumps = cast_effect(game, card).steps[0].jumps
    return [game.units[id] for id in chain_candidates(game, unit, len(jumps), ())] if jumps else []


def harm_text(game: Heroes, words: Words, card: str, amount: int, unit: Unit) -> str:
    return fate(game, words, unit, card_damage(game, card, amount, unit))


def _adds_power(choice: Pick) -> bool:
    return choice.verb == "power" or (choice.verb, choice.name) == ("cube", "power")


def _changed_clash(game: Heroes, clash: Clash, seat: int, choice: Pick, effect: Effect | None) -> Clash:
    changed = duplicate(clash)
    if effect:
        if effect.attack or effect.defense:
            times = factor(game, Play(seat, choice.name, game.pack.cards[choice.name], effect, choice.unit))
            changed.attack += effect.attack * times
            changed.defense += effect.defense * times
        changed.tripled |= effect.special == "triple_die"
        changed.no_die |= effect.special == "ignore_die"
    elif (choice.verb, choice.name) == ("morale", "bonus"):
        changed.attack += choice.index == ATTACK
        changed.defense += choice.index != ATTACK
    elif choice.verb == "cube":
        changed.attack += choice.name == "attack"
        changed.defense += choice.name == "defense"
    elif choice.name == "discard_to_ignore_die":
        changed.no_die = True
    return changed


def _ladder(game: Heroes, words: Words, seat: int, choice: Pick) -> Forecast:
    """Powers that the hand cannot reach are muted. A scroll has one power only."""
    if choice.verb == "scroll":
        return Forecast(
            words("forecast.effect"), notes=(_at_power(game, words, choice.name, 0, choice.unit),)
        )
    steps = cast_effect(game, choice.name).steps
    least = max(0, base_power(game, seat, game.pack.cards[choice.name]))
    most = max(least, most_power(game, seat, choice.name))
    notes = (
        replace(_at_power(game, words, choice.name, power, choice.unit), muted=power > most)
        for power in sorted({max(step.power, least) for step in steps})
    )
    remarks = power_notes(game, words, seat, choice.name)
    if near := chain_reach(game, choice.name, choice.unit):
        names = [words("forecast.own" if u.seat == seat else f"unit.{u.card}", unit=u.card) for u in near]
        remarks.append(Note(words("forecast.nearest", names=names)))
    return Forecast(words("forecast.effect"), notes=(*notes, *remarks))


def _at_power(game: Heroes, words: Words, card: str, power: int, unit: UnitId) -> Note:
    effect = cast_effect(game, card)
    text = cast_text(game, words, card, step_reached(game, effect, power, unit), unit)
    return Note(text, words("forecast.power", n=max(0, power)) if len(effect.steps) > 1 else "")
