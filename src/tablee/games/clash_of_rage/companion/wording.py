"""Names and sentences that several pages share."""

from tablee.engine.events import Value
from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger
from tablee.games.clash_of_rage.display.book_faces import goal_key, numbers
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward, SpecialRule
from tablee.games.clash_of_rage.scenarios.final_battle import FinalBattle
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.kit.companion import Answer, Remark, Text, quoted, text
from tablee.kit.words import Words


def sign(name: str) -> str:
    return icon("sign", name)


def about(key: str, side: SideId, /, **args: Value) -> Text:
    """A message about `{seat}`. The Elves have one of their own."""
    return text(f"{key}.elves", **args) if side == ELVES else text(key, seat=side, **args)


def name(side: SideId) -> Text:
    return about("keep.side", side)


def labelled(key: str, side: SideId, /, **args: Value) -> Text:
    """A label that names `{who}`, and needs no verb to agree."""
    return text(key, who=quoted(name(side)), **args)


def seat_of(side: SideId) -> int | None:
    return None if side == ELVES else side


def answer(side: SideId) -> Answer:
    return Answer(name(side), icon("clan", "elves") if side == ELVES else "", seat_of(side))


def anyone(game: Ledger, no_one: str = "keep.no_one") -> dict[int, Text]:
    return {NO_ONE: text(no_one), **{seat: name(seat) for seat in game.seats}}


def cited(words: Words, pack: Pack, key: str, rule: SpecialRule, **args: object) -> str:
    """The table's sentence, unless it holds a ruling of ours: the companion then has one without."""
    return words(f"keep.{key}" if f"keep.{key}" in words else key, **numbers(pack, rule), **args)


def goal_text(words: Words, pack: Pack, chapter: Chapter, points: int) -> str:
    key = goal_key(words, chapter.key)
    return cited(words, pack, key, chapter, points=points, limit=pack.setups[chapter.key].turn_limit)


def effect(game: Ledger, reward: Reward, key: str = "keep.reward", **args: Value) -> Remark:
    """What a reward `{does}`, within a message."""

    def said(words: Words) -> str:
        does = cited(words, game.pack, f"reward.{reward.key}.text", reward)
        return words(key, reward=reward.key, does=does, **args)

    return Remark(said, reward.rule, icon=icon("reward", reward.key))


def briefing(game: Ledger) -> list[Remark]:
    """The scenario's goal and special rules."""
    pack, rules = game.pack, game.rules
    is_final = rules.key == FinalBattle.key
    readings = [Remark(text("keep.goal.last_clan"), "C-76", ours=True)] if is_final else []
    return [
        Remark(
            lambda words: goal_text(words, pack, rules, game.points_to_win), rules.rule, icon=sign("goal")
        ),
        *readings,
        Remark(
            lambda words: cited(words, pack, f"special.{rules.key}", rules),
            "C-10" if rules.key == Chapter.key else rules.rule,
            icon=sign("special"),
        ),
    ]
