"""Steps that handle real cards. The players are told what to do, or say which public card came up."""

from tablee.engine.steps import Ask
from tablee.games.homm3.choices import pick
from tablee.games.homm3.companion.clerk.clerk import Clerk, stand_in
from tablee.games.homm3.companion.naming import named
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.adventure.aside import aside_options
from tablee.games.homm3.rules.adventure.draft import CARDS, DraftAdventures
from tablee.games.homm3.rules.adventure.hero_deck import GainStatistic, RemoveCard, SellArtifact
from tablee.games.homm3.rules.adventure.search import Search
from tablee.games.homm3.rules.deck import Dig, Discard, Redraw
from tablee.games.homm3.rules.morale import (
    GainNegativeMorale,
    GainPositiveMorale,
    has_morale,
    has_positive,
    search_depth,
)
from tablee.games.homm3.rules.recovery import SearchDiscards, StirDeck
from tablee.games.homm3.rules.resources import earn
from tablee.kit.companion import Text, quoted, text
from tablee.kit.piles import kinds, move, move_all, take


def _tell(clerk: Clerk, seat: int, what: Text, rule: str) -> None:
    clerk.say("keep.to_seat", rule, seat=seat, text=quoted(what))


@stand_in(Discard)
def discard(clerk: Clerk, step: Discard) -> tuple[str, ...]:
    if step.count:
        _tell(
            clerk, step.seat, text("keep.cards.discard", n=step.count, cause=quoted(text(step.cause))), "H-9"
        )
    return ()


@stand_in(Redraw)
def redraw(clerk: Clerk, step: Redraw) -> None:
    _tell(clerk, step.seat, text("keep.cards.redraw", n=step.most or 0), "H-9")


@stand_in(Dig)
def dig(clerk: Clerk, step: Dig) -> None:
    if clerk.table.players[step.seat].hero:
        _tell(clerk, step.seat, text("keep.cards.dig", n=step.count), "H-18")


@stand_in(StirDeck)
def stir_deck(clerk: Clerk, step: StirDeck) -> None:
    _tell(
        clerk, step.seat, text("gain.search_deck", n=search_depth(clerk.table, step.seat, step.count)), "H-6"
    )


@stand_in(SearchDiscards)
def search_discards(clerk: Clerk, step: SearchDiscards) -> None:
    if clerk.table.players[step.seat].hero:
        count = search_depth(clerk.table, step.seat, step.count)
        _tell(clerk, step.seat, text("gain.search_discards", n=count), "H-6")


@stand_in(Search)
def search(clerk: Clerk, step: Search) -> None:
    what = text(f"gain.search.{step.kind}", n=search_depth(clerk.table, step.seat, step.count))
    if twist := "scroll" if step.scroll else "may_discard" if step.may_discard else "":
        what = text(f"phrase.{twist}", text=quoted(what))
    _tell(clerk, step.seat, what, "H-6")
    if step.kind != "spell":
        clerk.say("keep.cards.may_set_aside", "H-66")


@stand_in(GainStatistic)
def gain_statistic(clerk: Clerk, step: GainStatistic) -> None:
    _tell(clerk, step.seat, text("keep.cards.statistic"), "H-69")


@stand_in(RemoveCard)
def remove_card(clerk: Clerk, step: RemoveCard) -> None:
    _tell(clerk, step.seat, text("gain.remove_card", n=1), "H-69")


@stand_in(SellArtifact)
def sell_artifact(clerk: Clerk, step: SellArtifact) -> None:
    _tell(clerk, step.seat, text("keep.cards.sell"), "H-39")
    earn(clerk.table, step.seat, Resources(gold=step.gold), "H-39", step.cause)


@stand_in(DraftAdventures)
def draft(clerk: Clerk, step: DraftAdventures) -> None:
    clerk.say("keep.cards.draft", "H-60", seat=step.drafter, other=1 - step.drafter, n=CARDS)
    options = aside_options(clerk.table, step.drafter, lambda effect: effect.movement)
    if cards := tuple(dict.fromkeys(card for card, *_ in options)):
        clerk.say("keep.cards.may_redraw", "H-61", seat=step.drafter, cards=cards)


def morale_card(clerk: Clerk, polarity: str, question: Text, rule: str) -> str:
    """One that is still in its deck."""
    clerk.catch_up()
    cards = kinds(clerk.table.morale_decks[polarity])
    return clerk.talk.pick(
        question, {id: named(clerk.table.pack, "morale", id, text(f"morale.{id}.text")) for id in cards}, rule
    )


@stand_in(GainPositiveMorale)
def gain_positive_morale(clerk: Clerk, step: GainPositiveMorale) -> object:
    table, flow = clerk.table, step.start(clerk.table)
    if isinstance(flow, Ask):
        offer, deck = table.players[step.seat].offer, table.morale_decks["positive"]
        question = text("keep.morale.kept" if len(offer) > 1 else "keep.morale.drawn", seat=step.seat)
        move_all(offer, deck)
        card = morale_card(clerk, "positive", question, "H-53")
        move(deck, card, offer)
        step.picked(table, pick("keep_morale", card))
        return None
    return clerk.follow(step, flow)


@stand_in(GainNegativeMorale)
def gain_negative_morale(clerk: Clerk, step: GainNegativeMorale) -> object:
    table, deck = clerk.table, clerk.table.morale_decks.get("negative")
    if deck and has_morale(table, step.seat) and not has_positive(table, step.seat):
        question = text("keep.morale.drawn_negative", seat=step.seat)
        deck.append(take(deck, morale_card(clerk, "negative", question, "H-54")))
    return clerk.play(step)
