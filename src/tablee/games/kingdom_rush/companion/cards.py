"""The set-up sheet's cards: a chapter's hordes, or Portal Storm's groups and stacks (K-53, K-94 to K-96)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from tablee.engine.events import Value
from tablee.games.kingdom_rush.backs import COLOURS
from tablee.games.kingdom_rush.companion.hordes import (
    Count,
    backs_of,
    hordes_left_out,
    hordes_to_take,
)
from tablee.games.kingdom_rush.companion.made import stacks_grid
from tablee.games.kingdom_rush.companion.notebook import STORM, Chronicle
from tablee.games.kingdom_rush.companion.printed import has_portal_cards
from tablee.games.kingdom_rush.companion.storm import stacks_of
from tablee.games.kingdom_rush.rules.decks import faces_by_back
from tablee.kit.companion import Grid, Remark, Section, Wording, text
from tablee.kit.words import Words

WITH_GHOSTS = ("6", "7", "10", STORM)
PARTLY_LEGIBLE = "8"


def step(name: str, rule: str, **args: Value) -> Remark:
    return Remark(text(f"keep.step.{name}", **args), rule)


def card_sections(game: Chronicle) -> list[Section]:
    if game.battle.chapter == STORM:
        stacks = [[str(number), _listed(backs)] for number, backs in stacks_of(game).items()]
        grid = Grid([text("keep.stack"), text("keep.from_the_top")], stacks, "K-96")
        return [
            Section(text("keep.sheet.groups"), [*_groups(game), *_ghosts(game)]),
            Section(text("keep.sheet.stacks"), list(_storm_stacks(game)), [grid]),
        ]
    figures = [stacks_grid(game)] if game.pack.is_made(game.battle.chapter) else []
    return [Section(text("keep.sheet.hordes"), [*_hordes(game), *_ghosts(game)], figures)]


def _hordes(game: Chronicle) -> Iterator[Remark]:
    counts, chapter = hordes_to_take(game), game.battle.chapter
    for wave in sorted({each.wave for each in counts}):
        row = [each for each in counts if each.wave == wave]
        yield Remark(_wave(wave, row), "K-57" if any(each.doubtful for each in row) else "K-56")
    yield step("at_random", "K-53")
    if hordes_left_out(game):
        yield step("left_out", "K-59")
    if chapter == PARTLY_LEGIBLE:
        yield step("partly_legible", "K-57")
    if game.setup.aside:
        yield step("aside", "K-58", n=len(game.setup.aside.split()))
    if empty := backs_of(game)["empty"]:
        yield step("empty", "K-70", n=empty)
    if has_portal_cards(game) and not game.pack.is_made(game.battle.chapter):
        yield step("portals", "K-53", n=game.rules.number)
    yield step("stacks.made" if game.pack.is_made(game.battle.chapter) else "stacks", "K-53")


def _wave(wave: int, row: Sequence[Count]) -> Wording:
    def count(words: Words, each: Count) -> str:
        if each.count is None:
            return words("keep.count.illegible", colour=each.colour)
        said = words(f"keep.count.{each.colour}", n=each.count)
        return words("keep.count.doubtful", count=said) if each.doubtful else said

    return lambda words: words("keep.step.wave", n=wave, counts=tuple(count(words, each) for each in row))


def _ghosts(game: Chronicle) -> Iterator[Remark]:
    if count := _ghost_count(game):
        yield step("ghosts", "K-97" if game.battle.chapter == STORM else "K-71", n=count)


def _ghost_count(game: Chronicle) -> int:
    return len(faces_by_back(game.pack).get("ghost", ())) if game.battle.chapter in WITH_GHOSTS else 0


def _back(words: Words, back: str) -> str:
    if back[0].isdigit():
        return words("keep.back", wave=back[0], colour=COLOURS[back[1]])
    return words(f"back.{back}") if back.islower() else back


def _listed(backs: Sequence[str]) -> Wording:
    return lambda words: " · ".join(_back(words, back) for back in backs)


def _group(name: str, backs: Sequence[str], count: int) -> Wording:
    return lambda words: words(
        "keep.step.group", group=name, n=count, backs=tuple(_back(words, b) for b in backs)
    )


def _set_up_group(game: Chronicle) -> Counter[str]:
    return Counter({back: n for back, n in backs_of(game).items() if back[0].isdigit() or back == "empty"})


def _groups(game: Chronicle) -> Iterator[Remark]:
    backs, own = backs_of(game), sorted(_set_up_group(game).items())
    for name, mixed in game.setup.groups.items():
        yield Remark(_group(name, mixed, backs[name]), "K-94")
    yield Remark(
        lambda words: words("keep.step.group_s", backs=tuple(f"{n} × {_back(words, b)}" for b, n in own)),
        "K-94",
    )
    yield step("rest_unseen", "K-94")


def _storm_stacks(game: Chronicle) -> Iterator[Remark]:
    backs = backs_of(game)
    yield step("draw_secrets", "K-94", twists=backs["twist"], bosses=backs["boss"])
    yield step("references", "K-95")
    yield step("storm_stacks", "K-95")


def card_facts(game: Chronicle) -> dict[str, object]:
    backs = backs_of(game)
    facts: dict[str, object] = {
        "hordes": [asdict(each) for each in hordes_to_take(game)],
        "hordes_left_out": [asdict(each) for each in hordes_left_out(game)],
        "empty_cards": backs["empty"],
        "ghosts": _ghost_count(game),
    }
    if game.battle.chapter == STORM:
        groups = {name: {"backs": mixed, "count": backs[name]} for name, mixed in game.setup.groups.items()}
        facts["ghosts"] = None  # That it uses their pile is our ruling (K-97).
        facts |= {"groups": groups, "twists": backs["twist"], "bosses": backs["boss"]}
    return facts
