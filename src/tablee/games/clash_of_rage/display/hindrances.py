"""Why an army cannot go wherever its player might expect."""

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.rules.actions import attacked
from tablee.games.clash_of_rage.rules.marching import ESCORTED_POINTS, NO_LEGS, engaged
from tablee.games.clash_of_rage.rules.routes import CRACK_COST
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import AUTOMATON
from tablee.kit.scene import Note
from tablee.kit.words import Words


def units_owed(game: Realm) -> int:
    """To a Ritual's quota."""
    return game.action.quota - engaged(game.sides[game.mover].armies, attacked(game))


def hindrance(game: Realm, words: Words, at: Territory) -> Note | None:
    """Of the active side's army there: the one that weighs the most."""
    orders, rules, is_engaged = game.action, game.rules, at in attacked(game)
    causes = (
        ("spent", "C-20", not any(orders.legs.get(at, NO_LEGS)[:AUTOMATON])),
        ("quota", "C-66", units_owed(game) > 0),
        ("overrun.quota", "C-66", is_engaged and orders.quota),
        ("overrun.prisoner", "C-46", is_engaged and at == game.prisoner),
        ("overrun", "C-21", is_engaged),
        ("prisoner", "C-46", at == game.prisoner),
        ("cracks", rules.rule, rules.has_cracks),
        ("bastions" if rules.has_bastions else "capital", rules.rule, rules.closed(game)),
    )
    for key, rule, holds in causes:
        if holds:
            text = words(f"hindrance.{key}", quota=orders.quota, escorted=ESCORTED_POINTS, crack=CRACK_COST)
            return Note(text, icon=icon("sign", "march"), rule=rule)
    return None
