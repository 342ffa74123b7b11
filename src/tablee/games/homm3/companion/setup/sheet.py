"""How to set the real box up (H-43 to H-48, H-73 to H-80, H-91, H-92, H-100)."""

from collections import Counter
from collections.abc import Iterator

from tablee.engine.events import Value
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.diagram import battlefield
from tablee.games.homm3.companion.naming import amount, sign
from tablee.games.homm3.companion.setup.armies import neutral_tiers
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Hero, Pack, Resources, SkirmishLength
from tablee.games.homm3.rules.heroes import FIRST_PLAYER_DICE, MAGIC_ARROWS, starting_cards
from tablee.games.homm3.rules.resources import amounts
from tablee.games.homm3.scenarios.adventure import AdventureMode
from tablee.games.homm3.scenarios.duel import Duel
from tablee.games.homm3.state import DEFENDER
from tablee.kit.companion import Remark, Section, Sheet, quoted, text

_ROMAN = {1: "I", 4: "IV", 6: "VI"}


def _step(key: str, rule: str, picture: str, /, **args: Value) -> Remark:
    return Remark(text(f"keep.sheet.{key}", **args), rule, icon=sign(picture))


def duel_sheet(book: Book) -> Sheet:
    pack, length = book.pack, book.options["length"]
    is_adventure = isinstance(book.table.scenario, AdventureMode)
    removed = tuple(id for id, card in pack.cards.items() if card.adventure == "removed")
    common = [
        _step("board", "H-43", "board"),
        _step("shared_decks", "H-44", "deck", cards=removed),
        _step("morale_decks", "H-52", "morale"),
        _step("supplies.adventure" if is_adventure else "supplies", "H-44", "die"),
        _step("first_player", "H-45", "token", n=FIRST_PLAYER_DICE),
    ]
    mode, facts = _adventure(pack, length) if is_adventure else _skirmish(pack, pack.skirmishes[length])
    sections = [
        Section(text("keep.sheet.players"), list(_players(book))),
        Section(text("keep.sheet.table"), common),
        mode,
        Section(
            text("town.final_battle" if is_adventure else "keep.sheet.battle"),
            [*_opening(book), *_field(book)],
        ),
    ]
    heroes = [book.table.players[seat].hero for seat in book.seats]
    decks = [Counter(starting_cards(pack.heroes[hero])) if hero else None for hero in heroes]
    return Sheet(
        sections,
        facts
        | {"removed_abilities": removed, "heroes": [h or None for h in heroes], "starting_decks": decks},
    )


def _players(book: Book) -> Iterator[Remark]:
    yield _step("faction", "H-44", "army")
    heroes = {seat: book.table.players[seat].hero for seat in book.seats}
    if not all(heroes.values()):
        yield _step("any_deck", "H-3", "hand", **MAGIC_ARROWS)
    for seat, id in heroes.items():
        if id:
            deck = text("keep.sheet.deck", seat=seat, hero=id, cards=_counted(book.pack.heroes[id]))
            yield Remark(deck, "H-3", icon=icon("hero", id))


def _counted(hero: Hero) -> tuple[str, ...]:
    cards = Counter(starting_cards(hero)).items()
    return tuple(quoted(text("keep.sheet.copies", card=card, n=n)) for card, n in cards)


def _adventure(pack: Pack, length: str) -> tuple[Section, dict[str, object]]:
    economy = pack.economy
    income = Resources(**{name: track[0] for name, track in economy.income.items()})
    steps = [
        _step("town", "H-47", "building"),
        _step("resources", "H-47", "gold", amount=amount(economy.start)),
        _step("income", "H-47", "materials", **amounts(income)),
        _step("adventure_deck", "H-47", "adventure", n=economy.rounds[length]),
        _step(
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
        "start": amounts(economy.start),
        "income": amounts(income),
    }
    return Section(text("scenario.adventure"), steps), facts


def _skirmish(pack: Pack, length: SkirmishLength) -> tuple[Section, dict[str, object]]:
    drafts = {"abilities": length.abilities, "artifacts": length.artifacts}
    steps = [
        _step("level", "H-73", "level", n=length.level),
        _step("specialties", "H-73", "specialty", levels=tuple(_ROMAN[n] for n in length.specialties)),
        _step("abilities", "H-73", "ability", draw=length.abilities.draw, keep=length.abilities.keep),
        _step("artifacts", "H-73", "artifact", draw=length.artifacts.draw, keep=length.artifacts.keep),
        _step("spells", "H-73", "spell", **length.spells),
        _step("units", "H-73", "army", tiers=length.tiers, side=length.side),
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
        yield _step("final_hand", "H-75", "hand")
    else:
        levels, place = book.pack.levels, book.pack.skirmishes[book.options["length"]].level - 1
        yield _step("hand", "H-75", "hand", n=levels.hand_limit[place], expert=levels.expert_uses[place])


def _field(book: Book) -> Iterator[Remark]:
    """From the bare board to the first activation."""
    first = quoted(
        text("keep.sheet.first" if isinstance(book.table.scenario, Duel) else "keep.sheet.attacker")
    )
    if "citadel" not in book.options:
        yield _step("obstacles", "H-77", "obstacle", first=first)
    elif book.options["citadel"] == "on":
        yield _step("walls", "H-100", "cover")
        yield _step("tower", "H-102", "shoot")
        yield _step("zones", "H-103", "board")
    else:
        yield _step("no_walls", "H-101", "cover")
    yield _step("deploy", "H-80", "army", first=first, n=book.table.scenario.most_units)
    yield _step("token", "H-86", "token", first=first)


def classic_sheet(book: Book) -> Sheet:
    table, options = book.table, book.options
    steps = [_step("board", "H-43", "board"), _step("as_they_stand", "H-91", "hand")]
    facts: dict[str, object] = {"most_units": table.scenario.most_units, "morale": options["morale"]}
    if options["morale"] == "decks":
        steps.append(_step("classic_morale", "H-105", "morale"))
    if DEFENDER not in book.seats:
        steps += [
            _step("unfought", "H-95", "victory", n=int(options["level"])),
            _step("neutrals", "H-97", "draft", tiers=neutral_tiers(book)),
            _step("no_limit", "H-96", "move"),
        ]
        facts |= {"level": int(options["level"]), "neutrals": Counter(neutral_tiers(book))}
    has_walls = options.get("citadel") == "on"
    if "citadel" in options:
        facts["walls"] = {id: wall.hexes for id, wall in book.pack.fortifications.items() if has_walls}
    battle = Section(text("keep.sheet.battle"), list(_field(book)), [battlefield(table)] * has_walls)
    return Sheet([Section(text("keep.sheet.table"), steps), battle], facts)
