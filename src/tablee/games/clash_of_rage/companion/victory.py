"""Who has won, by the counters, and the end of a scenario."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.companion import roles
from tablee.games.clash_of_rage.companion.counters import points
from tablee.games.clash_of_rage.companion.elves import PHOTO
from tablee.games.clash_of_rage.companion.final_battle import is_final, standing
from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger
from tablee.games.clash_of_rage.companion.wording import sign
from tablee.games.clash_of_rage.phases import END_OF_TURN, SECOND_ACTION
from tablee.games.clash_of_rage.scenarios.alchemists import gold_winner
from tablee.games.clash_of_rage.scenarios.burning_rifts import rift_winner
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CorruptClan
from tablee.games.clash_of_rage.scenarios.crystal_lands import crystal_winner
from tablee.games.clash_of_rage.scenarios.final_battle import last_standing
from tablee.games.clash_of_rage.scenarios.warrior_ritual import trophy_winner
from tablee.games.clash_of_rage.state import ELVES
from tablee.kit.companion import Button, Remark, Talk, Text, text

SEEN_ON_THE_MAP = ("prisoner", "factory")
"""Goals for which nothing is counted."""


def time_is_up(game: Ledger) -> bool:
    return game.last_turn is not None and (game.turn, game.phase) >= (game.last_turn, END_OF_TURN)


def _traitor_is_due(game: Ledger) -> bool:
    return game.chapter == CorruptClan.key and time_is_up(game)


def at_the_goal(game: Ledger) -> list[int]:
    """The seats with enough victory points, which count only in the second action."""
    seats = game.seats if game.rules.scoring else ()
    return [seat for seat in seats if points(game, seat) >= game.points_to_win and seat != game.corrupt]


def due(game: Ledger) -> list[int]:
    """Who wins now. Several if a tie is open, the one that we suggest first."""
    winner = None
    match game.rules.ending:
        case "crystals":
            winner = crystal_winner(game.counts("crystals"))
        case "trophies":
            winner = trophy_winner(game.counts("trophies"))
        case "rifts" if game.phase == END_OF_TURN:
            winner = rift_winner(game.order, game.counts("rifts"))
            if winner is not None and not game.has_order:
                return _level_with(game, winner)
        case "last_standing":
            winner = last_standing(standing(game), None if game.elf_seat == NO_ONE else game.elf_seat)
        case "gold" if time_is_up(game):
            return _level_with(game, gold_winner(game.order, game.counts("gold"), game.counts("forge")))
        case _ if game.phase == SECOND_ACTION and game.mover in at_the_goal(game):
            winner = game.mover
    return [] if winner is None else [winner]


def _level_with(game: Ledger, first: int) -> list[int]:
    scores = game.counts(game.rules.ending)
    return [first, *(seat for seat in game.order if seat != first and scores[seat] == scores[first])]


def _last_clan(game: Ledger) -> list[int]:
    """The booklet gives it the win in one sentence, and has it face the Elves in another (C-76)."""
    clans = [side for side in standing(game) if side != ELVES]
    return clans if is_final(game) and len(clans) == 1 else []


def claim(game: Ledger, talk: Talk, seat: int) -> None:
    if game.chapter == CorruptClan.key and roles.shows_corrupt(game, talk, seat):
        game.emit("keep.roles.plays_on", roles.RULE, limit=game.last_turn or 0)
    else:
        _win(game, seat)


def crown_traitor(game: Ledger, talk: Talk) -> None:
    _win(game, roles.unmask(game, talk))


def end_scenario(game: Ledger, talk: Talk, chapter: str) -> None:
    """Unquestioned for those who have not tracked the turns."""
    seat = talk.seat(text("keep.end.who"), rule=game.rules.rule)
    is_counted = game.turn and game.rules.ending not in SEEN_ON_THE_MAP
    if is_counted and game.phase == SECOND_ACTION and seat in at_the_goal(game):
        claim(game, talk, seat)
        return
    if is_counted and seat not in (*due(game), *_last_clan(game)) and not _traitor_is_due(game):
        talk.doubt(text("keep.end.doubt", seat=seat), game.rules.rule)
    if roles.are_dealt(game):
        roles.shows_corrupt(game, talk, seat)
    _win(game, seat)


def _win(game: Ledger, seat: int) -> None:
    game.winner, game.combat = seat, None
    game.emit(outcome(game).key, game.rules.rule, seat=seat)
    game.photos.pop(PHOTO, None)  # It shows the Elves as they began.
    for player in game.players:
        player.kept = ""


def outcome(game: Ledger) -> Text:
    if is_final(game) and game.winner == game.elf_seat:
        return text("tale.elves", seat=game.winner)
    return text(
        "result.campaign" if game.is_campaign and is_final(game) else "result.single", seat=game.winner
    )


def victory_buttons(game: Ledger) -> list[Button]:
    if _traitor_is_due(game):
        return [Button(text("keep.roles.reveal"), crown_traitor, icon=roles.ICON, tone="good")]
    key = "keep.roles.show" if game.chapter == CorruptClan.key else "keep.win"
    return [
        Button(text(key, seat=seat), claim, (seat,), icon=sign("points"), tone="good") for seat in due(game)
    ]


def victory_alerts(game: Ledger) -> Iterator[Remark]:
    rules, winners, crown = game.rules, due(game), sign("points")
    if len(winners) > 1:
        tie = text(f"keep.tie.{rules.ending}", seats=tuple(winners), seat=winners[0])
        yield Remark(tie, rules.rule, ours=rules.ending == "gold")
    elif winners and game.chapter == CorruptClan.key:
        yield Remark(text("keep.roles.must_show", seat=winners[0]), rules.rule, icon=crown, tone="good")
    elif winners:
        yield Remark(text(f"won.{rules.ending}", seat=winners[0]), rules.rule, icon=crown, tone="good")
    elif _traitor_is_due(game):
        yield Remark(text("keep.roles.time_up"), rules.rule, icon=roles.ICON, tone="good")
    elif _last_clan(game):
        yield Remark(text("keep.last_clan", seat=_last_clan(game)[0]), rules.rule, ours=True)
    elif rules.target and max(scores := game.counts(rules.ending)) >= rules.target:
        seats = tuple(seat for seat in game.seats if scores[seat] == max(scores))
        yield Remark(text(f"keep.near.{rules.ending}", seats=seats), rules.rule, icon=sign("warning"))
    else:
        for seat in at_the_goal(game):
            yield Remark(
                text("keep.near.points", seat=seat, n=points(game, seat)), "C-37", icon=sign("warning")
            )
