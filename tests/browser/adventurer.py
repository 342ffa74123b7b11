"""Plays Euthia through the page, and hunts the Hydra in a way that owes nothing to the bots."""

from playwright.sync_api import Locator

import tablee
from tablee.engine.match import Match
from tablee.games.euthia.box import BOX
from tablee.games.euthia.hexes import around
from tablee.games.euthia.plots import HydraHunt
from tablee.kit.scene import Action
from tests.browser.screen import Screen


class Adventurer:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.page = screen, screen.page
        self.duel = self.page.locator(".duel")
        self.desk = self.page.locator(".hero-desk")
        self.health = self.desk.locator(".life")
        self.combatants = self.duel.locator(".combatant")

    def combatant(self, id: str) -> Locator:
        return self.duel.locator(f"[data-combatant='{id}']")

    def hex(self, place: str) -> Locator:
        return self.page.locator(f"[data-cell='{place}']")

    def item(self, name: str) -> Locator:
        """Its first copy, once it can be picked."""
        return self.page.locator(f"[data-card='{name}/0'][data-glow]")

    def drag(self, thing: Locator, to: Locator) -> None:
        thing.scroll_into_view_if_needed()
        self.screen.carry(thing, to)
        self.page.mouse.up()

    def perform(self, action: Action) -> None:
        # Waiting for each thing to stand still, as a real click does, would triple a game's time.
        for pick in action.picks:
            things = ", ".join(f"[data-{kind}='{pick}']" for kind in ("card", "cell", "die"))
            self.page.locator(things).first.dispatch_event("click")
        if not action.picks:
            self.screen.answers.filter(has_text=action.label).first.dispatch_event("click")
        if self.screen.menu.count():
            self.screen.menu.filter(has_text=action.label).first.dispatch_event("click")


def has_struck(match: Match) -> bool:
    return match.game.story(HydraHunt).damage[0] > 0


def hunting(match: Match) -> Action:
    """Explores until the lair is found, goes to the Hydra and strikes her once, then waits for the end."""
    game = match.game
    actions = BOX.scene(match.view(0), BOX.words("en", ["Player 1"])).actions
    # The first way to a hex is the one that a click takes.
    routes = list({action.picks: action for action in reversed(actions) if action.path}.values())
    if has_struck(match):
        wanted = []
    elif lair := game.figures.get("hydra"):
        wanted = [action for action in actions if action.choices == ("attack_hydra",)]
        wanted += [route for route in routes if route.path[-1] in around(lair)]
    elif not game.story(HydraHunt).first_swamp:
        safe = (route for route in routes if route.tone != "bad")
        wanted = [route for route in safe if not set(around(route.path[-1])) <= game.land.keys()]
    else:
        wanted = []
    buttons = [action for action in actions if not action.picks]
    return (wanted or buttons[::-1] or actions)[0]


def good_hunt() -> Match:
    """A solo game, not yet begun, in which hunting leads to a strike."""
    for seed in range(20):
        match = tablee.new_match("euthia/3", players=1, seed=seed)
        trial = match.clone()
        while not trial.outcome and not has_struck(trial):
            for choice in hunting(trial).choices:
                if trial.outcome or all(each.id != choice for each in trial.decisions[0].choices):
                    break
                trial.play(0, choice)
        if has_struck(trial):
            return match
    raise AssertionError("No hunt reaches the Hydra.")
