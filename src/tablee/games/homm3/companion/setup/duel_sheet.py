"""How to set the real box up for a Skirmish or an Adventure (H-43 to H-48, H-73, H-75)."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.naming import amount
from tablee.games.homm3.companion.setup.steps import battle_section, sheet_step
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Hero, Pack, Resources, SkirmishLength
from tablee.games.homm3.rules.heroes import MAGIC_ARROWS, starting_cards
from tablee.games.homm3.rules.resources import amounts, starting_stock
from tablee.games.homm3.rules.setup import FIRST_PLAYER_DICE
from tablee.games.homm3.scenarios.adventure import AdventureMode
from tablee.kit.companion import Remark, Section, Sheet, quoted, text

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII")


def duel_sheet(book: Book) -> Sheet:
    pack, length = book.pack, book.options["length"]
    is_adventure = isinstance(book.table.scenario, AdventureMode)
    removed = tuple(id for id, card in pack.cards.items() if card.adventure == "removed")
    common = [
        sheet_step("board", "H-43", "board"),
        sheet_step("shared_decks", "H-44", "deck", cards=removed),
        sheet_step("morale_decks", "H-52", "morale"),
        sheet_step("supplies.adventure" if is_adventure else "supplies", "H-44", "die"),
        sheet_step("first_player", "H-45", "token", n=FIRST_PLAYER_DICE),
    ]
    mode, facts = _adventure(pack, length) if is_adventure else _skirmish(pack, pack.skirmishes[length])
    sections = [
        Section(text("keep.sheet.players"), list(_players(book))),
        Section(text("keep.sheet.table"), common),
        mode,
        battle_section(book, "town.final_battle" if is_adventure else "keep.sheet.battle", _opening(book)),
    ]
    heroes = [book.table.players[seat].hero for seat in book.seats]
    decks = [Counter(starting_cards(pack.heroes[hero])) if hero else None for hero in heroes]
    return Sheet(
        sections,
        facts
        | {"removed_abilities": removed, "heroes": [h or None for h in heroes], "starting_decks": decks},
    )


def _players(book: Book) -> Iterator[Remark]:
    yield sheet_step("faction", "H-44", "army")
    heroes = {seat: book.table.players[seat].hero for seat in book.seats}
    if not all(heroes.values()):
        yield sheet_step("any_deck", "H-3", "hand", **MAGIC_ARROWS)
    for seat, id in heroes.items():
        if id:
            deck = text("keep.sheet.deck", seat=seat, hero=id, cards=_counted(book.pack.heroes[id]))
            yield Remark(deck, "H-3", icon=icon("hero", id, book.pack))
    if extra := book.table.setup.extra_cards:
        yield sheet_step("extra_cards", "H-3", "hand", cards=extra)


def _counted(hero: Hero) -> tuple[str, ...]:
    cards = Counter(starting_cards(hero)).items()
    return tuple(
        quoted(text("keep.sheet.copies", card=card, n=n) if n > 1 else text(f"card.{card}"))
        for card, n in cards
    )


def _adventure(pack: Pack, length: str) -> tuple[Section, dict[str, object]]:
    economy, start = pack.economy, starting_stock(pack, pack.setups["adventure"])
    income = Resources(**{name: track[0] for name, track in economy.income.items()})
    steps = [
        sheet_step("town", "H-47", "building"),
        sheet_step("resources", "H-47", "gold", amount=amount(start)),
        sheet_step("income", "H-47", "materials", **amounts(income)),
        sheet_step("adventure_deck", "H-47", "adventure", n=economy.rounds[length]),
        sheet_step("expert_points", "H-68", "expert"),
        sheet_step(
            "set_aside",
            "H-67",
            "table",
            cards=tuple(
                {h.ability: 0 for h in pack.heroes.values() if pack.cards[h.ability].adventure == "set_aside"}
            ),
        ),
    ]
    facts = {
        "rounds": economy.rounds[length],
        "level": 1,
        "start": amounts(start),
        "income": amounts(income),
    }
    return Section(text("scenario.adventure"), steps), facts


def _skirmish(pack: Pack, length: SkirmishLength) -> tuple[Section, dict[str, object]]:
    drafts = {"abilities": length.abilities, "artifacts": length.artifacts}
    steps = [
        sheet_step("level", "H-73", "level", n=length.level),
        sheet_step(
            "specialties", "H-73", "specialty", levels=tuple(_ROMAN[n - 1] for n in length.specialties)
        ),
        sheet_step("abilities", "H-73", "ability", draw=length.abilities.draw, keep=length.abilities.keep),
        sheet_step("artifacts", "H-73", "artifact", draw=length.artifacts.draw, keep=length.artifacts.keep),
        sheet_step("spells", "H-73", "spell", **length.spells),
        sheet_step("units", "H-73", "army", tiers=length.tiers, side=length.side),
    ]
    facts = {
        "level": length.level,
        "hand_limit": pack.levels.hand_limit[length.level - 1],
        "expert_uses": pack.levels.expert_uses[length.level - 1],
        "specialties": length.specialties,
        **{kind: {"draw": each.draw, "keep": each.keep} for kind, each in drafts.items()},
        "spells": length.spells,
        "units": {"tiers": length.tiers, "side": length.side},
    }
    return Section(text("scenario.skirmish"), steps), facts


def _opening(book: Book) -> Iterator[Remark]:
    if isinstance(book.table.scenario, AdventureMode):
        yield sheet_step("final_hand", "H-75", "hand")
    else:
        levels, place = book.pack.levels, book.pack.skirmishes[book.options["length"]].level - 1
        yield sheet_step("hand", "H-75", "hand", n=levels.hand_limit[place], expert=levels.expert_uses[place])
