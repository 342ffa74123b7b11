"""The save sheet: each hero's board and slots, and a column for each chapter (S-185, S-186)."""

from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.companion.void.notebook import CLOSED, VoidLedger, chapter_name
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, HERO_SLOTS
from tablee.kit.companion import (
    Amount,
    Answer,
    Badge,
    Block,
    Button,
    Field,
    Grid,
    Item,
    Photo,
    Remark,
    Row,
    Talk,
    Text,
    Wording,
    text,
)

SHOWN_HEROES = ("keleia", "eltrea", "maeldur")
"""The booklet gives their starting slots, and no other hero's."""
RESERVES = ("silver", "goldcard")
PACKING = {"photos": "S-185", "piles": "S-185", "rest": "S-185", "fellowship": "S-186", "reserves": "S-186"}


def choose_hero(game: VoidLedger, talk: Talk, seat: int) -> None:
    heroes = {name: Answer(text(f"hero.{name}"), icon("hero", name, game.pack)) for name in game.pack.heroes}
    hero = talk.pick(text("keep.hero", seat=seat), heroes, "S-185")
    if hero in game.heroes:
        talk.doubt(text("keep.void.hero.twice", hero=hero), "S-185")
    slots = game.pack.heroes[hero].slots if hero in SHOWN_HEROES else _ask_slots(talk, hero)
    game.heroes[seat] = hero
    game.slots[seat] |= dict.fromkeys(slots, True)
    game.emit("keep.void.hero.chosen", "S-185", seat=seat, hero=hero)
    if slots:
        game.emit("hero.slots", "S-185", slots=tuple(slots))


def _ask_slots(talk: Talk, hero: str) -> tuple[str, ...]:
    slots = {slot: Answer(text(f"slot.{slot}"), icon("slot", slot)) for slot in EQUIPMENT_SLOTS}
    return talk.several(text("keep.void.hero.slots", hero=hero), slots, rule="S-185")


def save(game: VoidLedger, talk: Talk, page: str) -> None:
    """It starts from the last figures written, since they change little."""
    column = game.saves[page]
    last = (
        column
        if column.is_filled
        else next((s for s in reversed(game.saves.values()) if s.is_filled), column)
    )
    star = icon("sign", "reputation")
    amounts: dict[int | str, Amount] = {
        seat: Amount(_reputation(seat), last.reputations[seat], -99, icon=star) for seat in game.seats
    }
    for kind in RESERVES:
        amounts[kind] = Amount(text(f"sheet.{kind}"), getattr(last, kind), icon=icon("sign", kind))
    figures = talk.numbers(text("keep.void.save.ask", numeral=chapter_numeral(page)), amounts, "S-186")
    column.reputations = [figures[seat] for seat in game.seats]
    column.silver, column.goldcard = (figures[kind] for kind in RESERVES)
    game.emit("keep.void.save.done", "S-185")


def blocks(game: VoidLedger) -> list[Block]:
    packing = [Remark(text(f"keep.void.pack.{name}"), rule) for name, rule in PACKING.items()]
    return [
        Block(text("keep.void.chapters"), [_table(game)], icon=icon("scenario", "void")),
        Block(
            text("keep.void.heroes"),
            [_hero(game, seat) for seat in game.seats],
            icon=icon("sign", "fellowship"),
        ),
        Block(text("keep.void.pack"), packing, icon=icon("slot", "sack"), folded=True),
        Block(text("keep.void.columns"), [_column(game, page) for page in game.saves], folded=True),
    ]


def hero_button(seat: int) -> Button:
    return Button(
        text("keep.void.hero.for", seat=seat), choose_hero, (seat,), short=text("keep.void.hero.choose")
    )


def _hero(game: VoidLedger, seat: int) -> Row:
    unlocked, photo = game.slots[seat], _photo(_last_saved(game), seat)
    names = {slot: text("keep.void.slot", n=n) for n, slot in enumerate(HERO_SLOTS, 1)}
    names |= {slot: text(f"slot.{slot}") for slot in EQUIPMENT_SLOTS}
    items: list[Item] = [
        photo,
        Field(text("keep.void.notes"), game.notes, seat),
        *(
            Field(
                name, unlocked, slot, icon=icon("slot", "hero" if slot in HERO_SLOTS else slot), missing=False
            )
            for slot, name in names.items()
        ),
    ]
    has_photo = photo.slot in game.photos
    badges = [
        Badge(text("keep.void.slots"), f"{sum(unlocked.values())}/{len(names)}", icon("do", "unlock")),
        Badge(text("keep.void.photo.kept" if has_photo else "keep.void.photo.missing")),
    ]
    return hero_row(
        game, seat, badges=badges, buttons=[] if game.heroes[seat] else [hero_button(seat)], items=items
    )


def _last_saved(game: VoidLedger) -> str:
    """The chapter whose photos are to be taken, or played on from. An older one must not pass for it."""
    if game.stage == CLOSED:
        return game.page
    pages = list(game.saves)
    # A campaign that was begun on paper has closed none here.
    before = pages[max(pages.index(game.page) - 1, 0)]
    return next((page for page in reversed(pages) if game.saves[page].round), before)


def _photo(page: str, seat: int) -> Photo:
    return Photo(text("keep.void.photo", seat=seat, numeral=chapter_numeral(page)), f"{page}_{seat}")


def _table(game: VoidLedger) -> Grid:
    saves = game.saves.values()
    rows: list[list[Wording]] = [[text("sheet.round"), *(str(each.round or "–") for each in saves)]]
    lines = [(text(f"sheet.{kind}"), [getattr(each, kind) for each in saves]) for kind in RESERVES]
    lines += [(_reputation(seat), [each.reputations[seat] for each in saves]) for seat in game.seats]
    for label, values in lines:
        rows.append(
            [label, *(str(n) if each.is_filled else "–" for n, each in zip(values, saves, strict=True))]
        )
    return Grid([text("void.stage"), *map(chapter_numeral, game.saves)], rows, "S-186")


def _column(game: VoidLedger, page: str) -> Row:
    column = game.saves[page]
    return Row(
        chapter_name(page),
        icon=icon("scenario", page),
        items=[
            Field(text("sheet.round"), column, "round", most=game.last_round, rule="S-181"),
            *(Field(text(f"sheet.{kind}"), column, kind, rule="S-186") for kind in RESERVES),
            *(Field(_reputation(seat), column.reputations, seat, least=None) for seat in game.seats),
            *(photo for seat in game.seats if (photo := _photo(page, seat)).slot in game.photos),
        ],
    )


def _reputation(seat: int) -> Text:
    return text("keep.void.reputation", seat=seat)
