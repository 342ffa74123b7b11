"""Spyglasses, the tiles still in the fog, the Towers' quests and the waves."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import Dates, by_hero, due
from tablee.games.euthia.display.faces import token_face
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import NUMERALS, sentence
from tablee.games.euthia.display.wording import cost_text, effects_text
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.general.towers import towers
from tablee.games.euthia.rules.territory import CHAPTERS, pool_of
from tablee.games.euthia.scenarios.fog import SPYGLASS, quest_deck, wave_rounds, wave_size
from tablee.games.euthia.state import World
from tablee.kit.scene import Face, Gauge, Meter, Note, ours
from tablee.kit.words import Words, capital


def meters(game: World, words: Words) -> Iterator[Meter]:
    yield _fog(game, words)
    held = by_hero(game, words, SPYGLASS, "S-52", lambda seat: game.heroes[seat].tokens.get(SPYGLASS, 0))
    title = words(f"token.{SPYGLASS}", n=2)
    yield Meter(replace(token_face(game.pack, words, SPYGLASS), title=title, stats=held))
    yield from (_tower(game, words, colour, place) for colour, place in towers(game).items())


def _fog(game: World, words: Words) -> Meter:
    hidden, seen = Counter(tile.pool for tile in game.stack), len(game.laid)
    rows = [
        words("fog.chapter", n=hidden[pool_of(chapter)], chapter=NUMERALS[chapter])
        for chapter in CHAPTERS
        if hidden[pool_of(chapter)]
    ]
    notes = [Note(words("fog.text"), rule="S-50"), *[Note(words("fog.left", rows=rows))] * bool(rows)]
    face = Face(words("fog"), icon("scenario", game.page), "scenario", notes=tuple(notes))
    return Meter(face, Gauge(seen, seen + len(game.stack), words("fog.gauge")), done=game.rules.is_met(game))


def _tower(game: World, words: Words, colour: str, place: Hex) -> Meter:
    pack, deck = game.pack, game.decks[quest_deck(colour)]
    quests = (
        Note(
            sentence(effects_text(pack, words, each.reward)),
            capital(cost_text(pack, words, each.cost)),
            rule="S-54",
        )
        for each in map(pack.requests.__getitem__, on_display(game, quest_deck(colour)))
    )
    left = len(deck.shown) + len(deck.draw)
    face = Face(
        words(f"tower.{colour}"),
        icon("site", "tower"),
        "scenario",
        stats=(stat(words, "quest", left, "S-56"),),
        notes=tuple(quests),
        footnotes=(Note(words("fog.tower"), rule="S-55"), ours(words, "card", "S-54")),
    )
    return Meter(face, done=not left, cell=place)


def dates(game: World, words: Words) -> Dates:
    most, least = (wave_size(len(game.heroes), is_revealed) for is_revealed in (False, True))
    for wave, number in enumerate(wave_rounds(game), 1):
        facts = {"wave": wave, "chapter": NUMERALS[wave + 1], "place": quest_deck(COLOURS[wave - 1])}
        yield number, due(words, "wave", icon("sign", "wave"), "S-58", most=most, least=least, **facts)
