"""The keeper of the standard game, of each scenario and of the campaign."""

from dataclasses import replace

from tablee.engine.scenario import short_id
from tablee.games.clash_of_rage.companion import campaign, final_battle, roles
from tablee.games.clash_of_rage.companion.aftermath import aftermath
from tablee.games.clash_of_rage.companion.elves import PHOTO, sheet_photo
from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger, Player
from tablee.games.clash_of_rage.companion.rows import final_rows
from tablee.games.clash_of_rage.companion.sheet import campaign_sheet, scenario_sheet
from tablee.games.clash_of_rage.companion.turn_page import turn_page
from tablee.games.clash_of_rage.companion.turns import start
from tablee.games.clash_of_rage.companion.victory import end_scenario, outcome
from tablee.games.clash_of_rage.companion.wording import anyone, briefing, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.scenarios.campaign import Campaign, preparatory
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CorruptClan
from tablee.kit import piles
from tablee.kit.companion import Block, Button, Field, Item, Keeper, Page, Remark, Sheet, Tab, text


class ClashKeeper(Keeper[Ledger]):
    notebook = Ledger
    unasked = ("rewards",)

    def begin(self, game: Ledger) -> None:
        game.players = [Player() for _ in game.seats]
        game.open("" if self.id == Campaign.id else short_id(self.id))
        if self.id == Campaign.id:
            game.length = int(game.options["length"])
            game.deck = piles.new_pile("scenarios", preparatory(BOOK, len(game.seats)))
            game.shuffle(game.deck, "scenarios")

    def sheet(self, game: Ledger) -> Sheet:
        return scenario_sheet(game) if game.chapter else campaign_sheet(game)

    def page(self, game: Ledger, seat: int | None) -> Page:
        if not game.chapter:
            page = _between_scenarios(game)
        elif game.winner != NO_ONE:
            page = _won(game)
        elif game.turn:
            page = turn_page(game, _scenario_blocks(game, seat))
        else:
            page = _setting_up(game, seat)
        return replace(page, tabs=[*page.tabs, campaign.ledger_tab(game)])


def _tabs(*blocks: Block) -> list[Tab]:
    return [Tab(text("keep.tab.game"), sign("game"), blocks)]


def _between_scenarios(game: Ledger) -> Page:
    deck = [Remark(campaign.deck_left(game), "C-40"), Remark(text("keep.deck.help"))]
    blocks = [Block(text("keep.deck"), deck, icon=sign("cards")), campaign.clans_block(game)]
    paper: list[Item] = [Remark(text("keep.past.help")), *campaign.paper_button(game)]
    blocks.append(Block(text("keep.past"), paper, icon=sign("special")))
    status = text("keep.between", n=len(game.played)) if game.played else text("keep.opening")
    return Page(status, _tabs(*blocks), next=campaign.deck_buttons(game))


def _scenario_blocks(game: Ledger, seat: int | None) -> list[Block]:
    end = Button(text("keep.end"), end_scenario, (game.chapter,), icon=sign("points"))
    title, picture = text(f"scenario.{game.chapter}"), icon("scenario", game.chapter)
    blocks = [Block(title, [*briefing(game), end], icon=picture)]
    if game.chapter == CorruptClan.key:
        blocks.append(roles.roles_block(game, seat))
    return blocks


def _setting_up(game: Ledger, seat: int | None) -> Page:
    blocks = _scenario_blocks(game, seat)
    aids: list[Item] = [Remark(text("keep.see_sheet")), *([sheet_photo()] if PHOTO in game.photos else ())]
    blocks.insert(0, Block(text("keep.setting_up"), aids, icon=sign("ready")))
    if final_battle.is_final(game):
        blocks.append(final_battle.deployments(game))
    go = Button(text("keep.start"), start, (game.chapter,), icon=sign("done"))
    buttons = [*roles.next_for_roles(game, seat), go]
    return Page(text("keep.setting_up"), _tabs(*blocks), next=buttons)


def _won(game: Ledger) -> Page:
    winner = Field(text("keep.winner"), game, "winner", options=anyone(game))
    correction = Block(text("keep.correct.winner"), [winner], folded=True)
    if game.is_campaign and game.rules.reward:
        stage, blocks = aftermath(game)
        return Page(outcome(game), _tabs(*blocks, correction), next=stage.buttons, alerts=[stage.order])
    told = "elves" if game.winner == game.elf_seat else game.chapter
    tale = Remark(text(f"tale.{told}", seat=game.winner), tone="good")
    result = Block(outcome(game), [tale, *final_rows(game)], icon=sign("points"), seat=game.winner)
    return Page(outcome(game), _tabs(result, correction))
