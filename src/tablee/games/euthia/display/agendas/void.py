"""The campaign's chapter, and how far its goal has come."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import check, stage_meter
from tablee.games.euthia.display.faces import legend_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.games.euthia.display.wording import cost_text, dues_text, item_name
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.void import RITES
from tablee.games.euthia.plots import Legends, Liberation, Rites
from tablee.games.euthia.rules.land import hexes_of, label_at
from tablee.games.euthia.scenarios.void import PAGES
from tablee.games.euthia.scenarios.void.rites import lacks, needs_of, welcome
from tablee.games.euthia.scenarios.void.team import for_team
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import Due
from tablee.kit.scene import Check, Face, Gauge, Meter, Note
from tablee.kit.words import Words, capital


def chapter_face(game: World, words: Words, page: str) -> Face:
    """Its first note is what it asks of this team."""
    void, rule = game.pack.void, game.scenario.book[page].rule
    counts = {name: for_team(game, getattr(void, name)) for name in ("hexes", "gems", "essences", "legends")}
    asks = words(f"goal.{page}.text", rites=RITES, bosses=len(game.heroes), last=game.last_round, **counts)
    return Face(
        words(f"chapter.{page}"),
        icon("scenario", page),
        "scenario",
        words("void.chapter", numeral=chapter_numeral(page)),
        notes=(Note(asks, rule=rule), Note(words(f"goal.{page}.more"), rule=rule)),
    )


def goal(game: World, words: Words) -> str:
    asks = chapter_face(game, words, game.page).notes[0].text
    return words("goal.void.met") if game.rules.is_met(game) and game.page != PAGES[-1] else asks


def chapter_meter(game: World, words: Words) -> Meter:
    face = chapter_face(game, words, game.page)
    rounds = Note(words("void.rounds", n=game.last_round), rule="S-181")
    return stage_meter(
        replace(face, title=words("void.stage"), subtitle=face.title, notes=(*face.notes, rounds)),
        PAGES.index(game.page) + 1,
    )


def liberation(game: World, words: Words) -> Iterator[Meter]:
    gauge = Gauge(game.story(Liberation).hexes, for_team(game, game.pack.void.hexes), words("void.hexes"))
    face = Face(
        gauge.label,
        icon("hex", "hero-token"),
        "scenario",
        notes=(Note(words("void.hexes.text"), rule="E-25"),),
    )
    yield Meter(face, gauge, done=game.rules.is_met(game))


def rites(game: World, words: Words) -> Iterator[Meter]:
    for number, place in zip_longest(range(1, RITES + 1), game.story(Rites).altars, fillvalue=""):
        yield _rite(game, words, int(number), str(place))


def _rite(game: World, words: Words, number: int, place: Hex) -> Meter:
    pack, needs, altars = game.pack, needs_of(game), game.story(Rites).altars
    stones = altars.get(place, [])
    lacking = lacks(pack, needs, stones)

    def line(kind: str) -> Check:
        name = next((key for key in stones if pack.items[key].kind == kind), "")
        text = (
            dues_text(pack, words, [Due(needs[kind], name)]) if name else words(f"rite.{kind}", n=needs[kind])
        )
        return check(capital(text), needs[kind] - lacking[kind], needs[kind])

    notes = [Note(words("rite.text"), rule="S-190")]
    if names := [item_name(pack, words, key) for key in welcome(pack, needs, {place: [], **altars}, place)]:
        notes.append(Note(words("rite.welcome", names=names)))
    face = Face(
        words("rite", n=number),
        icon("site", "ritual"),
        "scenario",
        "" if place else words("awaited.hidden"),
        notes=tuple(notes),
    )
    return Meter(face, done=not any(lacking.values()), cell=place, checks=tuple(map(line, needs)))


def legends(game: World, words: Words) -> Iterator[Meter]:
    places = {label_at(game, place): place for place in hexes_of(game, ("legend",))}
    plot = game.story(Legends)
    for key in plot.chosen:
        cell = game.figures.get("pegasus", "") if key in plot.taken else places.get(key, "")
        face = replace(
            legend_face(game.pack, words, key),
            subtitle="" if key in places else words("awaited.hidden"),
        )
        yield Meter(face, done=key in plot.closed, cell=cell, checks=tuple(_steps(game, words, key)))


def _steps(game: World, words: Words, key: str) -> Iterator[Check]:
    plot, legend = game.story(Legends), game.pack.legends[key]
    if guardian := plot.guardians.get(key):
        yield Check(words("legend.step.guardian", enemy=guardian))
    cost = cost_text(game.pack, words, legend.cost) if legend.cost else ""
    yield check(words(f"legend.step.{legend.trial}", n=legend.n, cost=cost), key in plot.taken)
    bearer = next((seat for seat in game.seats if legend.artefact in game.heroes[seat].sack), None)
    step = "legend.step.pegasus" if bearer is None else "legend.step.borne"
    yield check(words(step, item=legend.artefact, seat=bearer), key in plot.closed)
