"""The one line that says whose turn it is and what is wanted."""

from tablee.engine.match import View
from tablee.games.homm3.choices import picks_of
from tablee.games.homm3.display.adventure.turn import PURCHASES, first_dwelling
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of, units_of
from tablee.games.homm3.rules.adventure.turn import END_TURN
from tablee.games.homm3.state import Heroes
from tablee.kit.words import Words

_RULES = {
    "H-1": ("loot",),
    "H-6": ("search", "search_keep"),
    "H-7": ("search_bury",),
    "H-18": ("peek", "peek_deck"),
    "H-38": ("raise_income",),
    "H-40": ("hire", "portal", "free_reinforce", "half_reinforce"),
    "H-42": ("trade",),
    "H-53": ("dice", "keep_morale", "repeat_search", "swap_adventure"),
    "H-56": ("make_room", "paralyse", "return_morale"),
    "H-58": ("turn",),
    "H-59": ("astrologer",),
    "H-60": ("draft_adventure",),
    "H-61": ("redraw",),
    "H-66": ("discount",),
    "H-67": ("necromancy", "sell_artifact"),
    "H-69": ("remove_card", "replay", "reward", "statistic"),
    "H-70": ("fight_level", "fight_roll", "fight_units", "stun"),
}
QUESTION_RULES = {question: rule for rule, questions in _RULES.items() for question in questions}


def prompt(game: Heroes, words: Words, view: View) -> tuple[str, str]:
    """The text and its rule."""
    adventure = adventure_of(game)
    if view.decision is None:
        doing = "draft" if adventure.drawn else "start" if adventure.seat is None else "turn"
        return words(f"town.waiting.{doing}", seat=view.waiting_for[0]), ""
    question = key = view.decision.question
    dwelling = first_dwelling(game, view.decision.seat) if question == "turn" else None
    if question == "turn":
        key = f"turn.{_stage(game, view, dwelling)}"
    return words(f"town.ask.{key}", building=dwelling), QUESTION_RULES[question]


def _stage(game: Heroes, view: View, dwelling: str | None) -> str:
    assert view.decision
    adventure, verbs = adventure_of(game), {choice.verb for choice in picks_of(view.decision)}
    if END_TURN.verb not in verbs:
        return "bound"
    if verbs == {END_TURN.verb}:
        return "over"
    if realm_of(game, view.decision.seat).population == "in_use" and verbs & {"recruit", "reinforce"}:
        return "recruiting"
    if adventure.round == adventure.last_round:
        return "last"
    if dwelling:
        return "dwelling"
    if "recruit" in verbs and not units_of(game, view.decision.seat):
        return "first_units"
    if "venture" not in verbs:
        return "town"
    return "card" if verbs.intersection(PURCHASES) else "only_card"
