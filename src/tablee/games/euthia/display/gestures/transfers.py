"""Giving to a team-mate and asking of one, each as one gesture (E-90)."""

from msgspec.structs import replace

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.belongings.ids import card_id, owned_ids, wish_id
from tablee.games.euthia.display.ids import hero_id
from tablee.games.euthia.rules.fellowship.transfers import GOLD, Transfer, transfer_choices
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Amount

VERBS = ("barter", "hand", "ask")


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    if isinstance(asked.step, Transfer):
        return _transfer(asked, choice, int(asked.step.name))
    mate = int(choice.name)
    return [
        replace(action, choices=(choice.id, transfer.id), role="idle")
        for transfer in transfer_choices(asked.game, asked.seat, mate)
        for action in _transfer(asked, transfer, mate)
    ]


def _transfer(asked: Asked, choice: Pick, mate: int) -> list[Action]:
    seat, key = asked.seat, choice.name
    action = asked.button(choice, key=choice.verb + ".gold" * (key == GOLD), seat=mate, n=choice.number)
    if choice.number:
        heading = asked.words(f"do.{choice.verb}.amount", seat=mate)
        action = replace(action, amount=Amount(heading, choice.number))
    if choice.verb == "ask":
        return on(action, [wish_id(mate, key)])
    sources = [card_id(seat, "coin", GOLD)] if key == GOLD else owned_ids(seat, asked.hero, key)
    return on(replace(action, tone="good"), sources, hero_id(mate))
