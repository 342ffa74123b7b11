"""From one chapter to the next (S-181 to S-184)."""

from dataclasses import replace

from tablee.games.euthia.companion import rounds
from tablee.games.euthia.companion.void import bosses, legends, rites, towers
from tablee.games.euthia.companion.void.notebook import CLOSED, PLAYING, SETTING_UP, VoidLedger
from tablee.games.euthia.companion.void.save_sheet import hero_button, save
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.games.euthia.scenarios.void import PAGES, next_pages
from tablee.games.euthia.scenarios.void.team import for_team
from tablee.kit.companion import Badge, Button, Field, Item, Row, Talk, text

LIBERATION, RITES, LEGENDS, TOWERS, BOSSES = PAGES


def hexes_needed(game: VoidLedger) -> int:
    return for_team(game, game.pack.void.hexes)


def may_close(game: VoidLedger) -> bool:
    """Chapter V closes by itself, and the last round ends the campaign."""
    goals = {
        LIBERATION: game.liberated >= hexes_needed(game),
        RITES: rites.is_met(game),
        LEGENDS: legends.is_met(game),
        TOWERS: True,
    }
    return goals.get(game.page, False) and game.round < game.last_round


def items(game: VoidLedger) -> list[Item]:
    of_page = {RITES: rites.items, LEGENDS: legends.items, TOWERS: towers.items, BOSSES: bosses.items}
    return of_page.get(game.page, _liberation)(game)


def buttons(game: VoidLedger) -> list[Button]:
    if game.stage == CLOSED:
        return _interlude(game)
    draws = legends.draw_button(game) if game.page == LEGENDS else []
    draws += towers.draw_button(game) if game.page in (TOWERS, BOSSES) else []
    if game.stage == SETTING_UP:
        unnamed = [replace(hero_button(seat), short="") for seat in game.seats if not game.heroes[seat]]
        label = text("keep.void.begin", numeral=chapter_numeral(game.page))
        return [*draws, *unnamed[:1], Button(label, begin_chapter, (game.page,), icon=icon("sign", "round"))]
    if game.page == LIBERATION and not may_close(game):
        draws.append(_liberate_button())
    return [rounds.round_button(game), *draws, *([close_button(game)] if may_close(game) else [])]


def close_button(game: VoidLedger) -> Button:
    label = text("keep.void.close", numeral=chapter_numeral(game.page))
    return Button(label, close_chapter, (game.page, game.round), icon=icon("do", "close"))


def liberate(game: VoidLedger, talk: Talk) -> None:
    game.liberated += 1
    game.emit("keep.void.liberated", "S-187", n=game.liberated, needed=hexes_needed(game))


def begin_chapter(game: VoidLedger, talk: Talk, page: str) -> None:
    """A campaign that was begun on paper has no round yet."""
    if game.round <= 0 and page != LIBERATION:
        game.round = talk.number(text("keep.void.rounds_played"), 1, game.last_round - 1, "S-181")
    game.stage = PLAYING
    rounds.start_round(game, talk)


def close_chapter(game: VoidLedger, talk: Talk, page: str, round: int) -> None:
    if not may_close(game):
        talk.doubt(text("keep.void.close.early"), "S-182")
    game.stage, game.saves[page].round = CLOSED, round
    game.emit(
        "keep.void.closed", "S-182", numeral=chapter_numeral(page), round=round, n=game.last_round - round
    )
    game.emit("keep.void.closed.heroes", "S-183")
    if page == RITES:
        game.emit("keep.void.closed.rites", "S-190")


def turn_page(game: VoidLedger, talk: Talk, page: str) -> None:
    game.page, game.stage = page, SETTING_UP
    clear_checklist(game, talk)
    game.emit("keep.void.turned", "S-183", numeral=chapter_numeral(page))


def clear_checklist(game: VoidLedger, talk: Talk) -> None:
    game.ticked.clear()


def _interlude(game: VoidLedger) -> list[Button]:
    saving = Button(text("keep.void.save"), save, (game.page,), icon=icon("sign", "tome"))
    if game.page == LEGENDS and (draw := towers.draw_button(game)):
        return [saving, *draw]
    ahead = [
        Button(
            text("keep.void.skip" if n else "keep.void.turn", numeral=chapter_numeral(page)),
            turn_page,
            (page,),
            icon=icon("scenario", page),
        )
        for n, page in enumerate(next_pages(game.page))
    ]
    return [*ahead, saving] if game.saves[game.page].is_filled else [saving, *ahead]


def _liberate_button() -> Button:
    return Button(text("keep.void.liberate"), liberate, icon=icon("hex", "hero-token"))


def _liberation(game: VoidLedger) -> list[Item]:
    is_met = game.liberated >= hexes_needed(game)
    return [
        Row(
            text("void.hexes"),
            icon=icon("scenario", LIBERATION),
            state="done" if is_met else "",
            badges=[
                Badge(text("void.hexes"), f"{game.liberated}/{hexes_needed(game)}", icon("hex", "hero-token"))
            ],
            buttons=[replace(_liberate_button(), short="+1", icon="")],
            items=[Field(text("void.hexes"), game, "liberated", rule="S-187")],
        )
    ]
