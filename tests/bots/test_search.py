"""The search on toy games whose best play is known, then its laws in the real ones."""

from random import Random
from types import SimpleNamespace

import pytest
from msgspec import Struct

import tablee
from tablee.bots.search import SearchBot, tree
from tablee.bots.search.budget import Seconds, Simulations
from tablee.bots.search.tree import best_plan
from tablee.engine.decisions import Choice, Outcome
from tablee.engine.game import Game
from tablee.engine.match import Match
from tablee.engine.scenario import Ruleset, Scenario
from tablee.engine.steps import Step
from tablee.games import box_of, find_scenario
from tablee.kit.strategy import Plan, Strategy
from tablee.server.bots.gestures import suggest
from tests.content.mutations import built, renamed


class Nothing(Struct, frozen=True):
    pass


class Blank(Game):
    pass


class Fork(Step):
    """Seat 0's score: 3 for `safe`; a die, 3.5 on average; or 9, unless the rival finds the answer."""

    def start(self, game):
        return self.ask("fork", 0, self.ways, then=self.go)

    def ways(self, game, seat):
        return [Choice("safe"), Choice("bait"), Choice("die")]

    def go(self, game, choice):
        if choice.id == "bait":
            return self.ask("reply", 1, self.replies, then=self.reply)
        return self.score(3 if choice.id == "safe" else 1 + game.chance.below(6))

    def replies(self, game, seat):
        return [Choice("bite"), Choice("punish")]

    def reply(self, game, choice):
        return self.score(9 if choice.id == "bite" else 0)

    def score(self, points):
        return Outcome((), (points, -points), "")


class Forked(Scenario):
    id, players = "toy/fork", (2,)
    ruleset = Ruleset("toy", __name__, Blank, Nothing, Nothing, most_choices=3)

    def offer_options(self, players):
        return {}

    def begin(self, players, options, *_):
        return Blank(), Fork()


class Ignorant(Strategy):
    """It tries the choices in their order, so all the sense comes from the search."""

    def candidates(self, match, decision):
        return [Plan((choice.id,)) for choice in decision.choices]

    replies = candidates

    def is_horizon(self, match, depth):
        return False

    def evaluate(self, match):
        return match.outcome.scores


def think(seed, budget, strategy=Ignorant):
    match = Match.begin(Forked(), 2, seed, None)
    decision = match.decisions[0]
    return best_plan(strategy(match, decision, False), decision, budget.start(), Random(seed))


def test_it_plays_the_odds_whatever_the_die_will_show_and_expects_the_best_reply():
    assert {think(seed, Simulations(400)).moves for seed in range(6)} == {("die",)}


def test_with_no_time_it_plays_the_likeliest_plan():
    assert think(1, Seconds(1e-9)).moves == ("safe",)


def test_it_spends_its_count_of_simulations_to_within_a_round():
    evaluated = []

    class Counting(Ignorant):
        def evaluate(self, match):
            evaluated.append(match)
            return super().evaluate(match)

    think(1, Simulations(50), Counting)
    assert 50 <= len(evaluated) < 53


@pytest.mark.parametrize(("budget", "expected"), [(None, 20), (Simulations(10), 10)])
def test_the_default_budget_is_the_games_own(budget, expected, monkeypatch):
    evaluated = []

    class Brief(Ignorant):
        simulations = 20

        def evaluate(self, match):
            evaluated.append(match)
            return super().evaluate(match)

    monkeypatch.setattr("tablee.bots.search.box_of", lambda scenario: SimpleNamespace(strategy=Brief))
    SearchBot(1, budget=budget).choose(Match.begin(Forked(), 2, 1, None), 0)
    assert expected <= len(evaluated) < expected + 3


@pytest.mark.parametrize(
    ("name", "budget", "cause"),
    [("search", 0, "1 or more, not 0"), ("search", 1.5, "not 1.5"), ("greedy", 5, "only search does")],
)
def test_a_bad_budget_is_refused(name, budget, cause):
    with pytest.raises(tablee.TableeError, match=cause):
        tablee.bot(name, budget=budget)


