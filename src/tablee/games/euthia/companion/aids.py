"""The tab of reminders: draws, the scenario's easily forgotten rules, and which death applies."""

from tablee.games.euthia.companion import fellowship
from tablee.games.euthia.companion.draws import draw_compass, draw_site
from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.kit.companion import Block, Button, Remark, Talk, text


def blocks(game: Ledger) -> list[Block]:
    keeper, draws = game.scenario, []
    if keeper.uses_compass:
        draws.append(Button(text("keep.compass"), draw_compass, icon=icon("sign", "compass")))
    if keeper.uses_site_tokens:
        draws.append(Button(text("keep.site"), find_site, icon=icon("sign", "site_token")))
    deaths = [
        Remark(text("keep.death.combat"), "S-28"),
        *keeper.deaths(game),
        Remark(text("keep.death.outside"), "S-29"),
    ]
    reminders = [*keeper.reminders(game), *fellowship.reminders(game)]
    every = [
        Block(text("keep.draws"), draws, icon=icon("sign", "compass")),
        Block(text("keep.reminders"), reminders, icon=icon("sign", "warning")),
        Block(text("keep.deaths"), deaths, icon=icon("reference", "death")),
        Block(text("keep.purification"), _purification(game), icon=icon("sign", "purification"), folded=True),
    ]
    return [block for block in every if block.items]


def find_site(game: Ledger, talk: Talk) -> None:
    draw_site(game, talk)


def cemetery_reminders() -> list[Remark]:
    return [
        Remark(text("keep.cemetery.enter"), "S-2", icon=icon("sign", "cemetery")),
        Remark(text("keep.cemetery.killed"), "S-3", icon=icon("sign", "cemetery")),
    ]


def minion_reminders() -> list[Remark]:
    return [
        Remark(text("keep.minion.rule.reward"), "S-13", icon=icon("enemy", "putrid_butcher")),
        Remark(text("keep.minion.rule.trophy"), "S-14", icon=icon("enemy", "lich_lord")),
    ]


def _purification(game: Ledger) -> list[Remark]:
    if not game.setup.purification:
        return []
    return [
        Remark(text("keep.purification.suspended"), "S-21"),
        Remark(text("keep.purification.pay"), "S-4"),
        Remark(text("keep.purification.monster"), "S-6"),
        Remark(text("keep.purification.tokens"), "S-7"),
        Remark(text(f"keep.purification.refill.{'round' if game.is_fellowship else 'turn'}"), "S-5"),
    ]
