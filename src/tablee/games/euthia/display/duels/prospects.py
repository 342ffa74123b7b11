"""The odds of a combat that has yet to begin."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tablee.games.euthia.display.duels.combats import before, estimate, opening_chance, reserves_of
from tablee.games.euthia.display.duels.melee import Adversary, Row
from tablee.games.euthia.display.duels.moments import Moment
from tablee.games.euthia.display.faces import fellowship_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.pack.base import NO_TOKENS, MonsterTokens
from tablee.games.euthia.rules.dice import raised
from tablee.games.euthia.rules.fellowship.cards import card_in_force
from tablee.games.euthia.rules.fellowship.partners import partners_for
from tablee.games.euthia.rules.general.trampling import half_life_damage
from tablee.games.euthia.rules.guards import elite_for, guard_deck
from tablee.games.euthia.state import World
from tablee.kit.memory import remembered
from tablee.kit.scene import Forecast, Note
from tablee.kit.words import Words, percent

FOUGHT_ALONE = ("manifestation", "dragon")

Rows = tuple[tuple[str, ...], ...]


class Opposition(NamedTuple):
    title: str
    rows: Rows
    """Those that could be drawn, equally likely."""
    tokens: MonsterTokens = NO_TOKENS
    is_standard: bool = False
    """It takes no partner and no Fellowship card."""
    half_life: bool = False


def guard_forecast(game: World, words: Words, seat: int, place: Hex, health: int | None = None) -> Forecast:
    """Against whatever guards or holds the hex, for a hero who arrives with this health."""
    return _alone(game, words, seat, place, _guards(game, words, place), health)


def enemy_forecast(
    game: World, words: Words, seat: int, key: str, tokens: MonsterTokens = NO_TOKENS
) -> Forecast:
    return _alone(game, words, seat, game.heroes[seat].hex, _named(game, words, key, tokens))


def lone_forecast(game: World, words: Words, seat: int, level: int, health: int = 0) -> Forecast:
    """Against a monster that a quest calls up."""
    rows = _singly(game.pack, f"monster{level}")
    monster = Opposition(
        words("foe.monster", level=level), rows, MonsterTokens(health=health), is_standard=True
    )
    return _alone(game, words, seat, game.heroes[seat].hex, monster)


def party_forecast(game: World, words: Words, seats: Sequence[int], *, is_elite: bool) -> Forecast:
    """Of the combat that the first of these heroes is beginning."""
    place = game.heroes[seats[0]].hex
    foes = _named(game, words, elite_for(game, game.land[place])) if is_elite else _guards(game, words, place)
    return _forecast(game, words, seats, place, foes)


def _named(game: World, words: Words, key: str, tokens: MonsterTokens = NO_TOKENS) -> Opposition:
    return Opposition(words(f"enemy.{key}"), ((key,),), tokens, game.pack.enemies[key].kind in FOUGHT_ALONE)


def _guards(game: World, words: Words, place: Hex) -> Opposition:
    ground = game.land[place]
    if ground.held:
        keys = game.rules.holders(game, place)
        return Opposition(
            words("odds.holders" if keys[1:] else f"enemy.{keys[0]}", n=len(keys)), (tuple(keys),)
        )
    title = words("foe.monster" if ground.guard == "monster" else "foe.minion", level=ground.monster)
    rows = _singly(game.pack, guard_deck(ground))
    return Opposition(title, rows, half_life=ground.trampled == "half_life")


def _singly(pack: Pack, deck: str) -> Rows:
    return tuple(zip(deck_lists(pack)[deck], strict=True))


def _alone(
    game: World, words: Words, seat: int, place: Hex, foes: Opposition, health: int | None = None
) -> Forecast:
    """With a note on what the halest partner in reach would change."""
    forecast = _forecast(game, words, [seat], place, foes, health)
    if not game.fellowship or foes.is_standard or not (partners := partners_for(game, seat, place)):
        return forecast
    mate = max(partners, key=lambda each: game.heroes[each].health)
    party = _party(game, [seat, mate], place, health)
    chance = opening_chance(party, *_field(game, words, foes), reserves_of(game, party))
    note = Note(
        words("odds.partner", seat=mate, chance=percent(words, chance)),
        "",
        icon("sign", "fellowship"),
        "E-86",
    )
    return replace(forecast, notes=(note, *forecast.notes))


def _forecast(
    game: World, words: Words, seats: Sequence[int], place: Hex, foes: Opposition, health: int | None = None
) -> Forecast:
    party = _party(game, seats, place, health)
    forecast = estimate(
        game, words, foes.title, party, partial(opening_chance, party, *_field(game, words, foes))
    )
    card = None if foes.is_standard else card_in_force(game)
    if not (card and (card.tokens.health or card.tokens.wounds or card.area or card.monster)):
        return forecast
    face = fellowship_face(game.pack, words, game.team.revealed[-1].face)
    counted = Note(words("odds.counted", card=face.title), icon=face.icon, rule="E-85")
    return replace(forecast, notes=(*forecast.notes, counted))


def _party(game: World, seats: Sequence[int], place: Hex, health: int | None) -> tuple[Moment, ...]:
    leader, *others = (before(game, seat, place) for seat in seats)
    return leader if health is None else leader._replace(health=(health, leader.health[1])), *others


def _field(game: World, words: Words, foes: Opposition) -> tuple[tuple[Row, ...], int]:
    """Each row that could be faced once the Fellowship card has had its way, and the area wounds (E-85)."""
    card = None if foes.is_standard else card_in_force(game)
    tokens = (foes.tokens, card.tokens) if card else (foes.tokens,)
    added = _singly(game.pack, f"monster{card.monster}") if card and card.monster else ((),)
    rows = _rows(game.pack, words, foes, tokens, added, len(game.heroes), game.fellowship is not None)
    return rows, card.area if card else 0


@remembered
def _rows(
    pack: Pack,
    words: Words,
    foes: Opposition,
    tokens: tuple[MonsterTokens, ...],
    added: Rows,
    players: int,
    in_fellowship: bool,
) -> tuple[Row, ...]:
    def foe(key: str, *tokens: MonsterTokens, half_life: bool = False) -> Adversary:
        enemy = pack.enemies[key]
        health = enemy.health_for(players, fellowship=in_fellowship) + sum(each.health for each in tokens)
        wounds = raised(enemy.wounds, sum(each.wounds for each in tokens))
        return Adversary(health - half_life_damage(health) * half_life, wounds, enemy.burst)

    fronts = [(foe(first, *tokens, half_life=foes.half_life), *map(foe, rest)) for first, *rest in foes.rows]
    backs = [tuple(map(foe, keys)) for keys in added]
    return tuple(front + back for front in fronts for back in backs)
