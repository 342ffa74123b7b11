"""The round track, and what it leads to."""

from collections.abc import Iterator

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.adventure.calendar import drafter, round_kind
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.state import Heroes
from tablee.kit.scene import Date, Note
from tablee.kit.words import Words

_SIGNS = {
    "first": (("sign", "draft"), "H-60"),
    "resource": (("town", "income"), "H-37"),
    "astrologer": (("town", "astrologer"), "H-59"),
}


def status(game: Heroes, words: Words) -> str:
    adventure = adventure_of(game)
    return words("town.status", n=adventure.round, last=adventure.last_round)


def dates(game: Heroes, words: Words) -> tuple[Date, ...]:
    adventure = adventure_of(game)
    return tuple(
        Date(
            number,
            "done" if number < adventure.round else "now" if number == adventure.round else "next",
            tuple(_events(game, words, number)),
            drafter(number, game.first_player),
        )
        for number in range(1, adventure.last_round + 1)
    )


def outlook(game: Heroes, words: Words) -> Note:
    adventure = adventure_of(game)
    left = adventure.last_round - adventure.round
    text = words("town.outlook", n=left) if left else words("town.outlook.last")
    return Note(text, words("town.final_battle"), icon("sign", "game"), "H-63")


def next_income(game: Heroes) -> int | None:
    """The number of the next resource round."""
    adventure = adventure_of(game)
    coming = range(adventure.round + 1, adventure.last_round + 1)
    return next((number for number in coming if round_kind(number) == "resource"), None)


def _events(game: Heroes, words: Words, number: int) -> Iterator[Note]:
    kind, seat = round_kind(number), drafter(number, game.first_player)
    is_last = number == adventure_of(game).last_round
    picture, rule = _SIGNS[kind]
    lead = words("town.round.last" if is_last else "town.round.draft", seat=seat)
    yield Note(words(f"town.round.{kind}.text", lead=lead), words(f"town.round.{kind}"), icon(*picture), rule)
    if is_last:
        yield Note(words("town.outlook.last"), words("town.final_battle"), icon("sign", "game"), "H-63")
