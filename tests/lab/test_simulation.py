import tablee
from tablee.lab.simulation import Simulation
from tests.engine.toys import Auction, Toy


def simulation(bots=("random",), players=2, games=8, seed=1, make_bot=tablee.bot):
    return Simulation(Toy(Auction()), players, bots, games, seed, make_bot=make_bot)


def test_the_seed_alone_settles_each_game():
    games = list(simulation().run())
    assert len(set(games)) > 1
    assert list(simulation(games=12).run())[:8] == games
    assert list(simulation(seed=2).run()) != games


def test_each_game_the_bots_move_up_one_seat():
    seats = []

    class Marked:
        def __init__(self, name, seed):
            self.is_marked, self.bot = name == "greedy", tablee.bot("random", seed)

        def choose(self, match, seat):
            if self.is_marked and not match.game.discards:
                seats.append(seat)
            return self.bot.choose(match, seat)

    list(simulation(["random", "greedy", "random"], players=3, games=6, make_bot=Marked).run())
    assert seats == [1, 2, 0, 1, 2, 0]
