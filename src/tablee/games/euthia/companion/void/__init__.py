"""The upkeep of Rise of the Void: five chapters on one round track, and the save sheet (S-181 to S-204)."""

from collections.abc import Sequence

from tablee.engine.scenario import Option
from tablee.games.euthia.companion import aids, rounds
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.void import bosses, chapters, legends, save_sheet, setup, towers
from tablee.games.euthia.companion.void.chapters import BOSSES, LEGENDS, LIBERATION, RITES, TOWERS
from tablee.games.euthia.companion.void.notebook import (
    CLOSED,
    PLAYING,
    STAGES,
    Altar,
    Save,
    VoidLedger,
    chapter_name,
)
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.games.euthia.pack import void
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.rules.territory import CHAPTERS
from tablee.games.euthia.scenarios.void import PAGES
from tablee.games.euthia.scenarios.void.rites import needs_of
from tablee.games.euthia.scenarios.void.supreme_bosses import last_start_tile
from tablee.kit.companion import Block, Field, Item, Page, Remark, Sheet, Tab, Talk, Text, text

REMINDERS = {
    LIBERATION: {"closing": "S-182"},
    RITES: {"offerings": "S-190", "closing": "S-182"},
    LEGENDS: {"guardians": "S-193", "artefacts": "S-194", "closing": "S-182"},
    TOWERS: {"towers": "S-198", "chapel": "S-196"},
    BOSSES: {"locked": "S-201", "one_try": "S-202", "companies": "S-203"},
}


class VoidKeeper(ScenarioKeeper[VoidLedger]):
    notebook = VoidLedger
    uses_compass = False

    def offer_options(self, players: int) -> dict[str, Option]:
        """For a campaign that was begun on paper, and for a later chapter's printed sheet."""
        numbers = tuple(str(number) for number, _ in enumerate(PAGES, 1))
        return {"chapter": Option(numbers, numbers[0])}

    def begin(self, game: VoidLedger) -> None:
        super().begin(game)
        game.page = PAGES[int(game.options["chapter"]) - 1]
        game.saves = {page: Save([0] * game.players) for page in PAGES}
        game.slots, game.notes = [{} for _ in game.seats], [""] * game.players
        kinds = needs_of(game)
        game.altars = [Altar(dict.fromkeys(kinds, ""), dict.fromkeys(kinds, 0)) for _ in range(void.RITES)]
        takes_all = legends.needed(game) == len(game.pack.legends)
        game.legends = dict.fromkeys(game.pack.legends, legends.HIDDEN if takes_all else legends.UNUSED)
        game.fates = dict.fromkeys(COLOURS, bosses.WAITING)

    def is_met(self, game: VoidLedger) -> bool:
        return bosses.count(game, bosses.DEFEATED) >= game.players

    def is_over(self, game: VoidLedger) -> bool:
        return game.page == BOSSES and bosses.is_settled(game)

    def end_round(self, game: VoidLedger, talk: Talk) -> None:
        if self.is_over(game) or game.round >= game.last_round:
            game.saves[game.page].round = game.round
            game.say(bosses.ending(game), "S-204")

    def goal(self, game: VoidLedger) -> Text:
        return text(f"keep.goal.{game.page}", last=game.last_round, **setup.goal_figures(game))

    def status(self, game: VoidLedger) -> Text:
        if game.ended:
            return super().status(game)
        left = max(game.last_round - game.round, 0)
        return text(
            f"keep.void.status.{game.stage}", numeral=chapter_numeral(game.page), round=game.round, n=left
        )

    def sheet(self, game: VoidLedger) -> Sheet:
        return setup.sheet_of(game)

    def start_tile(self, game: VoidLedger) -> str:
        return last_start_tile(game.setup, game.priest_helped) if game.page == BOSSES else game.setup.start

    def extra_tiles(self, game: VoidLedger) -> dict[str, list[int]]:
        tiles = [legends.needed(game) * (chapter == void.LEGEND_CHAPTER) for chapter in CHAPTERS]
        return {"legend": tiles} if game.page == LEGENDS else {}

    def guessed_tiles(self, game: VoidLedger) -> dict[str, tuple[int, ...]]:
        return setup.guessed_tiles(game)

    def own_facts(self, game: VoidLedger) -> dict[str, object]:
        return {"chapter": PAGES.index(game.page) + 1, "goal": setup.goal_figures(game)}

    def tile_notes(self, game: VoidLedger) -> Sequence[Remark]:
        return setup.tile_notes(game)

    def components(self, game: VoidLedger) -> Sequence[Remark]:
        return setup.components(game)

    def reminders(self, game: VoidLedger) -> Sequence[Remark]:
        rules = REMINDERS[game.page] | {"together": "S-245"}
        own = [Remark(text(f"keep.void.rule.{name}"), rule) for name, rule in rules.items()]
        return own + aids.minion_reminders() * (game.page in (TOWERS, BOSSES))

    def page(self, game: VoidLedger, seat: int | None) -> Page:
        """The save sheet takes the place of a final scoring, which the campaign does not have."""
        tabs = [
            Tab(
                text("keep.tab.play"),
                icon("sign", "round"),
                [*self.blocks(game, seat), *rounds.blocks(game), _corrections(game)],
            ),
            Tab(text("keep.void.tab.save"), icon("sign", "tome"), save_sheet.blocks(game)),
            Tab(text("keep.tab.aids"), icon("sign", "compass"), aids.blocks(game)),
        ]
        return Page(
            self.status(game),
            tabs,
            next=() if game.ended else chapters.buttons(game),
            alerts=self.alerts(game),
        )

    def blocks(self, game: VoidLedger, seat: int | None) -> Sequence[Block]:
        is_closed = game.stage == CLOSED
        sides = towers.summary(game) if is_closed and game.page in (LEGENDS, TOWERS) else []
        every = (
            Block(text("keep.void.bosses"), sides, icon=icon("scenario", BOSSES)),
            Block(
                chapter_name(game.page),
                chapters.items(game),
                icon=icon("scenario", game.page),
                folded=is_closed,
            ),
        )
        return [block for block in every if block.items]

    def alerts(self, game: VoidLedger) -> Sequence[Remark]:
        goal = icon("sign", "goal")
        if game.ended:
            return [
                Remark(bosses.ending(game), "S-204", icon=goal, tone="good" if self.is_met(game) else "bad")
            ]
        if game.stage != PLAYING:
            is_at_the_fork = game.stage == CLOSED and game.page == LEGENDS
            return [Remark(text("keep.void.alert.fork"), "S-195", icon=goal)] if is_at_the_fork else []
        if self.is_over(game):
            return [Remark(text("keep.void.alert.settled"), "S-204", icon=goal)]
        if chapters.may_close(game) and game.page != TOWERS:
            return [Remark(text("keep.void.alert.met"), "S-182", icon=goal, tone="good")]
        return rounds.alerts(game)


def _corrections(game: VoidLedger) -> Block:
    pages = {page: chapter_name(page) for page in PAGES}
    stages = {stage: text(f"keep.void.stage.{stage}") for stage in STAGES}
    items: list[Item] = [
        Field(text("void.stage"), game, "page", options=pages, then=chapters.clear_checklist),
        Field(text("keep.void.stage"), game, "stage", options=stages),
    ]
    if game.stage == PLAYING and game.page != BOSSES and not chapters.may_close(game):
        items.append(chapters.close_button(game))
    return Block(
        text("keep.void.corrections"), [*items, *legends.fields(game), *bosses.fields(game)], folded=True
    )
