"""What a strike, a confrontation or a banishing would bring, and whether it could kill."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.games.euthia.display.duels.combats import before
from tablee.games.euthia.display.duels.moments import Moment, strike_totals
from tablee.games.euthia.display.duels.tables import strike_table, trial_effects, trial_table
from tablee.games.euthia.display.faces.figures import counterattack_note
from tablee.games.euthia.display.faces.payoffs import payoffs_of
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.plots import Arcana, HydraHunt, Reaping
from tablee.games.euthia.rules.general.payoffs import payoff_for
from tablee.games.euthia.scenarios.head_hunter import ferocity, vial
from tablee.games.euthia.scenarios.head_hunter.hydra import card_of
from tablee.games.euthia.scenarios.soul_reaper.strongholds import ADRAGHOR, remaining_health
from tablee.games.euthia.scenarios.underworld.risen import tokens_left
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import amount
from tablee.kit.scene import Band, Forecast, Note, Odds
from tablee.kit.words import Words, capital, percent


def _rows(words: Words, table: Sequence[Band], key: str = "odds.row") -> tuple[Odds, ...]:
    return tuple(Odds(band.chance, words(key, span=band.span, label=band.label)) for band in table)


def _peril(words: Words, chance: float, rule: str) -> Iterator[Note]:
    if chance > 1e-9:
        text = (
            words("odds.fatal") if chance > 1 - 1e-9 else words("odds.peril", chance=percent(words, chance))
        )
        yield Note(text, icon=icon("sign", "warning"), rule=rule)


def _trial(game: World, words: Words, seat: int, target: str, rule: str) -> Forecast:
    moment = before(game, seat, game.heroes[seat].hex, with_weapon=False)._replace(target=target)
    table, (rows, _) = trial_table(game.pack, words, moment), trial_effects(game.pack, target)
    fatal = (band for band, row in zip(table, rows, strict=True) if amount(row, "wound") >= moment.health[0])
    notes = tuple(_peril(words, sum(band.chance for band in fatal), rule))
    return Forecast(capital(words(f"the.{target}")), _rows(words, table), notes)


def confront_forecast(game: World, words: Words, seat: int, elemental: str) -> Forecast:
    return _trial(game, words, seat, elemental, "E-42")


def banish_forecast(game: World, words: Words, seat: int, level: int) -> Forecast:
    trial = _trial(game, words, seat, f"minion{level}", "S-87")
    return replace(trial, notes=(Note(words("odds.banished"), rule="S-87"), *trial.notes))


def strike_forecast(game: World, words: Words, seat: int, target: str) -> Forecast:
    """Of a strike from the hero's own hex, without allies."""
    here, plot, food = game.heroes[seat].hex, game.plot, None
    moment = before(game, seat, here)._replace(target=target)
    if isinstance(plot, HydraHunt):
        food, moment = (
            plot.food,
            moment._replace(edge=int(plot.upgraded[seat]), clover=int(plot.upgraded[seat])),
        )
    elif isinstance(plot, Reaping):
        moment = moment._replace(toughness=remaining_health(game, target.removesuffix("_tower")))
    elif isinstance(plot, Arcana):
        done, clover = (plot.siege.damage, plot.siege.clover) if plot.siege else (0, 0)
        moment = moment._replace(toughness=game.land[here].toughness - done, clover=clover)
    elif legend := game.pack.legends.get(target):
        moment = moment._replace(toughness=legend.n)
    notes = (*reprisals(game, words, moment), Note(words("odds.caveat.strike")))
    rows = _rows(words, strike_table(game, words, moment, food), "odds.row.strike")
    return Forecast(words("odds.strike"), rows, notes)


def reprisals(game: World, words: Words, moment: Moment) -> Iterator[Note]:
    """The wounds that a strike brings back, and whether they would kill."""
    if isinstance(game.plot, HydraHunt):
        yield counterattack_note(game, words)
    elif legend := game.pack.legends.get(moment.target):
        yield Note(words("strike.short", n=legend.wounds), icon=icon("sign", "wounds"), rule="S-194")
    elif wounds := game.land[game.heroes[moment.seat].hex].wounds:
        yield Note(words("strike.answer", n=wounds), icon=icon("sign", "wounds"), rule="S-151")
    totals = strike_totals(moment).items()
    fatal = (chance for total, chance in totals if _answer(game, moment, total) >= moment.health[0])
    yield from _peril(words, sum(fatal), "S-12")


def _answer(game: World, moment: Moment, total: int) -> int:
    """In wounds. A boss does not answer the blow that fells it, but a Tower and a Barrier do."""
    if isinstance(game.plot, HydraHunt):
        weakening = ferocity.strike(game.pack.hydra.ferocity, game.plot.food, total)
        return card_of(game).counter * (weakening.damage < vial.remaining_health(game))
    if legend := game.pack.legends.get(moment.target):
        return legend.wounds * (total < legend.n)
    if not (payoffs := payoffs_of(game.pack, moment.target)):
        return game.land[game.heroes[moment.seat].hex].wounds
    payoff = payoff_for(payoffs, total)
    if moment.target in game.pack.risen:
        return payoff.wounds * (payoff.tokens < tokens_left(game, moment.target))
    return 0 if moment.target == ADRAGHOR and total == moment.toughness else payoff.wounds
