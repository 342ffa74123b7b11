"""The stack of territory tiles, as the booklet's tables count it (S-15, E-10, E-91)."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.rules.territory import CHAPTERS
from tablee.games.euthia.scenarios.void.towers import TheTowers
from tablee.kit.companion import Grid, Remark, Section, Wording, text

SOLO_FIXED = 2


def tile_counts(game: Ledger) -> dict[str, list[int]]:
    """Of each kind, for chapters I to V."""
    setup, row = game.setup, game.players - 1
    named = [game.pack.tiles[key].chapter for key in setup.encounters]
    counts = {
        "fixed": [min(n, SOLO_FIXED) if game.is_solo else n for n in setup.fixed],
        "ordinary": list(setup.ordinary[row]),
        "encounter": [n + named.count(chapter) for chapter, n in enumerate(setup.random_encounters[row], 1)],
    }
    counts |= {group: list(numbers) for group, numbers in setup.special.items()}
    if game.has_rituals:
        counts["ritual"] = [1] * len(CHAPTERS)
    return counts | game.scenario.extra_tiles(game)


def uncertain_facts(game: Ledger) -> list[str]:
    """The names of those that are our reading of the booklet."""
    guessed = game.scenario.guessed_tiles(game).items()
    cells = [f"tiles.{kind}.{NUMERALS[chapter]}" for kind, chapters in guessed for chapter in chapters]
    return ["fixed_tiles"] * game.scenario.either_fixed_set + cells


def _cells(counts: list[int], guessed: tuple[int, ...]) -> list[str]:
    return [f"{n}?" if chapter in guessed else str(n or "–") for chapter, n in enumerate(counts, 1)]


def _start(game: Ledger) -> str:
    """In the campaign, the Priest comes with a quest of his own and no deck (S-196)."""
    tile = game.pack.tiles[game.scenario.start_tile(game)]
    has_priest = tile.encounter or game.page == TheTowers.page
    return "priests_chapel" if tile.centre == "chapel" and has_priest else tile.centre


def tiles_section(game: Ledger) -> Section:
    keeper, setup, counts = game.scenario, game.setup, tile_counts(game)
    rule, fixed = keeper.rules(game).rule, "either" if keeper.either_fixed_set else setup.fixed_set
    steps = [
        Remark(text(f"keep.tiles.start.{_start(game)}"), "S-15", icon=icon("site", "chapel")),
        Remark(text(f"keep.tiles.fixed.{fixed}"), rule, ours=keeper.either_fixed_set),
    ]
    if game.is_solo:
        steps.append(Remark(text("keep.tiles.solo", n=SOLO_FIXED), "S-15"))
    if setup.encounters:
        random = sum(counts["encounter"]) - len(setup.encounters)
        names = tuple(game.pack.tiles[key].encounter for key in setup.encounters)
        named = text("keep.tiles.encounters.more" if random else "keep.tiles.encounters", names=names)
        steps.append(Remark(named, rule, icon=icon("sign", "encounter")))
    elif not any(counts["encounter"]):
        steps.append(Remark(text("keep.tiles.no_encounters"), rule, icon=icon("sign", "encounter")))
    if setup.corruption:
        steps.append(Remark(text("keep.tiles.corruption"), rule, icon=icon("site", "corrupted")))
    if game.has_rituals:
        steps.append(Remark(text("keep.tiles.rituals"), "E-91", icon=icon("site", "ritual")))
    steps.append(
        Remark(
            text("keep.tiles.mixed" if setup.mixed else "keep.tiles.stack"), "S-15", icon=icon("hex", "stack")
        )
    )
    guessed = keeper.guessed_tiles(game)
    if any(guessed.values()):
        steps.append(Remark(text("keep.tiles.guessed"), rule, ours=True))
    rows: list[list[Wording]] = [
        [text(f"keep.tiles.kind.{kind}"), *_cells(numbers, guessed.get(kind, ()))]
        for kind, numbers in counts.items()
        if any(numbers) or guessed.get(kind)
    ]
    table = Grid([text("keep.tiles.chapter"), *(NUMERALS[chapter] for chapter in CHAPTERS)], rows, "S-15")
    return Section(text("keep.tiles"), [*steps, *keeper.tile_notes(game)], [table])
