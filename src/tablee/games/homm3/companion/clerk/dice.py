"""Dice that the players roll, with the negative morale that falls due (H-57)."""

from collections.abc import Sequence
from itertools import chain, product, repeat

from tablee.games.homm3.companion.clerk.clerk import Clerk, stand_in
from tablee.games.homm3.companion.naming import about
from tablee.games.homm3.display.adventure.dice import face_text, gain_icon
from tablee.games.homm3.pack import Gain
from tablee.games.homm3.rules.adventure.loot import RollLoot, loot_allowed
from tablee.games.homm3.rules.clash import attack_value, defense_value
from tablee.games.homm3.rules.dice import KEEP_DICE, RollDice, kept
from tablee.games.homm3.rules.morale import dice_allowed, held
from tablee.games.homm3.state import Heroes, Roll
from tablee.kit.companion import Answer, Text, quoted, text
from tablee.kit.words import capital, signed


@stand_in(RollDice)
def roll_attack_dice(clerk: Clerk, step: RollDice) -> object:
    step.count = dice_allowed(clerk.table, step.seat, step.count)
    only_kept = step.count > 1 and step.keep != "all" and _is_final(clerk.table, step)
    first = [] if step.start_at_minus else [(_first_roll(clerk.table, step, only_kept), step.count)]
    rolls = chain(first, repeat((text("keep.roll.again"), 1)))
    rule = "H-83" if step.keep == "lower" else "H-1"

    def ask(faces: Sequence[int]) -> Sequence[int]:
        clerk.catch_up()
        question, count = next(rolls)
        if not only_kept:
            return clerk.talk.dice(question, faces, count, rule, label=signed)
        # A face for each way in which the dice can fall, so that the phone rolls with the right odds.
        results = [kept(dice, step.keep)[0] for dice in product(faces, repeat=count)]
        return clerk.talk.dice(question, sorted(results), 1, rule, label=signed) * count

    clerk.chance.source = ask
    return clerk.play(step)


def _is_final(table: Heroes, step: RollDice) -> bool:
    """Whether nothing could reroll or turn a die, whatever it shows. Only the one kept matters then."""
    table.roll = Roll(step.seat, step.purpose, table.pack.dice.attack)
    is_compulsory = step.reroll_once or step.always_reroll or held(table, step.seat, "negative")
    return not is_compulsory and step.changes(table, step.seat) == [KEEP_DICE]


def blow(table: Heroes) -> Text:
    """The strike in progress, before its die."""
    clash = table.clash
    assert clash
    return about(
        "keep.blow.retaliation" if clash.kind == "retaliation" else "keep.blow",
        table.units[clash.attacker],
        attack=attack_value(table, clash),
        defense=defense_value(table, clash),
    )


def _first_roll(table: Heroes, step: RollDice, only_kept: bool) -> Text:
    if step.purpose != "attack" or not table.clash:
        return text("keep.roll.other", purpose=step.purpose, n=step.count)
    way = step.keep if step.count > 1 else "one"
    return text(f"keep.roll.{way}{'.only' * only_kept}", blow=quoted(blow(table)))


@stand_in(RollLoot)
def roll_loot(clerk: Clerk, step: RollLoot) -> object:
    step.count = loot_allowed(clerk.table, step.seat, step.kind, step.count)
    counts = chain([step.count], repeat(1))

    def ask(faces: Sequence[Gain]) -> Sequence[Gain]:
        count = next(counts)
        question = text(f"keep.roll.{step.kind}", seat=step.seat, n=count)
        return loot_dice(clerk, question, faces, count, "H-1")

    clerk.chance.source = ask
    return clerk.play(step)


def loot_dice(clerk: Clerk, question: Text, faces: Sequence[Gain], count: int, rule: str) -> list[Gain]:
    """A reply is a face's place on the die."""

    def label(place: int) -> Answer:
        face = faces[place]
        return Answer(lambda words: capital(face_text(words, face)), gain_icon(face))

    clerk.catch_up()
    places = [faces.index(face) for face in faces]
    return [faces[place] for place in clerk.talk.dice(question, places, count, rule, label=label)]
