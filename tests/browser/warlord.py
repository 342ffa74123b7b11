"""Plays Clash of Rage through the page: by the map, the desk and the buttons."""

from playwright.sync_api import Locator

from tablee.engine.match import Match
from tablee.games.clash_of_rage.box import BOX
from tablee.kit.scene import Action, Party
from tests.browser.screen import Screen


class Warlord:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.page = screen, screen.page
        self.clash = self.page.locator(".clash")
        self.preview = self.page.locator(".callout-preview, .prospect:has(h2)")

    def card(self, id: str) -> Locator:
        return self.page.locator(f"[data-card='{id}']")

    def army(self, side: int, at: str) -> Locator:
        return self.page.locator(f"[data-occupant='army/{side}/{at}']")

    def counts(self, side: int, at: str) -> Locator:
        """As written on an army's banner."""
        return self.page.locator(f"[data-piece='army/{side}/{at}'] .squad text")

    def follow(self, match: Match, seat: int, bot) -> None:
        """Makes the bot's next gesture, on a copy of the table's match."""
        names = self.page.locator(".panel h2").all_text_contents()
        actions = BOX.scene(match.view(seat), BOX.words("en", names)).actions
        choice = bot.choose(match, seat)
        action = next((each for each in actions if each.choices[:1] == (choice,)), actions[0])
        if action.party and action.choices:
            match.play(seat, choice)
            asked = match.decision_for(seat)
            choice = bot.choose(match, seat) if asked and asked.question in ("group", "recruits") else ""
        self._perform(action, choice)

    def _perform(self, action: Action, group: str) -> None:
        for pick in action.picks[:-1]:
            self._pick(pick)
        if action.party and group:
            self._count_out(action.party, group)
        if action.picks:
            self._pick(action.picks[-1])
        else:
            worded = self.page.locator("button[data-role]", has_text=action.label)
            worded.or_(self.page.get_by_title(action.label)).first.dispatch_event("click")
        if self.screen.menu.count():
            self.screen.menu.filter(has_text=action.label).first.dispatch_event("click")

    def _pick(self, id: str) -> None:
        # Waiting for each thing to stand still, as a real click does, would triple a campaign's time.
        things = ", ".join(f"[data-{kind}='{id}']" for kind in ("card", "occupant", "cell"))
        self.page.locator(things).dispatch_event("click")

    def _count_out(self, party: Party, group: str) -> None:
        wanted = dict(part.split("=") for part in group.removeprefix("with:").split(","))
        if wanted == {squad.key: str(squad.count) for squad in party.squads}:
            return
        for squad in party.squads:
            stepper = self.page.locator(f".steppers [data-squad={squad.key}]")
            more = int(wanted.get(squad.key, 0)) - int(stepper.locator("output b").text_content())
            for _ in range(abs(more)):
                stepper.locator(".tool-plus" if more > 0 else ".tool-minus").dispatch_event("click")
