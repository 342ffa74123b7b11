"""The page of a scenario in play."""

from collections.abc import Iterator
from dataclasses import replace

from tablee.games.clash_of_rage.companion import final_battle
from tablee.games.clash_of_rage.companion.combat import attack, enemies
from tablee.games.clash_of_rage.companion.combat_page import combat_alerts, combat_block, combat_buttons
from tablee.games.clash_of_rage.companion.counters import counter_badges, counter_fields
from tablee.games.clash_of_rage.companion.notebook import ACTIONS, END_OF_TURN, TACTICS, Ledger
from tablee.games.clash_of_rage.companion.prompts import prompts, ritualists
from tablee.games.clash_of_rage.companion.turns import (
    LEFT_ESMERIL,
    impose_ritual,
    now,
    skip_to_end,
    turn_buttons,
)
from tablee.games.clash_of_rage.companion.victory import time_is_up, victory_alerts, victory_buttons
from tablee.games.clash_of_rage.companion.wording import ELF_TYPES, labelled, name, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ManipulatorMages
from tablee.games.clash_of_rage.scenarios.warrior_ritual import Ritual
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.kit.companion import Badge, Block, Button, Field, Item, Page, Remark, Row, Tab, text

PHASES = range(TACTICS, END_OF_TURN + 1)
PHASE_RULES = ("C-11", "C-17", "C-14", "C-17", "C-15")


def turn_page(game: Ledger, below: list[Block]) -> Page:
    victories, alerts = victory_buttons(game), list(victory_alerts(game))
    if game.fight:
        top, buttons = combat_block(game), combat_buttons(game)
        alerts += combat_alerts(game)
    else:
        top, buttons = _phase_block(game), turn_buttons(game)
        if game.phase in ACTIONS:
            buttons += [replace(each, short=text("keep.combat")) for each in _attack(game, game.mover)]
        alerts += () if victories or time_is_up(game) else prompts(game)
    sides = Block(text("keep.sides"), [_row(game, side) for side in game.active], icon=sign("order"))
    blocks = [top, sides, *below, Block(text("keep.correct"), list(_corrections(game)), folded=True)]
    tab = Tab(text("keep.tab.game"), sign("game"), blocks)
    return Page(now(game), [tab], next=[*victories[:2], *buttons][:3], alerts=alerts)


def _phase_block(game: Ledger) -> Block:
    guide = text(f"keep.guide.{game.phase}", hand=game.pack.figures.hand, n=game.pack.figures.city_crystals)
    items: list[Item] = [Remark(guide, PHASE_RULES[game.phase - TACTICS])]
    if game.chapter == ManipulatorMages.key:
        items.append(
            Remark(text("keep.manipulation", n=game.turn), game.rules.rule, icon=sign("manipulation"))
        )
    if game.last_turn:
        items.append(
            Remark(text("keep.deadline", n=game.last_turn), game.rules.rule, icon=sign("hourglasses"))
        )
    if ELVES in game.active and LEFT_ESMERIL not in game.done:
        items += final_battle.takeover_guide(game)
    if game.phase == END_OF_TURN and game.rules.elves_improve:
        items += (
            Field(
                text("keep.elves.on_map", unit=unit), each, "is_on_map", rule="C-42", icon=icon("unit", unit)
            )
            for unit, each in zip(ELF_TYPES, game.elves, strict=True)
        )
    return Block(text(f"phase.{game.phase}"), items, icon=sign("hourglasses"))


def _attack(game: Ledger, side: SideId) -> list[Button]:
    if game.fight or side not in game.active or not enemies(game, side):
        return []
    label = labelled("keep.attack", side)
    return [Button(label, attack, (side,), icon=sign("attack"), short=text("keep.attack.short"))]


def _row(game: Ledger, side: SideId) -> Row:
    buttons = _attack(game, side)
    if side in ritualists(game) and not game.fight:
        left = game.tokens_left(side, Ritual)
        buttons = [Button(text("reward.ritual"), impose_ritual, (side, left), icon=sign("ritual")), *buttons]
    if final_battle.is_final(game):
        buttons.append(final_battle.elimination(side))
    is_clan = side != ELVES
    return Row(
        name(side),
        subtitle="" if is_clan else name(game.elf_seat),
        icon=icon("clan", clan) if (clan := game.players[side].clan if is_clan else "elves") else "",
        seat=side if is_clan else game.elf_seat,
        state="now" if game.phase in ACTIONS and side == game.mover else "",
        badges=[*counter_badges(game, side), *_token_badges(game, side)] if is_clan else (),
        buttons=buttons,
        items=[*counter_fields(game, side), *_token_fields(game, side)] if is_clan else (),
    )


def _token_badges(game: Ledger, seat: int) -> Iterator[Badge]:
    if grudges := game.players[seat].grudges:
        yield Badge(text("keep.grudges.ready"), f"{game.grudges_ready(seat)}/{grudges}", sign("grudges"))
    for reward in game.rewards_of(seat):
        left = str(game.tokens_left(seat, type(reward))) if reward.tokens else ""
        yield Badge(text(f"reward.{reward.key}"), left, icon("reward", reward.key))


def _token_fields(game: Ledger, seat: int) -> Iterator[Field]:
    tally = game.tallies[seat]
    if grudges := game.players[seat].grudges:
        label = text("keep.grudges.used")
        yield Field(label, tally, "spent_grudges", most=grudges, rule="C-44", icon=sign("grudges"))
    for reward in game.rewards_of(seat):
        if reward.tokens:
            label, picture = text("keep.tokens.used", reward=reward.key), icon("reward", reward.key)
            yield Field(label, tally.spent, reward.key, most=reward.tokens, rule=reward.rule, icon=picture)
    yield Field(text("keep.initiative"), tally, "initiative", rule="C-11", icon=sign("initiative"))


def _corrections(game: Ledger) -> Iterator[Item]:
    if game.phase != END_OF_TURN and not game.fight:
        yield Button(text("keep.skip"), skip_to_end, (game.turn,), icon=sign("to_the_end"))
    yield Field(text("keep.turn"), game, "turn", least=1, most=game.last_turn, rule=game.rules.rule)
    yield Field(text("keep.phase"), game, "phase", options={each: text(f"phase.{each}") for each in PHASES})
    if game.phase in ACTIONS:
        sides = dict.fromkeys((*game.active, game.mover))
        yield Field(text("keep.mover"), game, "mover", options={side: name(side) for side in sides})
    if final_battle.is_final(game):
        yield from final_battle.final_fields(game)
