"""The turn tracker's chores (C-10 to C-17)."""

from itertools import permutations

from tablee.games.clash_of_rage.companion.notebook import LEFT_ESMERIL, Ledger
from tablee.games.clash_of_rage.companion.victory import victory_buttons
from tablee.games.clash_of_rage.companion.wording import about, labelled, name, sign
from tablee.games.clash_of_rage.phases import ACTION_PHASES, END_OF_TURN, TACTICS
from tablee.games.clash_of_rage.rules.tactics import crystals_from
from tablee.games.clash_of_rage.scenarios.great_epidemic import HEALTHY_CROWD, GreatEpidemic
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ManipulatorMages
from tablee.games.clash_of_rage.scenarios.warrior_ritual import QUOTA, Ritual
from tablee.games.clash_of_rage.state import ELVES
from tablee.kit.companion import Amount, Button, Talk, Text, text


def start(game: Ledger, talk: Talk, chapter: str) -> None:
    gold = (
        talk.printed(text("keep.starting_gold"), 0, 12, game.rules.rule) if game.rules.ending == "gold" else 0
    )
    for seat in game.seats:
        rewards, counts = game.rewards_of(seat), game.tallies[seat].counts
        counts["gold"] = gold + sum(reward.extra_gold for reward in rewards)
        counts["crystals"] = sum(reward.extra_crystals for reward in rewards)
    _begin_turn(game, 1)


def _begin_turn(game: Ledger, turn: int) -> None:
    game.turn, game.phase = turn, TACTICS
    game.emit("keep.turn.last" if turn == game.last_turn else "keep.turn.begins", "C-10", turn=turn)
    if seats := tuple(seat for seat in game.seats if game.tallies[seat].spent_grudges):
        game.emit("keep.grudges.refresh", "C-44", seats=seats)
    if game.chapter == ManipulatorMages.key:
        game.emit("keep.manipulation.rises", ManipulatorMages.rule, n=turn)
    for tally in game.tallies:
        tally.initiative = tally.spent_grudges = 0


def _clans(game: Ledger) -> list[int]:
    return [seat for seat in game.seats if not game.tallies[seat].out]


def reveal_tactics(game: Ledger, talk: Talk, turn: int) -> None:
    amounts = {seat: Amount(name(seat), game.tallies[seat].initiative) for seat in _clans(game)}
    _set_order(game, talk.numbers(text("keep.tactics.ask"), amounts, "C-11"))


def name_order(game: Ledger, talk: Talk, turn: int) -> None:
    """Two taps at most, where the numbers call for a keyboard."""
    first = talk.seat(text("keep.tactics.first"), _clans(game), "C-11")
    orders = list(permutations(seat for seat in _clans(game) if seat != first))
    answers = {
        place: text(f"keep.tactics.then.{len(seats)}", **dict(zip("abc", seats, strict=False)))
        for place, seats in enumerate(orders)
    }
    rest = orders[talk.pick(text("keep.tactics.next"), answers, "C-11")]
    _set_order(game, {seat: rank for rank, seat in enumerate((first, *rest), 1)})


def _set_order(game: Ledger, numbers: dict[int, int]) -> None:
    for seat, number in numbers.items():
        game.tallies[seat].initiative = number
    game.emit("keep.order", "C-11", seats=tuple(seat for seat in game.order if seat in numbers))
    if len(set(numbers.values())) < len(numbers):
        game.emit("keep.order.tied", "C-11")


def advance(game: Ledger, talk: Talk, turn: int, phase: int, mover: int) -> None:
    if victory_buttons(game):
        talk.doubt(text("keep.turn.past_victory"), game.rules.rule)
    game.is_committed = False
    if phase == END_OF_TURN:
        _begin_turn(game, turn + 1)
        return
    if phase == TACTICS:
        _collect_income(game, talk)
    if phase in ACTION_PHASES:
        _end_action(game)
    if waiting := _waiting(game):
        game.mover = waiting[0]
    else:
        game.phase, game.mover = phase + 1, next(iter(game.active), 0)
    game.say(now(game), "C-17" if game.phase in ACTION_PHASES else "C-10")


def skip_to_end(game: Ledger, talk: Talk, turn: int) -> None:
    game.phase = END_OF_TURN
    game.say(now(game), "C-10")


def _waiting(game: Ledger) -> list[int]:
    """Who has yet to act in this phase. Elves that are taken over midway wait for the next (C-78)."""
    sides = [ELVES, *game.order]
    later = sides[sides.index(game.mover) + 1 :] if game.phase in ACTION_PHASES else []
    return [side for side in later if side in game.active]


def _collect_income(game: Ledger, talk: Talk) -> None:
    if game.rules.ending == "gold":
        amounts = {seat: Amount(name(seat), icon=sign("gold")) for seat in game.seats}
        for seat, gold in talk.numbers(text("keep.income.ask"), amounts, "C-13").items():
            game.add(seat, "gold", gold)
            game.emit("keep.income.gold", "C-13", seat=seat, n=gold, total=game.count(seat, "gold"))
    for seat in game.seats if game.rules.ending == "crystals" else ():
        if crystals := crystals_from(
            game.count(seat, "city"), game.count(seat, "forge"), game.pack, game.rules
        ):
            game.add(seat, "crystals", crystals)
            total = game.count(seat, "crystals")
            game.emit("keep.income.crystals", game.rules.rule, seat=seat, n=crystals, total=total)


def _end_action(game: Ledger) -> None:
    seat = game.mover
    if seat == ELVES:
        game.done[LEFT_ESMERIL] = True
        return
    if game.chapter == GreatEpidemic.key:
        game.emit("keep.epidemic.cull", GreatEpidemic.rule, seat=seat, n=HEALTHY_CROWD)
    for rule in game.in_force(seat):
        if gold := rule.forge_gold * game.count(seat, "forge"):
            game.add(seat, "gold", gold)
            game.emit("keep.forge_gold", rule.rule, seat=seat, n=gold)


def impose_ritual(game: Ledger, talk: Talk, seat: int) -> None:
    game.spend(seat, Ritual)
    game.is_committed = True
    game.say(about("keep.ritual.imposed", game.mover, quota=QUOTA), Ritual.rule)


def now(game: Ledger) -> Text:
    if game.phase in ACTION_PHASES:
        return labelled("keep.now.action", game.mover, turn=game.turn, phase=game.phase)
    return text("keep.now", turn=game.turn, phase=game.phase)


def turn_buttons(game: Ledger) -> list[Button]:
    """The likeliest first."""
    label = (
        labelled("keep.action.end", game.mover)
        if game.phase in ACTION_PHASES
        else text(f"keep.after.{game.phase}")
    )
    onward = Button(label, advance, (game.turn, game.phase, game.mover), icon=sign("done"))
    if game.phase == TACTICS and _clans(game) and not game.has_order:
        order, turn = text("keep.tactics"), (game.turn,)
        return [
            Button(order, name_order, turn, icon=sign("order")),
            Button(order, reveal_tactics, turn, short=text("keep.tactics.numbers")),
            onward,
        ]
    return [onward]
