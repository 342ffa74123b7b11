"""The combat in progress."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.companion.assaults import (
    STRATAGEMS,
    assault,
    most_automatons,
    play_stratagem,
    roll_assault,
    stratagems,
)
from tablee.games.clash_of_rage.companion.camps import CampTally
from tablee.games.clash_of_rage.companion.combat import end_combat
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.wording import labelled, name, seat_of, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios.burning_rifts import FireOrbs
from tablee.games.clash_of_rage.scenarios.captive_hero import CaptiveHero
from tablee.games.clash_of_rage.state import ELVES
from tablee.kit.companion import Badge, Block, Button, Field, Item, Remark, Row, text

TOTALS = {"rage_tokens": "C-30", "grudges": "C-44", "shields": "C-29"}
ICONS = {"skulls": "C-29", "rage": "C-30", "dice": "C-28", "rerolls": "C-29"}


def combat_buttons(game: Ledger) -> list[Button]:
    fight = game.fight
    label, number = labelled("keep.assault", fight.facing[0].side), (fight.assaults,)
    return [
        Button(label, assault, number, icon=sign("attack")),
        Button(label, roll_assault, number, icon=sign("dice"), short=text("keep.assault.rolled")),
        Button(text("keep.combat.end"), end_combat, icon=sign("ready")),
    ]


def combat_alerts(game: Ledger) -> Iterator[Remark]:
    camp, enemy = game.fight.facing
    for key in stratagems(game):
        reward = STRATAGEMS[key]
        said = text(f"keep.prompt.{key}", seat=camp.side, n=game.tokens_left(camp.side, reward))
        yield Remark(said, reward.rule, icon=icon("reward", key))
        if reward is FireOrbs and enemy.automatons:
            yield Remark(text("keep.combat.orb_waits"), "C-82")


def _reminders(game: Ledger) -> Iterator[Remark]:
    rules = game.rules
    if any(camp.side == ELVES for camp in game.fight.camps):
        if rules.elf_health:
            yield Remark(text("keep.combat.elf_health", n=rules.elf_health), rules.rule, icon=sign("health"))
        key, rule = ("crystals", "C-33") if rules.elves_yield_crystals else ("no_crystals", "C-79")
        yield Remark(text(f"keep.combat.{key}"), rule, icon=sign("crystals"))
    if not rules.allows_retreat:
        yield Remark(text("keep.combat.no_retreat"), rules.rule, icon=sign("retreat"))
    if game.chapter == CaptiveHero.key:
        yield Remark(text("keep.combat.prisoner"), rules.rule, icon=sign("prisoner"))
    yield Remark(text("keep.combat.sum"), "C-29", ours=True)
    yield Remark(text("keep.combat.alternate"), "C-26", ours=True)


def _long_combat(game: Ledger) -> Iterator[Field]:
    if game.fight.round >= game.pack.figures.first_weary_assault:
        yield Field(text("keep.combat.weary"), game.fight, "is_wearying", rule="C-36", icon=sign("rage"))


def _camp_row(game: Ledger, camp: CampTally) -> Row:
    rules = {**TOTALS, **({"automatons": "C-51"} if most_automatons(game, camp.side) else {})}
    if camp.side == ELVES:
        del rules["grudges"]
    pictures = {
        each: icon("unit", "automaton") if each == "automatons" else sign(each) for each in rules | ICONS
    }
    return Row(
        name(camp.side),
        subtitle=text("keep.attacker" if camp is game.fight.camps[0] else "keep.defender"),
        icon=icon("clan", "elves") if camp.side == ELVES else "",
        seat=seat_of(camp.side),
        state="now" if camp is game.fight.facing[0] else "",
        badges=[Badge(text(f"keep.camp.{each}"), str(getattr(camp, each)), pictures[each]) for each in rules],
        items=[
            Field(text(f"keep.camp.{each}"), camp, each, rule=rule, icon=pictures[each])
            for each, rule in (rules | ICONS).items()
        ],
    )


def combat_block(game: Ledger) -> Block:
    fight = game.fight
    sides = {place: name(camp.side) for place, camp in enumerate(fight.camps)}
    items: list[Item] = [
        *(
            Button(text(f"keep.play.{key}"), play_stratagem, (key, fight.assaults), icon=icon("reward", key))
            for key in stratagems(game)
        ),
        *_long_combat(game),
        *(_camp_row(game, camp) for camp in fight.camps),
        Field(text("keep.combat.striker"), fight, "striker", options=sides, rule="C-26"),
        *_reminders(game),
    ]
    return Block(text("keep.combat"), items, icon=sign("attack"))
