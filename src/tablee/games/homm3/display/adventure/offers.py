"""The questions that are answered by picking a card."""

from collections.abc import Iterator, Sequence

from tablee.engine.match import View
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.display.adventure.fights import card_forecasts
from tablee.games.homm3.display.adventure.options import verb_label
from tablee.games.homm3.display.adventure.turn import aside_name
from tablee.games.homm3.display.adventure.zones import cards
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.zones import OFFER
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.rules.adventure.search import LOOK, Search
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Action, Card, Face, Note, Zone, card_ids
from tablee.kit.words import Words

_DRAWN = ("draft_adventure", "redraw")
_SEEN = ("search_keep", "search_bury", "keep_morale")
_NAMED = ("search", "swap_adventure", "replay", "statistic", "remove_card", "sell_artifact", "return_morale")
CARD_QUESTIONS = (*_DRAWN, *_SEEN, *_NAMED)
_BUTTONS = {"redraw": "reroll", "morale": "morale", "done": "end", "decline": "pass"}


def offer(game: Heroes, words: Words, view: View) -> Zone:
    assert view.decision
    seat, question = view.decision.seat, view.decision.question
    shown = cards(game, words, OFFER, _names(game, view), seat)
    if isinstance(view.step, Search) and LOOK in view.decision.choices:
        shown = (_blind_search(words, view.step), *shown)
    title = words(f"town.offer.{question}", kind=view.step.kind if isinstance(view.step, Search) else "")
    return Zone(OFFER, title, "offer", icon("sign", "draft"), len(shown), shown, seat)


def offer_actions(game: Heroes, words: Words, view: View) -> Iterator[Action]:
    assert view.decision
    seat, question = view.decision.seat, view.decision.question
    shown = [("", f"{OFFER}/{LOOK.id}"), *card_ids(OFFER, _names(game, view))]
    for choice in picks_of(view.decision):
        label = _label(game, words, question, choice)
        if choice.verb in _BUTTONS:
            yield Action((choice.id,), label, role=choice.role, icon=icon("sign", _BUTTONS[choice.verb]))
            continue
        is_adventure = choice.name in game.pack.adventures
        forecasts = card_forecasts(game, words, seat, choice.name) if is_adventure else ()
        yield from (
            Action((choice.id,), label, (id,), forecasts=forecasts)
            for face, id in shown
            if face == choice.name
        )


def _names(game: Heroes, view: View) -> Sequence[str]:
    assert view.decision
    if view.decision.question in _DRAWN:
        return faces(adventure_of(game).drawn)
    if view.decision.question in _SEEN:
        return faces(game.players[view.decision.seat].offer)
    return [choice.name for choice in picks_of(view.decision) if choice.name]


def _blind_search(words: Words, search: Search) -> Card:
    note = Note(words("town.look.text", n=search.count), rule="H-6")
    title, subtitle = words("town.look", n=search.count), words(f"town.deck.{search.kind}")
    return Card(f"{OFFER}/{LOOK.id}", Face(title, icon("town", "look"), search.kind, subtitle, notes=(note,)))


def _label(game: Heroes, words: Words, question: str, choice: Pick) -> str:
    if choice.verb == "redraw" and choice.name:
        return words("town.do.redraw_with", card=aside_name(game, words, choice))
    if choice.verb == "morale":
        return words(f"town.do.{choice.name}")
    return verb_label(words, question, choice)
