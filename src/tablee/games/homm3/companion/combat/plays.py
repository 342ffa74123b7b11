"""Cards played outside an attack that change a unit's sheet or last (H-10 to H-13)."""

from collections.abc import Iterator
from typing import NamedTuple

from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.clerk.figures import has_beside
from tablee.games.homm3.companion.clerk.props import STAGE, stand
from tablee.games.homm3.companion.combat.order import active_unit
from tablee.games.homm3.companion.naming import about, named, sign
from tablee.games.homm3.display.effect_text import option_text
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.cards.play import PlayCard
from tablee.games.homm3.rules.cards.uses import Play, is_hostile, use_name, use_of
from tablee.games.homm3.rules.damage import Wound
from tablee.games.homm3.rules.immunity import can_affect
from tablee.games.homm3.rules.ongoing import end_ongoing
from tablee.games.homm3.rules.units import army_abilities
from tablee.games.homm3.state import NO_UNIT, SEATS, Heroes, Ongoing, Unit, UnitId
from tablee.kit.companion import Answer, Button, text
from tablee.kit.piles import new_pile

_ON_A_UNIT = (
    *("cast damage", "cast initiative", "cast paralyse", "cast cure", "cast chain", "cast disrupt"),
    *("cast anti_magic", "cast fire_shield", "cast counterstrike", "cast prayer", "cast teleport"),
    *("health", "initiative", "heal", "lift_paralysis", "cloak"),
)
_UNAIMED = (
    *("cast fireball", "cast blast", "cast fire_wall"),
    *("archery", "luck", "fire_mastery", "draw_per_cast"),
)
_DAMAGE, _UNUSUAL = "damage", "unusual"


class Option(NamedTuple):
    play: Play
    number: int


def _options(table: Heroes, seat: int, uses: tuple[str, ...], unit: UnitId = NO_UNIT) -> Iterator[Option]:
    """Any that this hero may own, in the order of the uses."""
    player = table.players[seat]
    for use in uses if player.hero else ():
        for id, card in table.pack.cards.items():
            may_own = not card.hero or (card.hero == player.hero and card.level <= player.level)
            for number, effect in enumerate(card.options if may_own else ()):
                if use_name(effect) == use and use_of(effect):
                    yield Option(Play(seat, id, card, effect, unit), number)


def _options_on(book: Book, unit: Unit, *, is_usual: bool) -> Iterator[Option]:
    """Usually its owner plays the helpful ones, and the enemy the others. The active side's come first."""
    active = active_unit(book.table) or unit
    for seat in sorted(book.seats, key=lambda seat: seat != active.seat):
        for option in _options(book.table, seat, _ON_A_UNIT, unit.id):
            effect, use = option.play.effect, use_of(option.play.effect)
            fits = effect.steps or (use and unit.id in use.aims(book.table, option.play))
            is_as_meant = (seat != unit.seat) == is_hostile(effect)
            if fits and is_as_meant == is_usual and (is_usual or effect.target == "any_unit"):
                yield option


def _answers(table: Heroes, options: dict[str, Option]) -> dict[str, Answer]:
    def answer(option: Option) -> Answer:
        card = option.play.id
        if option.play.card.kind == "spell":
            return named(table.pack, "card", card)
        return named(
            table.pack, "card", card, lambda words: option_text(table.pack, words, card, option.number)
        )

    return {id: answer(option) for id, option in options.items()}


def _by_id(options: Iterator[Option]) -> dict[str, Option]:
    return {f"{each.play.id}:{each.number}" if each.number else each.play.id: each for each in options}


@chore
def play_on(clerk: Clerk, id: UnitId) -> None:
    table, unit = clerk.table, clerk.table.units[id]
    options, unusual = (_by_id(_options_on(clerk.book, unit, is_usual=each)) for each in (True, False))
    answers = _answers(table, options) | {_DAMAGE: Answer(text("keep.card.damage"), sign("damage"))}
    if unusual:
        answers[_UNUSUAL] = Answer(text("keep.card.unusual"), sign("flip"))
    chosen = clerk.talk.pick(about("keep.card.which_on", unit), answers, "H-10")
    if chosen == _DAMAGE:
        damage = clerk.talk.number(text("keep.card.how_much"), 1, rule="H-16")
        clerk.run(Wound(id, max(0, damage), "keep.cause.other"))
    elif chosen == _UNUSUAL:
        chosen = clerk.talk.pick(about("keep.card.which_unusual", unit), _answers(table, unusual), "H-10")
        _play_on(clerk, unit, unusual[chosen])
    else:
        _play_on(clerk, unit, options[chosen])


def _play_on(clerk: Clerk, unit: Unit, option: Option) -> None:
    table, play = clerk.table, option.play
    if not can_affect(table, play.card, play.effect, unit):
        clerk.talk.doubt(about("keep.card.immune", unit, card=play.id), "H-12")
    if play.effect.special in ("damage", "chain") and (friend := has_beside(clerk, unit, "spell_armor_aura")):
        unit.hex = STAGE
        stand(table, friend, STAGE, 1)
    _play(clerk, option)


@chore
def play_card(clerk: Clerk, seat: int) -> None:
    table, options = clerk.table, _by_id(_options(clerk.table, seat, _UNAIMED))
    option = options[clerk.talk.pick(text("keep.card.which"), _answers(table, options), "H-10")]
    _play(clerk, option)
    is_area_spell = option.play.card.kind == "spell" and option.play.effect.timing != "ongoing"
    for side in SEATS if is_area_spell else ():
        for unit, aura in army_abilities(table, side, "spell_armor_aura"):
            clerk.say("keep.card.aura", "H-18", unit=spoken(unit), n=aura.n)


def _play(clerk: Clerk, option: Option) -> None:
    play, player = option.play, clerk.table.players[option.play.seat]
    active = active_unit(clerk.table)
    if play.effect.timing != "instant" and active and active.seat != play.seat:
        clerk.talk.doubt(text("keep.card.untimely", card=play.id, seat=play.seat), "H-10")
    if play.card.kind == "spell" and player.spells_left <= 0:
        clerk.talk.doubt(text("keep.card.no_spell_left", seat=play.seat), "H-12")
        player.spells_left = 1
    if play.effect.expert and player.expert_uses <= 0:
        clerk.talk.doubt(text("keep.card.no_expert_left", seat=play.seat), "H-11")
        player.expert_uses = 1
    player.hand += new_pile("props", [play.id])
    clerk.run(PlayCard(play.seat, play.id, option.number, play.unit))


@chore
def end_card(clerk: Clerk, card: str, seat: int, unit: UnitId) -> None:
    table = clerk.table
    end_ongoing(table, [next(e for e in table.ongoing if (e.card, e.seat, e.unit) == (card, seat, unit))])
    if unit != NO_UNIT:
        # A side that has lost a health bonus may fall (H-17).
        clerk.run(Wound(unit, 0))


def end_button(pack: Pack, effect: Ongoing) -> Button:
    label = text("action.end_card", card=effect.card)
    return Button(
        label, end_card, (effect.card, effect.seat, effect.unit), icon=icon("card", effect.card, pack)
    )
