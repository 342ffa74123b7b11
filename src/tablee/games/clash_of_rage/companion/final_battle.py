"""Scenario 15: deployments, eliminations and the switch to the Elves (C-75 to C-79)."""

from tablee.games.clash_of_rage.board import BUILDINGS
from tablee.games.clash_of_rage.companion.notebook import LEFT_ESMERIL, NO_ONE, Ledger
from tablee.games.clash_of_rage.companion.wording import about, anyone, labelled, name, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios.final_battle import LEAST_ON_A_BUILDING, FinalBattle
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.games.clash_of_rage.troops import TYPES
from tablee.kit.companion import Amount, Block, Button, Field, Item, Remark, Row, Talk, text

TAKEOVER_STEPS = ("pack", "sheet", "arm")
ELF_RULES = {"play": "C-78", "move": "C-78", "grow": "C-79", "win": "C-79"}


def is_final(game: Ledger) -> bool:
    return game.chapter == FinalBattle.key


def standing(game: Ledger) -> list[SideId]:
    return [side for side in (ELVES, *game.order) if not game.tallies[side].out]


def deploy(game: Ledger, talk: Talk, seat: int) -> None:
    player = game.players[seat]
    if not player.clan:
        clans = {clan: text(f"clan.{clan}") for clan in game.pack.clans}
        player.clan = talk.pick(text("keep.deploy.clan", seat=seat), clans, "C-39")
    figures = talk.printed(text("keep.deploy.figures", clan=player.clan), 1, 30, "C-5")
    withheld = len(TYPES) * sum(reward.withheld_figures for reward in game.rewards_of(seat))
    units = figures - withheld
    if withheld:
        talk.note(text("keep.deploy.withheld", n=withheld), "C-62")
    amounts = {
        ground: Amount(
            text(f"keep.ground.{ground}"),
            (units + place) // len(BUILDINGS),
            LEAST_ON_A_BUILDING,
            icon=icon("ground", ground),
        )
        for place, ground in enumerate(BUILDINGS)
    }
    spread = talk.numbers(text("keep.deploy.spread", n=units, least=LEAST_ON_A_BUILDING), amounts, "C-75")
    if (total := sum(spread.values())) != units:
        talk.doubt(text("keep.deploy.not_all", total=total, n=units), "C-75")
    game.done[f"deployed {seat}"] = True
    game.emit("keep.deploy.done", "C-75", seat=seat, **spread)


def deployments(game: Ledger) -> Block:
    rows = [
        Row(
            name(seat),
            seat=seat,
            state="done" if f"deployed {seat}" in game.done else "",
            buttons=[
                Button(text("keep.deploy", seat=seat), deploy, (seat,), short=text("keep.deploy.short"))
            ],
        )
        for seat in game.seats
    ]
    return Block(text("keep.deployments"), rows, icon=sign("reserve"))


def eliminate(game: Ledger, talk: Talk, side: SideId) -> None:
    game.tallies[side].out = True
    game.say(about("keep.out", side), "C-79" if side == ELVES else "C-76")
    if game.combat and any(camp.side == side for camp in game.combat.camps):
        game.combat = None
    if side != ELVES and game.elf_seat == NO_ONE:
        game.elf_seat, game.players[side].grudges, game.players[side].kept = side, 0, ""
        game.emit("keep.takeover.now", "C-77", seat=side)


def elimination(side: SideId) -> Button:
    label = labelled("keep.eliminate", side)
    return Button(
        label, eliminate, (side,), icon=sign("losses"), tone="bad", short=text("keep.eliminate.short")
    )


def takeover_guide(game: Ledger) -> Block:
    """It stays open until its steps are ticked, or the Elves have marched."""
    labels = {
        step: text(f"keep.takeover.{step}", seat=game.elf_seat, n=len(TYPES)) for step in TAKEOVER_STEPS
    }
    steps = [Field(label, game.done, step, rule="C-77", missing=False) for step, label in labels.items()]
    rules = [Remark(text(f"keep.takeover.{key}"), rule) for key, rule in ELF_RULES.items()]
    rules.append(Remark(text("keep.takeover.wait"), "C-78", ours=True))
    is_over = LEFT_ESMERIL in game.done or all(step.read() for step in steps)
    return Block(text("keep.takeover"), [*steps, *rules], icon=icon("unit", "vasconis"), folded=is_over)


def final_fields(game: Ledger) -> list[Item]:
    return [
        Field(text("keep.elf_seat"), game, "elf_seat", options=anyone(game), rule="C-77"),
        *(
            Field(labelled("keep.eliminate", side), game.tallies[side], "out", rule="C-76")
            for side in (*game.seats, ELVES)
        ),
    ]
