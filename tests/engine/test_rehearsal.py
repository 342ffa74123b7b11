"""Running rules on a copy of a state."""

from tablee.engine.chance import Chance
from tablee.engine.decisions import Choice
from tablee.engine.events import Journal
from tablee.engine.game import Game
from tablee.engine.rehearsal import rehearse, understudy
from tablee.engine.steps import Step


class Tally(Game):
    marks: list[str]


class Mark(Step):
    def start(self, game):
        return self.ask_team("mark", (2, 1), self.marks, then=self.write)

    def marks(self, game, seat):
        return [Choice(f"first of {seat}"), Choice("second")]

    def write(self, game, choice):
        game.marks.append(choice.id)
        game.emit("marked", "T-1", seat=game.actor, roll=game.chance.below(10**9))


class GiveUp(Step):
    def start(self, game):
        return self.abort(Interrupted)


class Interrupted(Step):
    def start(self, game):
        return self.do(Mark(), GiveUp(), Mark())


def tally(seed=1):
    game = Tally(["old"])
    game.pack, game.scenario, game.chance, game.journal = "pack", "scenario", Chance.seeded(seed), Journal()
    game.emit("earlier", "T-0")
    return game


def test_the_first_seat_asked_gives_the_first_answer_and_only_new_events_are_told():
    copy = understudy(tally())
    [event] = rehearse(copy, Mark())
    assert (event.key, event.args["seat"], copy.marks) == ("marked", 1, ["old", "first of 1"])
    assert (copy.pack, copy.scenario) == ("pack", "scenario")


def test_the_original_keeps_its_state_log_and_chance():
    game = tally()
    rehearse(understudy(game), Mark())
    assert (game.marks, game.journal.length, game.chance.counter) == (["old"], 1, 0)


def test_a_rehearsal_foresees_no_roll():
    assert rehearse(understudy(tally(1)), Mark()) == rehearse(understudy(tally(2)), Mark())


def test_the_step_rehearsed_may_be_aborted():
    assert len(rehearse(understudy(tally()), Interrupted())) == 1
