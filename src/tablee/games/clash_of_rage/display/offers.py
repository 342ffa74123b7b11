"""The cards that a question lays in front of the board."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.decisions import Choice, Decision
from tablee.games.clash_of_rage.choices import DECLINE, DONE, Fit, number_of
from tablee.games.clash_of_rage.display.book_faces import grudge_face, reward_face
from tablee.games.clash_of_rage.display.card_faces import clan_face, equipment_face
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import offer_card
from tablee.games.clash_of_rage.display.names import side_name, unit_name
from tablee.games.clash_of_rage.display.signs import values_text
from tablee.games.clash_of_rage.display.story import verdict_note
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.kit import piles
from tablee.kit.picks import Pick
from tablee.kit.scene import Card, Face, Note, Zone
from tablee.kit.words import Words

FITTED_FROM_AN_OFFER = ("legendary", "kept_card", "arm_elves")
_QUESTIONS = (
    "clan",
    "hand_out",
    "stake",
    "blind_draw",
    "disarm",
    "cheapest_weapon",
    "elf_weapon",
    *FITTED_FROM_AN_OFFER,
)


def offered_as(choice: Choice) -> str:
    """Choices that begin on the same card share it."""
    if isinstance(choice, Fit):
        return choice.card
    assert isinstance(choice, Pick)
    return choice.name or choice.verb if choice.verb in ("reward", "grudge") else choice.id


def offer(game: Realm, words: Words, decision: Decision) -> Zone | None:
    question = decision.question
    if question not in _QUESTIONS:
        return None
    # On a phone the Grudge token would otherwise lie out of sight, below all the rewards.
    ordered = sorted(decision.choices, key=lambda each: not each.id.startswith("grudge:"))
    choices = {offered_as(each): each for each in ordered if each not in (DONE, DECLINE)}
    cards = tuple(Card(offer_card(name), _face(game, words, choice)) for name, choice in choices.items())
    notes = [Note(words(f"offer.{question}.text"))]
    if game.verdict:
        notes.insert(0, verdict_note(words, game.verdict))
    if question == "hand_out":
        notes += _gifts(game, words)
    if question == "stake" and (staked := piles.faces(game.sides[decision.seat].kept)):
        notes.append(Note(words("offer.staked", cards=staked)))
    if question == "elf_weapon":
        card = game.loose[0].face
        text = values_text(game.pack, words, game.pack.equipment[card], added=True)
        notes.append(Note(text, words(f"card.{card}"), icon("card", card, game.pack)))
    return Zone(
        "offer",
        words(f"offer.{question}"),
        "offer",
        icon("sign", "cards"),
        len(cards),
        cards,
        notes=tuple(notes),
    )


def _gifts(game: Realm, words: Words) -> Iterator[Note]:
    for seat in game.seats:
        side = game.sides[seat]
        gifts = [words(f"reward.{key}") for key in side.rewards]
        if side.grudges:
            gifts.append(words("action.grudges", n=side.grudges))
        if gifts:
            yield Note(words("offer.gifts", gifts=gifts), side_name(words, seat))


def _face(game: Realm, words: Words, choice: Choice) -> Face | None:
    if isinstance(choice, Fit):
        return equipment_face(game.pack, words, choice.card)
    assert isinstance(choice, Pick)
    match choice.verb:
        case "clan":
            return clan_face(game.pack, words, choice.name)
        case "reward":
            return reward_face(game.pack, words, choice.name)
        case "grudge":
            return grudge_face(words)
        case "draw":
            return None
        case "disarm":
            bearer = unit_name(game, words, ELVES, number_of(choice))
            return replace(equipment_face(game.pack, words, choice.name), subtitle=bearer)
    return equipment_face(game.pack, words, choice.name)
