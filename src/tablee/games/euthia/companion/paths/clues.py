"""Searching for clues, and the hex to which they lead (S-174 to S-176)."""

from tablee.games.euthia.companion.paths.notebook import PathsLedger
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS
from tablee.games.euthia.scenarios.paths.clues import ClueAim, is_lead, search_bonus, telling_clue
from tablee.kit.companion import Amount, Talk, Text, text

DIE = (1, 2, 3, 4, 5, 6)
TARGETS = (8, 9)
"""Each Clues card shows one of them."""
SHOWN_FACE = 4
"""The only line of the Boss Clues card that the booklet gives."""
AIMS = ("nearest", "lowest", "highest", "other")


def target_label(game: PathsLedger) -> Text:
    return text("keep.paths.clues.target", adventure=game.adventure)


def search(game: PathsLedger, talk: Talk) -> None:
    target, bonus = talk.printed(target_label(game), *TARGETS, rule="S-174"), search_bonus(game.clues)
    dice = talk.dice(text("keep.paths.clues.roll", bonus=bonus, target=target), DIE, 2, "S-174")
    is_found, needed = is_lead(dice, game.clues, target), game.task("clues").least
    game.leads, game.clues = game.leads + is_found, game.clues + 1
    roll = {"dice": sum(dice), "bonus": bonus, "total": sum(dice) + bonus, "target": target}
    game.emit(
        f"keep.paths.clues.{'found' if is_found else 'missed'}", "S-174", n=game.leads, needed=needed, **roll
    )
    game.emit("keep.paths.clues.token", "S-175")
    if game.leads >= needed:
        game.emit("keep.paths.clues.last", "S-176")


def locate_boss(game: PathsLedger, talk: Talk) -> None:
    count = max(game.clues, game.task("clues").least)
    tokens = {n: Amount(text("keep.paths.locate.token", n=n + 1)) for n in range(count)}
    numbers = list(talk.numbers(text("keep.paths.locate.numbers"), tokens, "S-176").values())
    if len(set(numbers)) < count:
        talk.doubt(text("keep.paths.locate.twins"), "S-176")
    (face,) = talk.dice(text("keep.paths.locate.roll"), DIE, rule="S-176")
    aim = _aim(game, talk, face)
    if aim is None:
        game.emit("keep.paths.locate.by_card", "S-176", face=face, numbers=tuple(sorted(numbers)))
    else:
        number = telling_clue(numbers, aim)
        game.emit(
            f"keep.paths.locate.{aim if isinstance(aim, str) else 'nearest'}", "S-176", face=face, aim=aim
        )
        is_tied = isinstance(aim, int) and aim != number and 2 * aim - number in numbers
        if is_tied:
            game.emit("keep.paths.locate.tie", "S-176", ours=1)
        game.emit("keep.paths.locate.found", "S-176", number=number, ours=int(is_tied))
    game.clues, game.placed[FINAL_BOSS] = 0, True
    game.emit("keep.paths.locate.clear", "S-176")


def _aim(game: PathsLedger, talk: Talk, face: int) -> ClueAim | None:
    """None for a condition that the players must apply themselves."""
    if face == SHOWN_FACE:
        return game.pack.paths.boss_clues[face - 1]
    aims = {aim: text(f"keep.paths.aim.{aim}") for aim in AIMS}
    match talk.printed_pick(text("keep.paths.aim", face=face), aims, "S-176"):
        case "nearest":
            return talk.printed(text("keep.paths.aim.number", face=face), rule="S-176")
        case "lowest":
            return "lowest"
        case "highest":
            return "highest"
    return None
