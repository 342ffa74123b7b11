"""What each clan counts: only what the scenario's goal, or a reward, needs."""

from collections.abc import Iterator
from functools import partial

from tablee.games.clash_of_rage.board import BUILDINGS, RIFTS_EACH
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.wording import sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.kit.companion import Badge, Button, Field, Talk, text
from tablee.kit.scene import Tone

FEEDERS = {"crystals": ("city", "forge"), "gold": (), "trophies": (), "rifts": ()}
"""For each goal that is a count, the buildings that add to it at income."""
EACH_PLAYER: dict[str, int] = {**dict.fromkeys(BUILDINGS, 1), "rifts": RIFTS_EACH}
"""How many the map has for each player."""


def counters(game: Ledger, side: SideId) -> list[str]:
    rules = game.rules
    if side == ELVES:
        return []
    names: list[str] = [rules.scoring, "legendaries"] if rules.scoring else []
    if rules.ending in FEEDERS:
        names += [rules.ending, *FEEDERS[rules.ending]]
    if "forge" not in names and any(rule.forge_gold for rule in game.in_force(side)):
        names.append("forge")
    return names


def points(game: Ledger, seat: int) -> int:
    return game.count(seat, game.rules.scoring or "") + game.count(seat, "legendaries")


def picture(counter: str) -> str:
    if counter in BUILDINGS:
        return icon("ground", counter)
    return sign("forge" if counter == "legendaries" else counter)


def change_count(game: Ledger, seat: int, counter: str, change: int, rule: str) -> None:
    game.add(seat, counter, change)
    game.emit("keep.counted", rule, seat=seat, counter=counter, n=game.count(seat, counter))


def pay(game: Ledger, talk: Talk, seat: int) -> None:
    gold = talk.number(text("keep.pay.ask"), 0, max(0, game.count(seat, "gold")), "C-18")
    change_count(game, seat, "gold", -gold, "C-18")


def loot(game: Ledger, talk: Talk, seat: int) -> None:
    change_count(game, seat, "crystals", talk.number(text("keep.loot.ask"), 1, None, "C-33"), "C-33")


def counter_buttons(game: Ledger, seat: int) -> list[Button]:
    """For the two counts that move by several at a time."""
    counter = game.rules.ending
    if not (chore := {"gold": pay, "crystals": loot}.get(counter)):
        return []
    key = f"keep.{chore.__name__}"
    return [Button(text(key, seat=seat), chore, (seat,), icon=sign(counter), short=text(f"{key}.short"))]


def _check_total(game: Ledger, talk: Talk, counter: str, rule: str) -> None:
    """The players share what is on the map."""
    most = EACH_PLAYER[counter] * len(game.seats)
    if (held := sum(game.counts(counter))) > most:
        talk.doubt(text("keep.count.too_many", counter=counter, n=held, most=most), rule)


def counter_fields(game: Ledger, seat: int) -> Iterator[Field]:
    for counter in counters(game, seat):
        rule = "C-1" if counter in BUILDINGS else "C-37" if counter == "legendaries" else game.rules.rule
        yield Field(
            text(f"keep.count.{counter}"),
            game.tallies[seat].counts,
            counter,
            rule=rule,
            icon=picture(counter),
            then=partial(_check_total, counter=counter, rule=rule) if counter in EACH_PLAYER else None,
        )


def counter_badges(game: Ledger, seat: int) -> Iterator[Badge]:
    rules = game.rules
    if rules.scoring:
        score = points(game, seat)
        tone: Tone = "good" if score >= game.points_to_win else "plain"
        yield Badge(text("keep.count.points"), f"{score}/{game.points_to_win}", sign("points"), tone)
    for counter in counters(game, seat):
        target = f"/{rules.target}" if counter == rules.ending and rules.target else ""
        if counter not in (rules.scoring, "legendaries"):
            yield Badge(
                text(f"keep.count.{counter}"), f"{game.count(seat, counter)}{target}", picture(counter)
            )
