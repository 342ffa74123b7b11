"""The passes that the server plays for a person, in the same revision as the move before them."""

from tablee.engine.match import Match
from tablee.server.records import Answer, Record

# Should a rule loop through card windows, the players are asked rather than the server hanging.
MOST_AUTOMATIC_PASSES = 500


def automatic_pass(record: Record, match: Match) -> Answer | None:
    # A lesson's script has its own, whatever the settings.
    for decision in () if record.lesson else match.decisions:
        seat = record.seats[decision.seat]
        # Team-mates have no hand to give away, and so no setting.
        windows = "playable" if match.cooperative else seat.windows
        if seat.bot or windows == "always":
            continue
        choice = decision.automatic_pass(despite_idle=windows == "relevant")
        if choice:
            return Answer(decision.seat, decision.id, choice.id)
    return None


def play_with_passes(record: Record, match: Match, first: Answer | None) -> tuple[list[Answer], bool]:
    """Gives the answers played, and whether none of them rolled or revealed anything."""
    answers: list[Answer] = []
    reversible = True
    answer = first or automatic_pass(record, match)
    while answer and len(answers) <= MOST_AUTOMATIC_PASSES:
        match.play(answer.seat, answer.choice)
        answers.append(answer)
        reversible &= match.reversible
        answer = automatic_pass(record, match)
    return answers, reversible
