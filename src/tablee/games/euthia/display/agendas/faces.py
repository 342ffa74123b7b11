"""The three Manifestations with their abysses, and the Fury to come."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import Dates, by_hero, due, figure_meter, tick
from tablee.games.euthia.display.faces import foe_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.plots import Fragments
from tablee.games.euthia.rules.land import has_token
from tablee.games.euthia.scenarios.faces import ABYSS_ROUNDS, MINION_ROUNDS
from tablee.games.euthia.scenarios.faces.fury import DEFENCE, DEMON, fury_against, is_sheltered
from tablee.games.euthia.state import World
from tablee.kit.scene import Meter, Note
from tablee.kit.words import Words, signed


def meters(game: World, words: Words) -> Iterator[Meter]:
    yield _fury(game, words)
    yield from (_manifestation(game, words, colour) for colour in ABYSS_ROUNDS)


def _fury(game: World, words: Words) -> Meter:
    def wounds(seat: int) -> int:
        return 0 if is_sheltered(game, game.heroes[seat].hex) else fury_against(game, seat)

    def outlook(seat: int) -> Note:
        hero, n = game.heroes[seat], wounds(seat)
        fate = (
            "safe"
            if not n
            else "warded"
            if hero.tokens.get(DEFENCE)
            else "fatal"
            if n >= hero.health
            else "hurt"
        )
        return Note(
            words(f"fury.{fate}", seat=seat, n=n), icon=icon("hero", hero.name, game.pack), rule="S-105"
        )

    demon = figure_meter(
        game, words, DEMON, *by_hero(game, words, "fury", "S-104", lambda seat: signed(-wounds(seat)))
    )
    notes = (*(outlook(seat) for seat in game.seats if game.heroes[seat].name), *demon.face.notes)
    return replace(demon, face=replace(demon.face, title=words("fury"), notes=notes))


def _abysses(game: World, colour: str) -> list[str]:
    return [key for key, abyss in game.pack.abysses.items() if abyss.colour == colour]


def _manifestation(game: World, words: Words, colour: str) -> Meter:
    pack, fragments, keys = game.pack, game.story(Fragments), _abysses(game, colour)
    places = [fragments.abysses[key] for key in keys if key in fragments.abysses]

    def progress(seat: int) -> str:
        paid = sum(has_token(game.land[place], seat, "hero") for place in places)
        return tick(True) if colour in fragments.beaten[seat] else f"{paid}/{len(keys)}"

    costs = [cost_text(pack, words, pack.abysses[key].cost) for key in keys]
    face = foe_face(game, words, f"{colour}_manifestation")
    face = replace(
        face,
        subtitle="" if places else words("awaited.round", n=ABYSS_ROUNDS[colour]),
        stats=by_hero(game, words, "abysses", "S-111", progress),
        notes=(
            Note(words("abyss.text", colour=colour, costs=costs), rule="S-111"),
            Note(words("abyss.foe", health=face.stats[0].value, wounds=face.stats[1].value)),
            *face.notes,
        ),
    )
    return Meter(
        face, done=all(colour in beaten for beaten in fragments.beaten), cell=places[0] if places else ""
    )


def dates(game: World, words: Words) -> Dates:
    for colour, number in ABYSS_ROUNDS.items():
        yield (
            number,
            due(
                words, "abysses", icon("site", "abyss"), "S-108", colour=colour, n=len(_abysses(game, colour))
            ),
        )
    for level, number in enumerate(MINION_ROUNDS, 1):
        yield number, due(words, "minions", icon("sign", "servant"), "S-109", level=level, n=len(game.heroes))
