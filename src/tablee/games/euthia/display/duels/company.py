"""Everyone in a shared combat or a row of enemies, as an event reports them (E-86, E-87)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.duels.moments import Moment
from tablee.games.euthia.display.faces import fellowship_face, foe_face, hero_face
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.ids import foe_id, hero_id
from tablee.games.euthia.pack.base import NO_TOKENS
from tablee.games.euthia.rules.melee import victim
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.state import World
from tablee.kit.scene import Combatant, Gauge, Note, Stat, Tone
from tablee.kit.words import Words, signed


def hero_tokens(words: Words, moment: Moment) -> tuple[Stat, ...]:
    tone: Tone = "good" if moment.clover > 0 else "bad"
    return (stat(words, "clover", signed(moment.clover), "E-55", tone),) if moment.clover else ()


def foe_tokens(words: Words, chaos: int, wounds: int = 0, shield: int = 0) -> tuple[Stat, ...]:
    menace = replace(stat(words, "wounds", signed(wounds), "E-65"), label=words("stat.menace"))
    tokens = (stat(words, "chaos", chaos, "E-64"), menace, stat(words, "shield", shield, "E-66"))
    return tuple(token for token in tokens if token.value != "0")


def party(game: World, words: Words, moment: Moment) -> Iterator[Combatant]:
    healths = dict(zip(moment.party, zip(moment.party_health, moment.party_most, strict=True), strict=True))
    # The moment's own health may already count the wounds that it reports.
    healths[moment.seat] = moment.health
    for seat in (*moment.party, *moment.fallen):
        name, is_front = game.heroes[seat].name, seat == moment.seat
        health, most = healths.get(seat) or (0, outfit_of(game.pack, game.heroes[seat]).max_health)
        role = (
            ""
            if len(moment.party) < 2
            else words("duel.leader" if seat == moment.party[0] else "duel.partner")
        )
        stats = hero_tokens(words, moment) if is_front else ()
        face = replace(hero_face(game.pack, words, name), subtitle=role, stats=stats)
        yield Combatant(
            hero_id(seat), face, seat, Gauge(max(0, health), most, words("stat.health")), is_front
        )


def row(game: World, words: Words, moment: Moment) -> Iterator[Combatant]:
    for place, key in enumerate(moment.row):
        most, is_front = moment.row_health[place], place == moment.aim
        left = max(0, most - moment.row_damage[place])
        stats = foe_tokens(words, moment.row_chaos[place], moment.row_wounds[place], moment.shield * is_front)
        is_choosy = left and len(moment.party) > 1
        yield Combatant(
            foe_id(place),
            replace(foe_face(game, words, key), stats=stats),
            None,
            Gauge(left, most, words("stat.health")),
            is_front,
            victim(list(moment.party), place, max(1, moment.exchange)) if is_choosy else None,
        )


def conditions(game: World, words: Words, moment: Moment) -> Iterator[Note]:
    if moment.exchange:
        text = words("duel.exchange.shared" if moment.party[1:] else "duel.exchange.alone")
        yield Note(text, words("duel.exchange", n=moment.exchange), icon("action", "combat"), "E-87")
    if moment.area:
        text = words("duel.area.text", n=moment.area)
        yield Note(text, words("duel.area", n=moment.area), icon("sign", "area"), "E-85")
    elif key := moment.fellowship_card:
        card, face = game.pack.fellowship[key], fellowship_face(game.pack, words, key)
        if card.monster or card.tokens != NO_TOKENS:
            yield Note(" ".join(note.text for note in face.notes), face.title, face.icon, "E-85")