GAMES = ("homm3/skirmish", "kingdom-rush/4", "clash-of-rage/standard", "euthia/3")


def positions(scenario, count, every):
    """Some positions of a game between `greedy` bots at which a seat has a real choice."""
    match, bot, asked = tablee.new_match(scenario, 2, seed=5), tablee.bot("greedy", 5), 0
    while match.outcome is None and asked < count * every:
        decision = match.decisions[0]
        if len(decision.choices) > 1 and (asked := asked + 1) % every == 0:
            yield match, decision.seat
        match.play(decision.seat, bot.choose(match, decision.seat))


@pytest.mark.parametrize("scenario", GAMES)
def test_the_bots_that_it_builds_on_choose_alike_after_a_redeal_too(scenario):
    for match, seat in positions(scenario, 3, 4):
        for name in ("easy", "greedy"):
            true, false = (tablee.bot(name, 3).choose(each, seat) for each in (match, match.redeal(seat, 9)))
            assert true == false


@pytest.mark.parametrize("scenario", GAMES)
def test_it_thinks_and_chooses_alike_after_a_redeal_and_leaves_the_match_alone(scenario, monkeypatch):
    """A bot that peeked would often make the same choice, so each simulation's result is compared too."""
    simulate, results = tree._simulate, []

    def noting(strategy, world, branch):
        simulate(strategy, world, branch)
        results.append((branch.plan, branch.total))

    def thought(match, seat):
        start = len(results)
        return tablee.bot("search", 3, budget=6).choose(match, seat), results[start:]

    monkeypatch.setattr(tree, "_simulate", noting)
    for match, seat in positions(scenario, 200, 1):
        before = match.save()
        assert thought(match, seat) == thought(match.redeal(seat, 9), seat)
        assert match.save() == before
        if len(results) >= 36:
            return
    pytest.fail("Too few of these positions were searched.")


@pytest.mark.parametrize(("n", "scenario"), list(enumerate(each.id for each in tablee.scenarios())))
def test_it_plays_legally_in_every_scenario(n, scenario):
    counts = find_scenario(scenario).players
    match = tablee.new_match(scenario, counts[n % len(counts)], seed=n)
    bot = tablee.bot("search", n, budget=2)
    for _ in range(32):
        if match.outcome is None:
            decision = match.decisions[0]
            choice = bot.choose(match, decision.seat)
            assert choice in [each.id for each in decision.choices]
            match.play(decision.seat, choice)


def with_groups(match, seat, choices):
    """The choices with each group that may follow them. A lone figure's group is not asked."""
    after = match.clone()
    for choice in choices:
        after.play(seat, choice)
    groups = [each.id for each in after.decisions[0].choices if each.id.startswith("with:")]
    return [(*choices, group) for group in groups] or [choices]


@pytest.mark.parametrize("scenario", GAMES)
def test_a_hint_is_a_whole_gesture_of_the_scene(scenario):
    for match, seat in positions(scenario, 8, 5):
        box = box_of(match.scenario)
        actions = box.scene(match.view(seat), box.words("en", ["A", "B"])).actions
        line = tuple(suggest(SearchBot(1, budget=Simulations(1)), match, seat))
        plain = [each.choices for each in actions if not each.fitting and not each.party]
        laid = [(*each.choices, place) for each in actions if each.fitting for place in each.fitting.places]
        counted = [
            whole for each in actions if each.party for whole in with_groups(match, seat, each.choices)
        ]
        assert line in plain + laid + counted


def test_a_hint_knows_the_cards_of_the_matchs_own_pack():
    scenario = find_scenario("euthia/3")
    contents = box_of(scenario).contents
    match = Match.begin(scenario.using(built(contents, renamed(contents))), 2, 1, None)
    for _ in range(4):
        decision = match.decisions[0]
        first, *_ = suggest(SearchBot(1, budget=Simulations(1)), match, decision.seat)
        assert first in [choice.id for choice in decision.choices]
        match.play(decision.seat, first)
