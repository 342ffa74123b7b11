"""The counters that are seldom touched, for putting things right or joining a game under way."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.companion.bosses import storm_bosses
from tablee.games.kingdom_rush.companion.endings import DEFEAT, VICTORY
from tablee.games.kingdom_rush.companion.notebook import STORM, TIME_MAGES, Chronicle
from tablee.games.kingdom_rush.companion.path import tokens_of
from tablee.games.kingdom_rush.companion.rounds import PHASES
from tablee.games.kingdom_rush.companion.start import drop_path
from tablee.kit.companion import Block, Button, Field, Item, Talk, text


def correction_blocks(game: Chronicle) -> list[Block]:
    blocks = [Block(text("keep.corrections"), list(_course(game)), folded=True)]
    if stacks := list(_stacks(game)):
        blocks.append(Block(text("keep.stacks"), stacks, folded=True))
    return blocks


def _course(game: Chronicle) -> Iterator[Item]:
    battle = game.battle
    yield Field(text("keep.round"), battle, "round", least=1, rule="K-4", then=_stay_under_way)
    has_mages = battle.chapter in (TIME_MAGES, STORM)
    phases = {each: text(f"keep.phase.{each}") for each in PHASES if has_mages or each != "mages"}
    yield Field(text("keep.phase"), battle, "phase", options=phases)
    yield Field(text("keep.breached"), battle, "breached", rule="K-44")
    if battle.chapter == STORM:
        twists = {"": text("keep.no_twist")} | {id: text(f"twist.{id}") for id in game.pack.twists}
        yield Field(text("kind.twist"), battle, "twist", options=twists)
        yield Field(text("keep.dealt"), battle, "phone_deals", rule="K-94")
        for figure, boss in storm_bosses(game).items():
            if figure not in battle.lives:
                yield Field(
                    text("keep.boss.lives", boss=figure),
                    battle.lives,
                    figure,
                    most=len(boss.lives),
                    rule="K-98",
                )
    if battle.guided:
        yield Button(text("keep.drop_path"), drop_path)
    yield from (VICTORY, DEFEAT)


def _stay_under_way(game: Chronicle, talk: Talk) -> None:
    """Round 0 would bring the set-up back, over a battle that has begun."""
    game.battle.round = max(1, game.battle.round)


def _stacks(game: Chronicle) -> Iterator[Item]:
    battle = game.battle
    for token in battle.blocked:
        yield Field(text("keep.wasteland", n=token), battle.blocked, token, rule="K-80")
        if battle.chapter == STORM:
            yield Field(text("keep.opened", n=token), battle.opened_in, token, least=1)
    for token in tokens_of(game):
        yield Field(text("keep.spent_stack", n=token), battle.spent_stacks, token, missing=False)
