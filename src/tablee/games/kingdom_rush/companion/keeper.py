"""The page of a sitting, for any of the game's scenarios."""

from tablee.games.kingdom_rush.companion.bosses import boss_row
from tablee.games.kingdom_rush.companion.campaign import campaign_tab, new_log, next_battles
from tablee.games.kingdom_rush.companion.corrections import correction_blocks
from tablee.games.kingdom_rush.companion.endings import DEFEAT, VICTORY, ending_alerts, goal_is_met
from tablee.games.kingdom_rush.companion.guide import guide_blocks
from tablee.games.kingdom_rush.companion.heroes import hero_row
from tablee.games.kingdom_rush.companion.kingdom import kingdom_block
from tablee.games.kingdom_rush.companion.mages import read_condition
from tablee.games.kingdom_rush.companion.notebook import ESCORT, TIME_MAGES, Battle, Chronicle
from tablee.games.kingdom_rush.companion.outlook import Outlook, outlook
from tablee.games.kingdom_rush.companion.path import path_of
from tablee.games.kingdom_rush.companion.reminders import phase_block
from tablee.games.kingdom_rush.companion.rounds import AFTER_THE_MARCH, BEFORE_THE_MARCH, phase_buttons
from tablee.games.kingdom_rush.companion.sheet import sheet
from tablee.games.kingdom_rush.companion.start import start_blocks, start_buttons
from tablee.games.kingdom_rush.companion.twists import twist_alerts
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.scenarios import CHAPTERS
from tablee.kit.companion import Block, Button, Field, Item, Keeper, Page, Remark, Sheet, Tab, text


class KingdomKeeper(Keeper[Chronicle]):
    notebook = Chronicle

    def value_key(self, name: str, value: str) -> str:
        """The table's labels tell what our own rules make of each difficulty."""
        return f"{name}.{value}"

    def begin(self, game: Chronicle) -> None:
        if isinstance(self.scenario, Chapter):
            game.battle = Battle(self.scenario.key, game.options["difficulty"])
        else:
            game.battle, game.campaign = Battle(CHAPTERS[0].key, game.options["difficulty"]), new_log()

    def sheet(self, game: Chronicle) -> Sheet:
        return sheet(game)

    def page(self, game: Chronicle, seat: int | None) -> Page:
        battle = game.battle
        log = [campaign_tab(game, game.campaign)] if game.campaign else []
        if not battle.round:
            key = "keep.status.chapter" if game.campaign else "keep.status.setup"
            status = text(key, chapter=battle.chapter, difficulty=battle.difficulty)
            return Page(status, [_main_tab(start_blocks(game)), *log], next=start_buttons())
        if battle.result:
            said = text(f"keep.{battle.result}", round=battle.round, hearts=battle.hearts)
            tabs = [_main_tab([Block(text(f"chapter.{battle.chapter}"), [Remark(said)])]), *log]
            return Page(text(f"keep.status.{battle.result}"), tabs, next=next_battles(game))
        return _battle_page(game, log)


def _main_tab(blocks: list[Block]) -> Tab:
    return Tab(text("keep.tab.round"), icon("sign", "game"), blocks)


def _battle_page(game: Chronicle, log: list[Tab]) -> Page:
    battle, path = game.battle, path_of(game)
    ahead = outlook(game, path) if battle.phase in BEFORE_THE_MARCH else Outlook({}, [])
    heroes = Block(
        text("keep.heroes"), [hero_row(game, seat) for seat in game.seats], icon=icon("topic", "hero")
    )
    # With no diagram to wound them from, the heroes are wanted in every phase.
    in_round, in_team = ([], [heroes]) if battle.guided else ([heroes], [])
    main = _main_tab([phase_block(game), *_figure_blocks(game), *in_round, *guide_blocks(game, path, ahead)])
    team = Tab(
        text("keep.tab.team"),
        icon("sign", "hearts"),
        [kingdom_block(game), *in_team, *correction_blocks(game)],
    )
    return Page(
        text("keep.status", round=battle.round, hearts=battle.hearts, crystals=battle.crystals),
        [main, team, *log],
        next=_next(game),
        alerts=[*ending_alerts(game), *twist_alerts(game), *ahead.warnings],
    )


def _next(game: Chronicle) -> list[Button]:
    if game.battle.is_lost:
        return [DEFEAT]
    buttons = phase_buttons(game)
    is_won = game.battle.phase in AFTER_THE_MARCH and goal_is_met(game)
    return [VICTORY, buttons[0]] if is_won else buttons


def _figure_blocks(game: Chronicle) -> list[Block]:
    battle = game.battle
    if battle.chapter == ESCORT:
        arrived = Field(text("keep.escorted"), battle, "escorted", rule="K-67")
        return [
            Block(
                text("hero.lilith"), [arrived], icon=icon("hero", "lilith", game.pack), folded=battle.guided
            )
        ]
    items: list[Item] = [boss_row(game, figure) for figure in battle.lives]
    if battle.chapter == TIME_MAGES:
        items.append(
            Field(text("keep.condition"), battle, "condition_turned", rule="K-91", then=read_condition)
        )
    return [Block(text("kind.boss"), items, icon=icon("back", "boss"))] if items else []
