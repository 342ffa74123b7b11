"""Run on sources that have the scenarios of docs/adding-a-scenario.md, with older saves as its input."""

import sys

import tablee
from tablee.games import box_of, find_keeper
from tablee.kit.companion.showing import show_sheet
from tablee.lab.playout import MOST_DECISIONS
from tests.companion.phones import Phone
from tests.conformance import scenes
from tests.conformance.cases import play_on


def try_out(scenario: str) -> None:
    match = tablee.new_match(scenario, players=2, seed=1)
    assert box_of(match.scenario).contents.faults(match.game.pack) == []
    for moves in (20, MOST_DECISIONS):
        scenes.check_scene(play_on(match, 1, moves), 0, "en")
    scenes.check_log(match, 0, "en")
    phone = Phone.at(scenario)
    show_sheet(find_keeper(scenario).sheet(phone.sitting.view(None)), phone.speaker("en"))
    print(scenario, "ends" if match.outcome else "goes on")


def open_older(save: str) -> None:
    match = tablee.load(save)
    lacking = sorted({fault.row for fault in box_of(match.scenario).contents.faults(match.game.pack)})
    print(match.scenario.id, "opens without", lacking)


if __name__ == "__main__":
    for scenario in sys.argv[1:]:
        try_out(scenario)
    for save in sys.stdin:
        open_older(save)
