"""The rows of a pack, each as it will look in play."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict, replace

from tablee.games.euthia.display import faces
from tablee.games.euthia.display.faces.cards import meal_notes
from tablee.games.euthia.display.faces.enemies import reward_note
from tablee.games.euthia.display.faces.payoffs import payoff_notes
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.cells import cells, seams
from tablee.games.euthia.display.maps.pieces import pieces
from tablee.games.euthia.display.signs import NUMERALS, sentence, slashed
from tablee.games.euthia.display.wording import centre_name, cost_text, effects_text, listed, site_name
from tablee.games.euthia.faults.setups import pages_of
from tablee.games.euthia.hexes import START_PORTAL, Hex
from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.pack.base import Printed
from tablee.games.euthia.pack.scenarios import PAGES
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.territory import spread
from tablee.games.euthia.scenarios import SCENARIOS
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.tables import TABLES
from tablee.kit.content import Painter, Picture
from tablee.kit.scene import Board, Face, Note, ours
from tablee.kit.words import Words, capital

_TABLES = {table.id: table for table in TABLES}
_ABROAD = f"d{START_PORTAL}"


def _world(pack: Pack) -> World:
    """An empty table, where a solo game could be laid."""
    game = World([Hero()], PAGES[0], "normal", plot=Arcana())
    game.pack, game.scenario = pack, SCENARIOS[0]
    return game


def _card(
    pack: Pack, words: Words, table: str, id: str, title: str, picture: str, notes: Iterable[Note]
) -> Face:
    """Of a row that has no face of its own in play."""
    is_ours = not _TABLES[table].is_printed(id)
    face = Face(
        title, picture, "scenario", notes=tuple(notes), footnotes=(ours(words, "card", "E-1"),) * is_ours
    )
    return _TABLES[table].dressed(face, pack, words.language, id)


def _note(words: Words, field: str, text: str) -> Note:
    return Note(sentence(text), words(f"pack.field.{field}"))


def board_of_tiles(pack: Pack, words: Words, tiles: dict[Hex, str], hidden: Iterable[Hex] = ()) -> Board:
    game = _world(pack)
    game.plot = Arcana({anchor: [] for anchor in hidden})
    for anchor, key in tiles.items():
        spread(game, key, anchor)
    hexes = list(game.land)
    return Board(
        "map",
        "hex",
        cells(game, words, hexes),
        (),
        tuple(pieces(game, words)),
        edges=seams(*hexes),
    )


def _hex_text(pack: Pack, words: Words, printed: Printed) -> str:
    parts = [site_name(words, printed.site)]
    if printed.monster:
        parts.append(words("foe.minion" if printed.minion else "foe.monster", level=printed.monster))
    if printed.toughness:
        parts.append(words("effect.damage", n=printed.toughness))
    return ", ".join([*parts, effects_text(pack, words, printed.loot)] if printed.loot else parts)


def _tile(pack: Pack, words: Words, id: str) -> Picture:
    tile = pack.tiles[id]
    notes = [_note(words, "centre", centre_name(words, tile))] if tile.centre else []
    places = zip(("top", "left", "right"), tile.hexes, strict=True)
    notes += [_note(words, place, _hex_text(pack, words, printed)) for place, printed in places]
    sites: list[str] = [tile.centre, *(each.site for each in tile.hexes), "plain"]
    face = _card(pack, words, "tiles", id, id, icon("site", next(filter(None, sites))), notes)
    subtitle = f"{capital(words(f'pack.value.{tile.group}'))} {NUMERALS[tile.chapter]}".strip()
    anchor = _ABROAD if tile.group == "dimension" else START_PORTAL
    return Picture(replace(face, subtitle=subtitle), board_of_tiles(pack, words, {anchor: id}))


def _dimension(pack: Pack, words: Words, id: str) -> Picture:
    """For four players, with the tiles that are drawn at random face down."""
    places = pack.dimension.places
    known = {each.anchor: each.tile for each in places if each.tile}
    face = _card(pack, words, "dimension", id, words("pack.dimension"), icon("site", "arcane_portal"), ())
    return Picture(
        face, board_of_tiles(pack, words, known, (each.anchor for each in places if not each.tile))
    )


def _setup_notes(pack: Pack, words: Words, id: str) -> Iterator[Note]:
    setup = pack.setups[id]
    for difficulty, (solo, shared) in setup.rounds.items():
        yield Note(words("gallery.rounds", n=shared, solo=solo), words(f"option.difficulty.{difficulty}"))
    if setup.goods:
        yield _note(words, "goods", effects_text(pack, words, setup.goods))
    for group, counts in (("fixed", setup.fixed), *setup.special.items()):
        yield Note(slashed(counts), capital(words(f"pack.value.{group}")))
    for players, counts in enumerate(setup.ordinary, 1):
        yield Note(slashed(counts), words("gallery.ordinary", n=players))


def _setup(pack: Pack, words: Words, id: str) -> Face:
    page = next(page for own, page, _ in pages_of(pack) if own == id)
    title = words(next(key for key in (f"scenario.{id}", f"chapter.{id}", "pack.paths") if key in words))
    return _card(pack, words, "setups", id, title, icon("scenario", page), _setup_notes(pack, words, id))


def _encounter(pack: Pack, words: Words, id: str) -> Picture:
    cards = tuple(faces.request_face(pack, words, key) for key in dict.fromkeys(deck_lists(pack)[id]))
    note = Note(words("gallery.encounter", n=len(deck_lists(pack)[id]), shown=pack.encounters[id].shown))
    title, picture = words(f"encounter.{id}"), icon("encounter", id, pack)
    return Picture(_card(pack, words, "encounters", id, title, picture, [note]), others=cards)


def _magic_tower(pack: Pack, words: Words, id: str) -> Picture:
    game = _world(pack)
    sides = tuple(faces.supreme_face(game, words, id, weakened=side) for side in (False, True))
    return Picture(faces.magic_tower_face(game, words, id), others=sides)


def _risen(pack: Pack, words: Words, id: str) -> Face:
    return faces.figure_face(_world(pack), words, id)


def _colony(pack: Pack, words: Words, id: str) -> Face:
    notes = meal_notes(pack, words, int(id))
    return _card(pack, words, "colonies", id, words("place.colony", n=id), icon("site", "colony"), notes)


def _abyss(pack: Pack, words: Words, id: str) -> Face:
    abyss = pack.abysses[id]
    notes = [
        _note(words, "colour", words(f"colour.{abyss.colour}")),
        _note(words, "cost", cost_text(pack, words, abyss.cost)),
    ]
    return _card(pack, words, "abysses", id, words("site.abyss"), icon("site", "abyss"), notes)


def _hydra(pack: Pack, words: Words, id: str) -> Face:
    cards, rewards = pack.hydra.cards, pack.hydra.weakening
    notes = [
        Note(slashed(card.threshold), words("figure.hydra.card", n=n, most=len(cards)))
        for n, card in enumerate(cards, 1)
    ]
    for least, gains in rewards.items():
        notes.append(
            replace(reward_note(pack, words, gains, "S-78"), title=words("payoff.heading", span=least))
        )
    return _card(pack, words, "hydra", id, words("figure.hydra"), icon("figure", "hydra"), notes)


def _adraghor(pack: Pack, words: Words, id: str) -> Picture:
    notes = [
        _note(words, "health", slashed(pack.adraghor.health)),
        *payoff_notes(pack, words, "adraghor", "S-94"),
    ]
    towers = (
        Face(
            words(f"tower.{colour}"),
            icon("site", "tower"),
            "boss",
            notes=(
                _note(words, "health", slashed(card.health)),
                *payoff_notes(pack, words, f"{colour}_tower", "S-88"),
            ),
        )
        for colour, card in pack.adraghor.towers.items()
    )
    face = _card(pack, words, "adraghor", id, words("figure.adraghor"), icon("figure", "adraghor"), notes)
    return Picture(face, others=tuple(towers))


def _spelt(words: Words, value: object) -> str:
    if isinstance(value, tuple):
        return listed(words, [_spelt(words, each) for each in value])
    if isinstance(value, bool):
        return words("gallery.yes" if value else "gallery.no")
    return words(f"pack.value.{value}") if isinstance(value, str) else str(value)


def _token(table: str, picture: str) -> Painter:
    """For those that players never hold, and that the log alone tells of: their values."""

    def paint(pack: Pack, words: Words, id: str) -> Face:
        row = getattr(pack, table)[id]
        values = {"muster": row} if isinstance(row, tuple) else asdict(row)
        notes = (
            Note(
                capital(_spelt(words, value)),
                words(own if (own := f"pack.{table}.{name}") in words else f"pack.field.{name}"),
            )
            for name, value in values.items()
            if name != "copies"
        )
        return _card(pack, words, table, id, id, picture, notes)

    return paint


PICTURES: dict[str, Painter] = {
    "heroes": faces.hero_face,
    "items": faces.item_face,
    "enemies": faces.enemy_face,
    "prizes": faces.prize_face,
    "tiles": _tile,
    "encounters": _encounter,
    "requests": faces.request_face,
    "quests": faces.quest_face,
    "elementals": faces.elemental_face,
    "setups": _setup,
    "fellowship": faces.fellowship_face,
    "compass": _token("compass", icon("sign", "compass")),
    "acid": _token("acid", icon("sign", "acid")),
    "site_tokens": _token("site_tokens", icon("sign", "site_token")),
    "colonies": _colony,
    "tramples": _token("tramples", icon("figure", "behemoth")),
    "hydra": _hydra,
    "hydra_moves": _token("hydra_moves", icon("figure", "hydra")),
    "adraghor": _adraghor,
    "evocations": _token("evocations", icon("figure", "adraghor")),
    "apparitions": _token("apparitions", icon("figure", "demon")),
    "abysses": _abyss,
    "risen": _risen,
    "dimension": _dimension,
    "journeys": faces.journey_face,
    "runestones": faces.runestone_face,
    "clues": faces.clue_face,
    "legends": faces.legend_face,
    "magic_towers": _magic_tower,
}
