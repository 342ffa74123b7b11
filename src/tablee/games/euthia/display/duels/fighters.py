"""A moment drawn as two fighters and their dice. It needs nothing of the state that could change later."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.duels.company import conditions, foe_tokens, hero_tokens, party, row
from tablee.games.euthia.display.duels.moments import Moment
from tablee.games.euthia.display.duels.tables import (
    enemy_table,
    minion_level,
    strike_table,
    trial_table,
    weapon_table,
)
from tablee.games.euthia.display.faces import elemental_face, enemy_face, foe_face, hero_face, legend_face
from tablee.games.euthia.display.faces.payoffs import is_drained, payoff_notes, payoffs_of
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.ids import thrown_id
from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.state import World
from tablee.kit.memory import remembered
from tablee.kit.scene import Die, Duel, Face, Fighter, Gauge, Stat, Tone
from tablee.kit.words import Words, signed

TRIALS = ("confront", "banish")


def drawn(game: World, words: Words, moment: Moment, text: str, *, over: bool = False) -> Duel:
    pack, is_trial = game.pack, moment.purpose in TRIALS
    kind = moment.purpose if is_trial else "combat" if moment.target in pack.enemies else "strike"
    hero = Fighter(
        replace(hero_face(pack, words, game.heroes[moment.seat].name), stats=hero_tokens(words, moment)),
        moment.seat,
        Gauge(max(0, moment.health[0]), moment.health[1], words("stat.health")),
        () if is_trial else weapon_table(words, moment),
        moment.purpose not in ("", "enemy") and not over,
    )
    tone: Tone = "bad" if moment.purpose == "enemy" else "plain"
    return Duel(
        _title(game, words, moment, kind),
        moment.hex,
        (hero, _opponent(game, words, moment)),
        tuple(
            Die(thrown_id(moment.purpose, moment.dice, n), str(face), tone)
            for n, face in enumerate(moment.dice)
        ),
        tuple(_terms(words, moment)) if moment.dice else (),
        str(moment.value).replace("-", "−") if moment.dice else "",
        text,
        over=over,
        party=tuple(party(game, words, moment)) if moment.row else (),
        row=tuple(row(game, words, moment)),
        conditions=tuple(conditions(game, words, moment)),
    )


def _title(game: World, words: Words, moment: Moment, kind: str) -> str:
    if not moment.row:
        return words(f"duel.{kind}", hero=game.heroes[moment.seat].name, target=moment.target)
    seats, key = (*moment.party, *moment.fallen), "duel.row" if moment.row[1:] else "duel.shared"
    heroes = tuple(game.heroes[seat].name for seat in seats)
    return words(key, heroes=heroes, n=len(seats), target=moment.target, foes=len(moment.row))


def _tone(number: int) -> Tone:
    return "good" if number > 0 else "bad"


def _terms(words: Words, moment: Moment) -> Iterator[Stat]:
    if moment.purpose == "enemy":
        terms = [("tricks", moment.modifier, "E-64", -1)]
    else:
        terms = [
            ("standing", moment.standing, "E-54", 1),
            ("helps", moment.modifier - moment.standing, "E-54", 1),
        ]
    for name, value, rule, for_the_hero in terms:
        if value:
            yield stat(words, name, signed(value), rule, _tone(value * for_the_hero))


def _opponent(game: World, words: Words, moment: Moment) -> Fighter:
    pack, target = game.pack, moment.target
    if moment.purpose in TRIALS:
        return Fighter(
            _target_face(pack, words, target, is_drained(game)), None, bands=trial_table(pack, words, moment)
        )
    health = Gauge(max(0, moment.toughness - moment.damage), moment.toughness, words("stat.health"))
    if target not in pack.enemies:
        dealt = (stat(words, "dealt", moment.damage, "S-12"),) if moment.damage else ()
        face, table = _target_face(pack, words, target, is_drained(game)), strike_table(game, words, moment)
        gauge = health if health.most else None
        return Fighter(replace(face, stats=dealt), None, gauge, table, scale=words("strike.scale"))
    stats = foe_tokens(words, moment.chaos, moment.menace, moment.shield)
    face = replace(foe_face(game, words, target), stats=stats)
    return Fighter(face, None, health, enemy_table(pack, words, moment), moment.purpose == "enemy")


@remembered
def _target_face(pack: Pack, words: Words, target: str, drained: bool) -> Face:
    """Of what is struck, confronted or banished."""
    if target in pack.elementals:
        return elemental_face(pack, words, target)
    if target in pack.legends:
        return legend_face(pack, words, target)
    if target.startswith("minion"):
        minion = deck_lists(pack)[f"minion{minion_level(target)}"][0]
        return replace(enemy_face(pack, words, minion), stats=(), notes=())
    notes = payoff_notes(pack, words, target, "S-12", drained) if payoffs_of(pack, target) else ()
    if target.endswith("_tower"):
        return Face(
            words(f"tower.{target.removesuffix('_tower')}"), icon("site", "tower"), "boss", notes=notes
        )
    table = "figure" if f"figure.{target}" in words else "site"
    return Face(words(f"{table}.{target}"), icon(table, target), "boss", notes=notes)
