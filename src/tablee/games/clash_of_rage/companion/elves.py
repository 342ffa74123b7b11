"""The Elves' sheet, which lasts through a campaign (C-42, C-53, C-54)."""

from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.rules.aftermath import ELF_CARDS_REMOVED
from tablee.games.clash_of_rage.rules.gear import weapon_slots
from tablee.games.clash_of_rage.scenarios.mutagenic_cloud import ExtraArms
from tablee.games.clash_of_rage.troops import TYPES, Kind
from tablee.kit.companion import Button, Field, Item, Photo, Talk, Text, text

WEAPONS = ("weapon", "second_weapon")
SLOTS = (*WEAPONS, "armour")
PHOTO = "elves"


def noted(game: Ledger, slots: tuple[str, ...] = SLOTS) -> list[tuple[Kind, str]]:
    return [(kind, slot) for kind in TYPES for slot in slots if game.elves[kind].cards.get(slot)]


def card_name(game: Ledger, kind: Kind, slot: str) -> Text:
    return text("keep.elves.card", unit=game.pack.elves.units[kind], card=game.elves[kind].cards[slot])


def sheet_photo() -> Photo:
    return Photo(text("keep.elves.photo"), PHOTO)


def wipe_sheet(game: Ledger, talk: Talk) -> None:
    for each in game.elves:
        each.cards = {}
    game.emit("keep.elves.wiped", "C-42")


def elf_sheet(game: Ledger) -> list[Item]:
    weapons = WEAPONS[: weapon_slots([] if "shed" in game.done else [game.rules])]
    return [
        sheet_photo(),
        *(
            Field(
                text("keep.elves.slot", unit=unit, slot=slot),
                each.cards,
                slot,
                icon=icon("unit", unit, game.pack),
                missing="",
            )
            for unit, each in zip(game.pack.elves.units, game.elves, strict=True)
            for slot in SLOTS
            if slot in (*weapons, "armour") or each.cards.get(slot)
        ),
        *([Button(text("keep.elves.wipe"), wipe_sheet)] if noted(game) else ()),
    ]


def shed_weapons(game: Ledger, talk: Talk) -> None:
    gone = _strike_out(
        game, talk, text("keep.shed.do", seat=game.winner), WEAPONS, len(TYPES), ExtraArms.rule
    )
    if len(set(gone)) < len(gone):
        talk.doubt(text("keep.shed.one_each"), ExtraArms.rule)
    for cards in (each.cards for each in game.elves):
        if not cards.get(WEAPONS[0]) and cards.get(WEAPONS[1]):
            cards[WEAPONS[0]] = cards.pop(WEAPONS[1])
    game.done["shed"] = True


def disarm(game: Ledger, talk: Talk) -> None:
    order = text("keep.disarm.do", seat=game.winner, n=ELF_CARDS_REMOVED)
    _strike_out(game, talk, order, SLOTS, ELF_CARDS_REMOVED, "C-42")
    game.done["disarm"] = True


def _strike_out(
    game: Ledger, talk: Talk, order: Text, slots: tuple[str, ...], most: int, rule: str
) -> list[Kind]:
    """The real sheet may hold cards that were never noted, so fewer may be struck out here."""
    places = {f"{kind}.{slot}": (kind, slot) for kind, slot in noted(game, slots)}
    game.say(order, rule)
    if not places:
        return []
    talk.note(order, rule)
    cards = {id: card_name(game, *place) for id, place in places.items()}
    gone = [places[id] for id in talk.several(text("keep.elves.strike"), cards, 0, most, rule)]
    for kind, slot in gone:
        game.emit(
            "keep.elves.lose", rule, unit=game.pack.elves.units[kind], card=game.elves[kind].cards.pop(slot)
        )
    return [kind for kind, _ in gone]
