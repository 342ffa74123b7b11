"""What is being resolved: a card, a roll or a building's effect, with the reader's ways to answer."""

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games.homm3.display.adventure.dice import loot_dice
from tablee.games.homm3.display.adventure.fights import odds_table, with_fighters
from tablee.games.homm3.display.adventure.offers import CARD_QUESTIONS
from tablee.games.homm3.display.adventure.options import options
from tablee.games.homm3.display.adventure.rounds import next_income
from tablee.games.homm3.display.adventure.zones import face_of
from tablee.games.homm3.display.faces.towns import building_face
from tablee.games.homm3.display.ids import dice
from tablee.games.homm3.display.reward_text import reward_notes
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.adventure.recruiting import BuyUnit
from tablee.games.homm3.rules.rewards import CollectReward
from tablee.games.homm3.state import Heroes
from tablee.kit.scene import Encounter, Face, Note
from tablee.kit.words import Words

ODDS_QUESTIONS = ("fight_level", "fight_units")


def encounter(game: Heroes, words: Words, view: View) -> Encounter | None:
    adventure, question = adventure_of(game), view.decision.question if view.decision else ""
    if question in ("turn", *CARD_QUESTIONS) or not (question or adventure.resolving):
        return None
    seat, face = view.waiting_for[0], _subject(game, words, view)
    if question in ODDS_QUESTIONS:
        return _challenge(game, words, seat)
    shown = Encounter(seat, words(f"town.title.{question or 'watched'}", seat=seat), face)
    if question:
        shown = replace(shown, options=options(game, words, view), notes=_notes(game, words, question))
    if adventure.loot:
        return replace(shown, dice=loot_dice(game.pack, words, adventure.loot.kind, adventure.loot.faces))
    if adventure.fight and adventure.fight.units and question != "stun":
        return with_fighters(game, words, shown)
    return replace(shown, dice=dice(game.roll.faces)) if game.roll else shown


def _challenge(game: Heroes, words: Words, seat: int) -> Encounter:
    card = adventure_of(game).resolving
    face, basic = face_of(game, words, card), game.pack.adventures[card].reward
    notes = reward_notes(words, basic, words("face.basic_reward")) if basic else ()
    stake = Note(words("town.fight.stake"), rule="H-70")
    return Encounter(seat, face.title, face, (*notes, stake), odds=odds_table(game, words))


def _subject(game: Heroes, words: Words, view: View) -> Face | None:
    seat = view.waiting_for[0]
    match view.step:
        case CollectReward(cause=cause) if cause.startswith("building."):
            return building_face(game.pack, words, cause.removeprefix("building."))
        case BuyUnit(card=card):
            return face_of(game, words, card)
    in_hand = game.players[seat].offer or realm_of(game, seat).found if view.decision else []
    name = in_hand[0].face if in_hand else adventure_of(game).resolving
    return face_of(game, words, name) if name else None


def _notes(game: Heroes, words: Words, question: str) -> tuple[Note, ...]:
    if question in ("stun", "paralyse"):
        return (Note(words("town.stun"), rule="H-70"),)
    if question not in ("astrologer", "raise_income"):
        return ()
    when = next_income(game)
    return (Note(words("town.income.next", n=when) if when else words("town.income.over"), rule="H-37"),)
