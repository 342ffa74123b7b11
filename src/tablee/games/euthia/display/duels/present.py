"""The fight or the roll in progress, with what it stands to bring."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games.euthia.display.duels.combats import estimate, melee_of, party_of
from tablee.games.euthia.display.duels.fighters import TRIALS, drawn
from tablee.games.euthia.display.duels.melee import melee_chance
from tablee.games.euthia.display.duels.moments import Moment, Reserves, winning_chance
from tablee.games.euthia.display.duels.tables import strike_table
from tablee.games.euthia.display.duels.ventures import reprisals
from tablee.games.euthia.display.faces import elite_face, figure_face, figure_health
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.dice import band_chances
from tablee.games.euthia.rules.melee import standing
from tablee.games.euthia.rules.rolls import moment_of
from tablee.games.euthia.scenarios.paths.bosses import MINI_BOSS
from tablee.games.euthia.state import World
from tablee.kit.scene import Duel, Fighter, Forecast, Note
from tablee.kit.words import Words, percent


def duel(view: View, words: Words) -> Duel | None:
    game = World.of(view)
    fight, current = game.fighting, game.fighting or game.rolling
    if current is None:
        return None
    moment = Moment.of(game.pack, moment_of(game, current.seat))
    moment = moment._replace(opening=fight is not None and not fight.round and not moment.purpose)
    shown = drawn(game, words, moment, "")
    hero, opponent = shown.fighters[0], _as_it_stands(game, words, moment, shown.fighters[1])
    shown = replace(shown, fighters=(hero, opponent), notes=tuple(_notes(game, words, moment)))
    question, name = view.decision.question if view.decision else "", game.heroes[moment.seat].name
    if fight and fight.round and not (question or moment.dice) and standing(fight)[1:]:
        # Only the hero who is asked knows whether it is to heal or to aim, so whose blow comes next.
        return replace(shown, text=words("duel.deciding", hero=name))
    reader = hero if moment.purpose in ("first", "attack") else opponent
    text = words("duel.aim", hero=name) if question == "aim" else _reading(game, words, moment, reader)
    return replace(shown, text=text, forecasts=tuple(_forecasts(game, words, moment, question == "aim")))


def peril(game: World, seat: int) -> float:
    """The chance that the enemy attack which this hero now faces would kill them."""
    return _peril(game, Moment.of(game.pack, moment_of(game, seat)))


def _peril(game: World, moment: Moment) -> float:
    """Before the dice are thrown, only of a lone enemy: in a row, any of several may attack the hero."""
    if moment.target not in game.pack.enemies or (moment.row and not moment.dice):
        return 0
    wounds = moment.wounds(game.pack.enemies[moment.target].wounds)
    if moment.dice:
        return wounds[moment.band] >= moment.health[0]
    rolls = zip(wounds, band_chances(moment.limits), strict=True)
    left = moment.health[0] - moment.area
    return sum(chance for n, chance in rolls if n * (not game.foe.stunned) >= left)


def _as_it_stands(game: World, words: Words, moment: Moment, opponent: Fighter) -> Fighter:
    """With what the log could not tell: a bounty, a boss's card and health."""
    target, stats = moment.target, opponent.face.stats
    if game.figures.get(MINI_BOSS) == moment.hex and target in game.pack.enemies:
        return replace(opponent, face=replace(figure_face(game, words, MINI_BOSS), stats=stats))
    if target in game.pack.enemies and game.pack.enemies[target].kind == "elite":
        return replace(opponent, face=replace(elite_face(game, words, target), stats=stats))
    if target not in game.figures:
        return opponent
    if isinstance(game.plot, HydraHunt):
        opponent = replace(opponent, bands=strike_table(game, words, moment, game.plot.food))
    face = replace(figure_face(game, words, target), stats=stats)
    return replace(opponent, face=face, health=opponent.health or figure_health(game, words, target))


def _reading(game: World, words: Words, moment: Moment, reader: Fighter) -> str:
    """What the dice come to on this fighter's table."""
    if moment.opening:
        return words("duel.opening", hero=game.heroes[moment.seat].name)
    if not moment.dice:
        # Once the enemy is playing its cards, it is too late to heal.
        peril = 0 if moment.purpose else _peril(game, moment)
        return words("duel.enemy_next.peril" if peril else "duel.enemy_next", chance=percent(words, peril))
    result = next(band.label for band in reader.bands if band.lit)
    if moment.purpose == "enemy":
        return words("duel.fatal" if _peril(game, moment) else "duel.takes", result=result)
    if moment.purpose in TRIALS:
        return words("duel.gives", result=result)
    total = moment.damage + moment.dealt
    if 0 < moment.toughness <= total:
        return words("duel.fells", result=result)
    is_summed = moment.target not in game.pack.enemies and moment.purpose == "attack" and moment.damage
    return words("duel.totals" if is_summed else "duel.deals", result=result, total=total)


def _forecasts(game: World, words: Words, moment: Moment, is_aiming: bool) -> Iterator[Forecast]:
    if not game.fighting or game.fighting.is_strike:
        return
    printed = game.pack.enemies[moment.target].wounds

    def chance(reserves: tuple[Reserves, ...]) -> float:
        if moment.row:
            return melee_chance(melee_of(game, moment, is_aiming=is_aiming), reserves)
        return winning_chance(moment, printed, *reserves, stunned=game.foe.stunned)

    yield estimate(
        game, words, words("odds.stands" if moment.dice else "odds.now"), party_of(game, moment), chance
    )


def _notes(game: World, words: Words, moment: Moment) -> Iterator[Note]:
    if moment.air and moment.purpose != "enemy":
        yield Note(words("duel.air"), icon=icon("slot", "air"), rule="E-40")
    if moment.opening and moment.edge:
        yield Note(words("duel.edge", n=moment.edge), icon=icon("sign", "damage"), rule="E-67")
    if game.fighting and game.fighting.is_strike:
        yield from reprisals(game, words, moment)
