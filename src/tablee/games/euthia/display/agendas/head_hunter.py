"""The Hydra's health and card, her Ferocity track, and the rewards for weakening her."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import Dates, by_hero, due, figure_meter
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS, sentence
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, ferocity_level, thresholds
from tablee.games.euthia.scenarios.head_hunter.weakening import unclaimed
from tablee.games.euthia.state import World
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Meter, Note, Rung, ours
from tablee.kit.words import Words


def meters(game: World, words: Words) -> Iterator[Meter]:
    hunt = game.story(HydraHunt)
    hydra = figure_meter(game, words, HYDRA, done=hunt.slain)
    if hunt.card < len(game.pack.hydra.cards) - 1 and not hunt.slain:
        growth = Note(words("hydra.growth", n=thresholds(game)[hunt.card] - sum(hunt.damage)), rule="S-76")
        hydra = replace(hydra, face=replace(hydra.face, notes=(*hydra.face.notes, growth)))
    yield from (hydra, _ferocity(game.pack, words, hunt.food, ferocity_level(game)), _weakening(game, words))


@remembered
def _ferocity(pack: Pack, words: Words, food: int, level: int) -> Meter:
    track = pack.hydra.ferocity

    def rung(place: int) -> Rung:
        space, end = track[place], {0: "acid", len(track) - 1: "red"}.get(place)
        return Rung(
            words(f"ferocity.{end}.short") if end else space.label,
            words(f"ferocity.{end or 'space'}", level=NUMERALS[space.level]),
            "bad" if end == "acid" else "good" if end else "plain",
            place == food,
            place > 0 and track[place - 1].level != space.level,
        )

    face = Face(
        words("ferocity", level=NUMERALS[level]),
        icon("sign", "ferocity"),
        "scenario",
        notes=(Note(words("ferocity.strike"), rule="S-74"), Note(words("ferocity.meal"), rule="S-72")),
        footnotes=(ours(words, "figure", "S-73"),),
    )
    return Meter(face, rungs=tuple(map(rung, range(len(track)))))


def _weakening(game: World, words: Words) -> Meter:
    pack, hunt = game.pack, game.story(HydraHunt)
    owed = [seat for seat in game.seats if unclaimed(game, seat)]
    notes = (
        [Note(words("weakening.owed", seats=owed), icon=icon("sign", "gold"), rule="S-78")] if owed else []
    )
    notes += _rewards(pack, words)
    stats = by_hero(game, words, "weakening", "S-78", hunt.damage.__getitem__)
    footnotes = (ours(words, "figure", "S-78"),)
    return Meter(
        Face(words("weakening"), icon("sign", "damage"), "scenario", "", stats, tuple(notes), footnotes)
    )


@remembered
def _rewards(pack: Pack, words: Words) -> tuple[Note, ...]:
    rewards = (
        Note(
            sentence(effects_text(pack, words, reward)), words("payoff.heading", span=threshold), rule="S-78"
        )
        for threshold, reward in sorted(pack.hydra.weakening.items())
    )
    return Note(words("weakening.text"), rule="S-78"), *rewards


def dates(game: World, words: Words) -> Dates:
    hunt = game.story(HydraHunt)
    if hunt.first_swamp and HYDRA not in game.figures and not hunt.slain:
        yield game.round + 1, due(words, "landing", icon("figure", HYDRA), "S-64")
