"""A step's question, put to the phone."""

from collections.abc import Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import View
from tablee.engine.steps import Question, Step
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk.lines import has_message
from tablee.games.homm3.companion.naming import named, percent, sign, unit_answer
from tablee.games.homm3.display import prompts
from tablee.games.homm3.display.adventure import prompts as town_prompts
from tablee.games.homm3.display.adventure.options import is_button, option_for, verb_label
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.display.reward_text import offer_text, reward_text
from tablee.games.homm3.rules.adventure.fight import fight_of, level_of, levels_of, party_of
from tablee.games.homm3.rules.adventure.odds import parties, strength, win_chance
from tablee.games.homm3.state import Heroes
from tablee.games.homm3.wording import words_in
from tablee.kit.companion import Answer, Talk, Text, quoted, text
from tablee.kit.scene import Option
from tablee.kit.words import Words, capital


def choose(book: Book, talk: Talk, step: Step, question: Question) -> Pick | None:
    """Nobody is asked for the sake of secrecy, nor about what has no bearing."""
    table, seat = book.table, question.seats[0]
    choices: list[Pick] = getattr(step, question.lister)(table, seat)
    decision = Decision("", seat, question.key, tuple(choices))
    if not choices or decision.automatic_pass(despite_idle=True):
        return next((choice for choice in choices if choice.role == "pass"), None)
    if question.key == "fight_units":
        choices.sort(key=lambda choice: -strength(table, party_of(table, choice)))
    return pick_among(book, talk, step, decision, choices)


def pick_among(book: Book, talk: Talk, step: Step, decision: Decision, choices: Sequence[Pick]) -> Pick:
    if len(choices) == 1:
        return choices[0]
    view = View("", {}, decision.seat, book.table, (), decision, step, None)
    key = decision.question
    answers = {choice.id: answer_for(book, view, choice) for choice in choices}
    rule = town_prompts.QUESTION_RULES.get(key) if book.table.is_adventuring else None
    chosen = talk.pick(
        prompt(book, key, decision.seat), answers, rule or prompts.QUESTION_RULES.get(key, "H-18")
    )
    return next(choice for choice in choices if choice.id == chosen)


def prompt(book: Book, question: str, seat: int) -> Text:
    table = book.table
    prefixes = ("keep.ask", "town.ask", "ask") if table.is_adventuring else ("ask",)
    units = {"unit": table.turn.unit} if table.turn else {}
    if table.clash:
        units = {"unit": table.clash.attacker, "target": table.clash.target}
    key = next(filter(has_message, (f"{prefix}.{question}" for prefix in prefixes)))
    ask = Text(key, {name: spoken(table.units[id]) for name, id in units.items()})
    return text("keep.asked_of", seat=seat, text=quoted(ask)) if seat in book.seats else ask


def answer_for(book: Book, view: View, choice: Pick) -> Answer:
    table, name, number = book.table, choice.name, choice.index or 0
    match choice.verb:
        case "unit" if not table.is_adventuring:
            return unit_answer(book, table.units[choice.unit])
        case "return_morale":
            return named(book.pack, "morale", name, text(f"morale.{name}.text"))
        case "level" | "send":
            return _fight_answer(table, choice)
        case _ if table.is_adventuring:
            return _town_answer(table, view, choice)
        case "change_die":
            assert table.roll
            key = "action.set_die" if name == "morale.set_plus" else "action.reroll"
            return Answer(text(key, face=table.roll.faces[number], cause=quoted(text(name))), sign("reroll"))
        case "morale":
            return named(
                book.pack,
                "morale",
                name,
                text(f"action.bonus.{number}" if name == "bonus" else f"morale.{name}.text"),
            )
        case "building":
            assert table.scenario.opening
            offer = table.pack.buildings[name].effects[table.scenario.opening].one_of[number]
            return named(book.pack, "building", name, lambda words: capital(offer_text(words, offer)))
        case "cube":
            return Answer(text("action.cube", stat=name), sign("cube"))
        case "lift" if choice.index is not None:
            return Answer(text("action.end_card", card=name))
    return Answer(text(f"action.{choice.verb}.{name}" if name else f"action.{choice.verb}"))


def _town_answer(table: Heroes, view: View, choice: Pick) -> Answer:
    assert view.decision
    question = view.decision.question
    if is_button(choice):
        return Answer(lambda words: verb_label(words, question, choice), sign("pass"))

    def tile(words: Words) -> Option:
        return option_for(table, words, view, choice)

    # Every language has the same picture.
    picture = tile(words_in("en", table.pack)).icon
    return Answer(lambda words: tile(words).title, picture, detail=lambda words: tile(words).text)


def _fight_answer(table: Heroes, choice: Pick) -> Answer:
    fight = fight_of(table)
    if choice.verb == "send":
        party = party_of(table, choice)
        chance = win_chance(table, fight.seat, party, level_of(table).least)
        label = text("keep.list", items=tuple(quoted(text(f"unit.{unit.card}")) for unit in party))
        return Answer(label, detail=percent(chance))
    level = levels_of(table)[choice.index or 0]
    best = max(win_chance(table, fight.seat, party, level.least) for party in parties(table, fight.seat))
    return Answer(
        text("town.fight.chance", n=level.least, chance=quoted(percent(best))),
        detail=lambda words: capital(reward_text(words, level)),
    )
