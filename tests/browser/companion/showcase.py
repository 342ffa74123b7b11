"""`tablee`, with a keeper that has one of every item and question in place of those of Heroes III.

It also answers to a name that is not localhost, as on a home network, without leaving this machine.
"""

import runpy
import socket
from dataclasses import replace

from tablee.games import boxes, find_scenario
from tablee.kit import companion as kit
from tablee.kit.scene import Face

SCENARIO, HOME = "homm3/skirmish", "table.test"
PRINTED_RULE = "H-35"
ICON = "crossed-swords"


def say(words):
    return kit.text("companion.value", value=str(words))


def log(game, *things):
    game.emit("companion.value", PRINTED_RULE, value=" / ".join(map(str, things)))


class Notes(kit.Notebook):
    round: int = 1
    health: int = 5
    gold: int = 0
    stance: str = "guard"
    motto: str = ""


def battlefield(button=lambda id: None):
    places = [(f"{'ABCDEFGHI'[y]}{x + 1}", x + y % 2 / 2, y * 0.866) for y in range(9) for x in range(13)]
    rock = {"kind": "blocked", "label": say("Rock")}
    looks = {"E7": rock, "D7": rock, "A1": {"icon": ICON, "seat": 0, "label": say("Pikemen")}}
    spots = [kit.Spot(id, x, y, button=button(id), **looks.get(id, {"text": id})) for id, x, y in places]
    return kit.Diagram(say("Battlefield"), "hex", spots)


def end_round(game, talk, number):
    game.round += 1
    log(game, f"Round {number} is over")


def strike(game, talk):
    armour = talk.printed(say("Armour"))
    log(game, "Blow", talk.number(say("Damage?"), 0, 6, PRINTED_RULE) - armour)


def throw(game, talk):
    log(game, "Sum", sum(talk.dice(say("Two dice"), range(1, 7), 2)))


def survey(game, talk):
    colours = {colour: say(colour) for colour in ("red", "green", "blue")}
    answers = [
        talk.pick(say("Colour?"), colours),
        ",".join(talk.several(say("Colours?"), colours)),
        sum(
            talk.numbers(
                say("Purse?"), {coin: kit.Amount(say(coin), 1) for coin in ("Gold", "Gems")}
            ).values()
        ),
        talk.spot(say("Where?"), battlefield(), ["B2", "I13"]),
        talk.words(say("Name?")),
    ]
    talk.tell(say("Shuffle the deck"))
    log(game, *answers)


def peek(game, talk, seat):
    talk.secret(seat, "You are the traitor")


def mark(game, talk, id):
    log(game, "Marked", id)


class Showcase(kit.Keeper):
    notebook = Notes

    def begin(self, game):
        pass

    def sheet(self, game):
        steps = [kit.Remark(say("Unfold the board"), PRINTED_RULE), kit.Remark(say("Draw lots"), ours=True)]
        figures = [kit.Grid([say("Seat"), say("Cards")], [["1", "7"]]), battlefield()]
        return kit.Sheet([kit.Section(say("The table"), steps, figures)], {})

    def page(self, game, seat):
        stances = {stance: say(stance) for stance in ("guard", "charge")}
        details = [
            kit.Field(say("Health"), game, "health", most=6, rule=PRINTED_RULE),
            kit.Field(say("Stance"), game, "stance", options=stances),
            kit.Field(say("Motto"), game, "motto"),
        ]
        hero = kit.Row(
            say("Knight"),
            icon=ICON,
            seat=0,
            state="now",
            badges=[kit.Badge(say("Health"), str(game.health), ICON)],
            buttons=[kit.Button(say("Strike"), strike, icon=ICON)],
            items=details,
        )
        chores = [kit.Button(say(chore.__name__), chore) for chore in (throw, survey)]
        peeks = [kit.Button(say(f"Role {each + 1}"), peek, (each,)) for each in game.seats]
        items = [
            hero,
            kit.Field(say("Gold"), game, "gold"),
            *chores,
            *peeks,
            kit.Photo(say("Hero board"), "board"),
        ]
        field = [
            battlefield(lambda id: kit.Button(say(id), mark, (id,))),
            kit.Card(lambda _: Face("Haste", ICON, "spell")),
        ]
        return kit.Page(
            f"Round {game.round}",
            [kit.Tab(say("Play"), ICON, [kit.Block(say("Heroes"), items), kit.Block(say("Field"), field)])],
            next=[kit.Button(say(f"End round {game.round}"), end_round, (game.round,))],
            alerts=[kit.Remark(say("Flee"), ours=True)] * (game.health <= 2),
        )


if __name__ == "__main__":
    boxes()["homm3"] = replace(boxes()["homm3"], keepers=(Showcase(find_scenario(SCENARIO)),))
    resolve = socket.getaddrinfo
    socket.getaddrinfo = lambda host, *more, **named: resolve(
        "127.0.0.1" if host == HOME else host, *more, **named
    )
    runpy.run_module("tablee", run_name="__main__")
