"""The campaign's save sheet (S-185, S-186)."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games.euthia.display.agendas.supremes import priest_meter, side_face
from tablee.games.euthia.display.agendas.void import chapter_face
from tablee.games.euthia.display.belongings.purse import wealth
from tablee.games.euthia.display.faces import (
    familiar_face,
    hero_face,
    item_face,
    magic_tower_face,
    servant_face,
)
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.display.wording import item_name
from tablee.games.euthia.plots import Closing
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, HERO_SLOTS, outfit_of
from tablee.games.euthia.rules.training import hero_tiles
from tablee.games.euthia.scenarios.void import PAGES, next_pages
from tablee.games.euthia.state import Hero, World
from tablee.kit.scene import Bundle, Check, Entry, Episode, Face, Leaf, Note, Record, SaveSheet, Story
from tablee.kit.words import Words


def story(view: View, words: Words) -> Story | None:
    game = World.of(view)
    if game.campaign is None:
        return None
    closings = {each.page: each for each in game.sheet.closings}
    is_between = game.page in closings and not view.outcome
    ahead = next_pages(game.page) if is_between else (game.page,)
    sheet = SaveSheet(
        NUMERALS[1:],
        tuple(_entries(game, words, closings)),
        tuple(_record(game, words, seat, is_between) for seat in game.seats if game.heroes[seat].name),
        tuple(_leaf(game, words, colour) for colour in game.sheet.towers),
        (priest_meter(game, words),) if game.sheet.towers else (),
    )
    episodes = tuple(_episode(game, words, page, closings.get(page), ahead) for page in PAGES)
    return Story(words("sheet.title"), episodes, (), is_between, sheet)


def _episode(game: World, words: Words, page: str, closing: Closing | None, ahead: Sequence[str]) -> Episode:
    face = chapter_face(game, words, page)
    if closing:
        return Episode(face, "done", text=words("sheet.closed", n=closing.round))
    if page != ahead[0]:
        is_skipped = PAGES.index(page) < PAGES.index(ahead[0])
        return Episode(face, "done", text=words("sheet.skipped")) if is_skipped else Episode(face, "next")
    others = [chapter_face(game, words, each) for each in ahead[1:]]
    face = replace(
        face, notes=(*face.notes, *(replace(each.notes[0], title=each.subtitle) for each in others))
    )
    return Episode(
        face, "now", text=words("sheet.left", n=game.last_round - game.round, last=game.last_round)
    )


def _entries(game: World, words: Words, closings: dict[str, Closing]) -> Iterator[Entry]:
    def entry(label: str, picture: str, value: Callable[[Closing], int]) -> Entry:
        return Entry(
            label, picture, tuple(str(value(closings[page])) if page in closings else "" for page in PAGES)
        )

    def reputation(seat: int) -> Entry:
        name = game.heroes[seat].name
        return entry(
            words("sheet.reputation", hero=name),
            icon("hero", name, game.pack),
            lambda each: each.reputations[seat],
        )

    yield entry(words("sheet.round"), icon("sign", "last_round"), lambda each: each.round)
    yield entry(words("sheet.silver"), icon("sign", "silver"), lambda each: each.silver)
    yield entry(words("sheet.goldcard"), icon("sign", "goldcard"), lambda each: each.goldcard)
    yield from (reputation(seat) for seat in game.seats if game.heroes[seat].name)


def _leaf(game: World, words: Words, colour: str) -> Leaf:
    red, green = (side_face(game, words, colour, weakened=each) for each in (False, True))
    is_cleared = colour in game.sheet.weakened
    state = words("sheet.tower.cleared" if is_cleared else "sheet.tower.held")
    return Leaf(replace(magic_tower_face(game, words, colour), subtitle=state), (red, green), int(is_cleared))


def _record(game: World, words: Words, seat: int, in_full: bool) -> Record:
    hero = game.heroes[seat]
    health = stat(words, "health", outfit_of(game.pack, hero).max_health, "E-45")
    face = replace(
        hero_face(game.pack, words, hero.name),
        subtitle=words.seat(seat),
        stats=(health, *wealth(game, words, seat)),
        notes=tuple(_notes(game, words, hero)),
        footnotes=(),
    )
    slots = (
        Check(words(f"slot.{slot}"), "done" if slot in hero.slots else "open", icon=icon("slot", slot))
        for slot in (*EQUIPMENT_SLOTS, *HERO_SLOTS)
    )
    bundles = (each if in_full or not each.folded else _named(each) for each in _bundles(game, words, hero))
    return Record(face, seat, tuple(slots), tuple(bundles))


def _named(bundle: Bundle) -> Bundle:
    """During a chapter the sheet goes with every scene, and whole faces would be a fifth of it."""
    return replace(
        bundle, cards=tuple(Face(each.title, each.icon, each.kind, each.subtitle) for each in bundle.cards)
    )


def _bundles(game: World, words: Words, hero: Hero) -> Iterator[Bundle]:
    """A tile that was discarded or sold can be had again, so it lies with the unveiled ones (E-36)."""
    pack, sockets = game.pack, dict(hero.board.sockets)

    def face(key: str) -> Face:
        plain = item_face(pack, words, key, hero.name)
        return (
            replace(plain, title=f"{plain.title} + {item_name(pack, words, sockets[key])}")
            if key in sockets
            else plain
        )

    spare = [key for key in hero_tiles(pack)[hero.name] if key not in hero.board.tiles]
    for rack, keys in (
        ("tiles", hero.board.tiles),
        ("worn", hero.board.worn),
        ("sacks", hero.sack),
        ("pouch", hero.pouch),
    ):
        yield Bundle(words(f"rack.{rack}"), tuple(map(face, keys)))
    for pile, is_veiled in (("unveiled", False), ("veiled", True)):
        keys = [key for key in spare if (pack.items[key].tier > hero.unveiled) == is_veiled]
        yield Bundle(words(f"sheet.{pile}"), tuple(map(face, keys)), folded=True)


def _notes(game: World, words: Words, hero: Hero) -> Iterator[Note]:
    if familiar := hero.familiar:
        face = familiar_face(game.pack, words, familiar.kind, familiar.alignment)
        yield Note(f"{face.title}, {face.subtitle}", words("sheet.familiar"), face.icon, "E-96")
    if servants := [servant_face(game.pack, words, level).title for level in hero.servants]:
        yield Note(words.all_of(servants), words("sheet.servants"), icon("sign", "servant"), "E-99")
    if hero.tome:
        yield Note(
            words("sheet.tome", n=hero.tome),
            item_name(game.pack, words, "tome"),
            icon("sign", "tome"),
            "E-95",
        )
