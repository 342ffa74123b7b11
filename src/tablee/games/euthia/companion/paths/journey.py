"""The way through an adventure's five levels, its deadlines and its end (S-155, S-159, S-162, S-167)."""

from tablee.games.euthia.companion.paths import quests
from tablee.games.euthia.companion.paths.notebook import PathsLedger
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack.paths import JOURNEY_LEVELS
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS, MINI_BOSS
from tablee.games.euthia.scenarios.paths.journey import due_round, medal
from tablee.games.euthia.scenarios.paths.landmarks import GHOST, STONE_HEAD
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Remark, Talk, Text, quoted, text

LANDMARKS, RUNESTONE = "landmarks", "runestone"
LAST_PARTS = {2: STONE_HEAD, 3: MINI_BOSS, 4: GHOST, 5: FINAL_BOSS}
"""By level: what ends its special card."""


def finished_cards(game: PathsLedger) -> list[bool]:
    """For each one that lies face up."""
    special = [game.done.get(last_part, False)] if (last_part := LAST_PARTS.get(game.level)) else []
    return [*(quests.is_finished(game, card) for card in quests.ordinary_cards(game)), *special]


def may_advance(game: PathsLedger) -> bool:
    return game.level < JOURNEY_LEVELS[-1] and all(finished_cards(game))


def deadlines(game: PathsLedger) -> list[tuple[int, Text, str]]:
    """Each last round, with what is due and its rule."""
    delays = [
        (quests.bargain_delay(game), text("keep.paths.due.bargain"), "S-167")
        for card in quests.ordinary_cards(game)
        if quests.BARGAIN_PARTS[0] in quests.quests_of(game, card).values()
        and not quests.is_finished(game, card)
    ]
    if LAST_PARTS.get(game.level) == MINI_BOSS and not game.done.get(MINI_BOSS):
        delays.append((game.card(MINI_BOSS).deadline, text("keep.paths.due.troll"), "S-162"))
    return [
        (last, what, rule) for delay, what, rule in delays if (last := due_round(game.revealed_in, [delay]))
    ]


def read_cards(game: PathsLedger, talk: Talk) -> None:
    for card in quests.ordinary_cards(game):
        quests.read_card(game, talk, card)
    game.emit("keep.paths.cards_read", "S-159")
    _tell_deadlines(game)


def accomplish(game: PathsLedger, talk: Talk, card: str, part: str) -> None:
    if quests.quests_of(game, card)[part] in quests.BARGAIN_PARTS:
        _check_landmarks(game, talk)
    game.done[part] = True
    game.emit("keep.paths.card_done" if quests.is_finished(game, card) else "keep.paths.part_done", "S-160")
    _follow(game, talk)


def visit(game: PathsLedger, talk: Talk, landmark: str) -> None:
    _check_landmarks(game, talk)
    game.done[landmark] = True
    game.emit("keep.paths.visited", "S-160", figure=landmark)
    _follow(game, talk)


def slay_mini_boss(game: PathsLedger, talk: Talk) -> None:
    game.done[MINI_BOSS], game.placed[MINI_BOSS] = True, False
    game.emit("keep.paths.mini_boss.slain", "S-172")
    _follow(game, talk)


def reveal_level(game: PathsLedger, talk: Talk, level: int) -> None:
    game.level, game.revealed_in = level, max(game.round, 1)
    game.emit("keep.paths.revealed", "S-159", level=NUMERALS[level], n=len(finished_cards(game)))
    if LAST_PARTS.get(level) == STONE_HEAD:
        game.emit("keep.paths.runestone.first", "S-170")
    elif LAST_PARTS.get(level) == MINI_BOSS:
        game.emit("keep.paths.mini_boss.due", "S-172", when=quoted(mini_boss_condition(game)))
    _tell_deadlines(game)


def join_level(game: PathsLedger, talk: Talk) -> None:
    """After the level is set by hand. Deadlines count from its round, which only its players know."""
    game.revealed_in = 1
    if game.level > 1 and quests.ordinary_cards(game):
        ask = text("keep.paths.since.ask", level=NUMERALS[game.level])
        game.revealed_in = talk.number(ask, 1, game.last_round, "S-159")
        game.round = max(game.round, game.revealed_in)
    if any(part == STONE_HEAD and level < game.level for level, part in LAST_PARTS.items()):
        game.placed[LANDMARKS] = True
    _tell_deadlines(game)


def mini_boss_condition(game: PathsLedger) -> Text:
    return text(f"keep.paths.mini_boss.when.{game.adventure}", n=game.task(MINI_BOSS).least)


def slay_boss(game: PathsLedger, talk: Talk) -> None:
    game.done[FINAL_BOSS] = game.ended = True
    ending = verdict(game)
    assert isinstance(ending.text, Text)
    game.say(ending.text, ending.rule)


def fall_to_boss(game: PathsLedger, talk: Talk) -> None:
    talk.note(text("keep.paths.boss.last_combat"), "S-179")
    if talk.yes(text("keep.paths.boss.give_up"), "S-239"):
        game.failure, game.ended = "fell", True
        game.emit("keep.paths.failure.fell", "S-239")
    else:
        game.emit("keep.paths.boss.again", "S-239")


def boss_reward(game: PathsLedger) -> int:
    return amount(game.pack.enemies[game.task("boss").enemy].reward, "rep")


def verdict(game: PathsLedger) -> Remark:
    if not game.done.get(FINAL_BOSS):
        rule = {"fell": "S-239", "late": "S-159"}.get(game.failure, "S-155")
        return Remark(text(f"keep.paths.failure.{game.failure or 'clock'}"), rule, tone="bad")
    won = medal(game.pack.paths, game.round)
    line = text(
        "keep.paths.won" if won else "keep.paths.won_late", round=game.round, medal=won, n=boss_reward(game)
    )
    return Remark(line, "S-155" if won else "S-238", tone="good")


def _check_landmarks(game: PathsLedger, talk: Talk) -> None:
    if not game.placed.get(LANDMARKS):
        talk.doubt(text("keep.paths.landmarks.not_out"), "S-158")
        game.placed[LANDMARKS] = True


def _follow(game: PathsLedger, talk: Talk) -> None:
    if may_advance(game):
        reveal_level(game, talk, game.level + 1)


def _tell_deadlines(game: PathsLedger) -> None:
    for last, what, rule in deadlines(game):
        game.emit("keep.paths.deadline", rule, round=last, what=quoted(what))
