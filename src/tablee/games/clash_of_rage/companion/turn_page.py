"""The page of a scenario in play."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.companion import final_battle
from tablee.games.clash_of_rage.companion.combat_page import combat_alerts, combat_block, combat_buttons
from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger
from tablee.games.clash_of_rage.companion.prompts import on_the_march, prompts
from tablee.games.clash_of_rage.companion.rows import attack_buttons, side_row
from tablee.games.clash_of_rage.companion.turns import now, skip_to_end, turn_buttons
from tablee.games.clash_of_rage.companion.victory import time_is_up, victory_alerts, victory_buttons
from tablee.games.clash_of_rage.companion.wording import name, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.phases import ACTION_PHASES, END_OF_TURN, PHASES, TACTICS
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ManipulatorMages
from tablee.kit.companion import Block, Button, Field, Item, Page, Remark, Tab, text

PHASE_RULES = ("C-11", "C-17", "C-14", "C-17", "C-15")


def turn_page(game: Ledger, below: list[Block]) -> Page:
    victories, alerts = victory_buttons(game), list(victory_alerts(game))
    if game.combat:
        top, buttons = combat_block(game), combat_buttons(game)
        alerts += combat_alerts(game)
    else:
        top, buttons = _phase_block(game), turn_buttons(game)
        if game.phase in ACTION_PHASES:
            buttons += attack_buttons(game, game.mover)
        alerts += () if victories or time_is_up(game) else prompts(game)
    sides = Block(text("keep.sides"), [side_row(game, side) for side in game.active], icon=sign("order"))
    blocks = [top, sides, *below, Block(text("keep.correct"), list(_corrections(game)), folded=True)]
    if game.elf_seat != NO_ONE:
        guide = final_battle.takeover_guide(game)
        blocks.insert(2 if guide.folded or game.combat else 0, guide)
    tab = Tab(text("keep.tab.game"), sign("game"), blocks)
    return Page(now(game), [tab], next=[*victories[:2], *buttons][:3], alerts=alerts)


def _phase_block(game: Ledger) -> Block:
    guide = text(f"keep.guide.{game.phase}", hand=game.pack.figures.hand, n=game.pack.figures.city_crystals)
    items: list[Item] = [Remark(guide, PHASE_RULES[game.phase - TACTICS])]
    if game.phase in ACTION_PHASES:
        items += on_the_march(game)
    if game.chapter == ManipulatorMages.key:
        items.append(
            Remark(text("keep.manipulation", n=game.turn), game.rules.rule, icon=sign("manipulation"))
        )
    if game.last_turn:
        items.append(
            Remark(text("keep.deadline", n=game.last_turn), game.rules.rule, icon=sign("hourglasses"))
        )
    if game.phase == END_OF_TURN and game.rules.elves_improve:
        items += (
            Field(
                text("keep.elves.on_map", unit=unit),
                each,
                "is_on_map",
                rule="C-42",
                icon=icon("unit", unit, game.pack),
            )
            for unit, each in zip(game.pack.elves.units, game.elves, strict=True)
        )
    return Block(text(f"phase.{game.phase}"), items, icon=sign("hourglasses"))


def _corrections(game: Ledger) -> Iterator[Item]:
    if game.phase != END_OF_TURN and not game.combat:
        yield Button(text("keep.skip"), skip_to_end, (game.turn,), icon=sign("to_the_end"))
    yield Field(text("keep.turn"), game, "turn", least=1, most=game.last_turn, rule=game.rules.rule)
    yield Field(text("keep.phase"), game, "phase", options={each: text(f"phase.{each}") for each in PHASES})
    if game.phase in ACTION_PHASES:
        sides = dict.fromkeys((*game.active, game.mover))
        yield Field(text("keep.mover"), game, "mover", options={side: name(side) for side in sides})
    if final_battle.is_final(game):
        yield from final_battle.final_fields(game)
