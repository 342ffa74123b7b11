"""The ordinary Journey cards. The booklet lists their quests but not who has which, so they are read."""

from tablee.games.euthia.companion.paths.notebook import PathsLedger
from tablee.games.euthia.display.signs import NUMERALS
from tablee.kit.companion import Talk, Text, text

BARGAIN, OTHER, NOTHING = "bargain", "other", "nothing"
QUESTS = {
    "deliver": "S-165",
    **dict.fromkeys(("confront", "buy", "elite", "set", "attire"), "S-166"),
    **dict.fromkeys(
        ("slots", "mountain", "reputation", "mine_twice", "liberate", "treasure", "unaided"), "S-168"
    ),
    "trial": "S-169",
    BARGAIN: "S-167",
    OTHER: "S-159",
}
"""What a part may ask, with its rule. The Stone Head's bargain fills a card."""
BARGAIN_PARTS = ("bargain_gold", "bargain_armour")
ORDINARY_CARDS = {"1a": (1, "first"), "1b": (1, "second"), "2a": (2, "alone"), "3a": (3, "alone")}
"""Each one's level, and its place among those of that level."""


def ordinary_cards(game: PathsLedger) -> list[str]:
    return [card for card, (level, _) in ORDINARY_CARDS.items() if level == game.level]


def card_name(card: str) -> Text:
    level, place = ORDINARY_CARDS[card]
    return text(f"keep.paths.card.{place}", level=NUMERALS[level])


def is_read(game: PathsLedger, card: str) -> bool:
    return game.card_says(_label(game, card, 1)) is not None


def quests_of(game: PathsLedger, card: str) -> dict[str, str]:
    """By the id of each part. A card that has not been read has one."""
    first, second = (game.card_says(_label(game, card, part)) for part in (1, 2))
    asked = BARGAIN_PARTS if first == BARGAIN else (first or OTHER, second or NOTHING)
    return {f"{card}{part}": quest for part, quest in enumerate(asked, 1) if quest != NOTHING}


def is_finished(game: PathsLedger, card: str) -> bool:
    return all(game.done.get(part) for part in quests_of(game, card))


def rule_of(quest: str) -> str:
    return QUESTS[BARGAIN if quest in BARGAIN_PARTS else quest]


def bargain_delay(game: PathsLedger) -> int:
    return next(card.deadline for card in game.pack.journeys.values() if card.tasks[0].kind == "collect")


def read_card(game: PathsLedger, talk: Talk, card: str) -> None:
    quests = {quest: text(f"keep.paths.quest.{quest}") for quest in QUESTS}
    if talk.printed_pick(_label(game, card, 1), quests, "S-159") != BARGAIN:
        del quests[BARGAIN]
        talk.printed_pick(
            _label(game, card, 2), {NOTHING: text("keep.paths.quest.nothing"), **quests}, "S-159"
        )


def _label(game: PathsLedger, card: str, part: int) -> Text:
    level, place = ORDINARY_CARDS[card]
    return text(f"keep.paths.read.{part}", adventure=game.adventure, level=NUMERALS[level], which=place)
