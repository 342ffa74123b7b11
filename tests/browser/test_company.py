"""Several people at one table, none of whom may learn another's hand."""

import re

from playwright.sync_api import expect

from tablee.games.homm3.box import BOX
from tests.browser.positions import first_move, match_until, offers, set_table
from tests.browser.screen import Screen
from tests.homm3.arena import Arena

PROMPTS = 8


def secrets(match, seat) -> list[str]:
    """The names of cards in the seat's hand that exist nowhere else in the game: a sure sign of a leak."""
    state = match.game
    words = BOX.words("en")
    drafted = [
        card.face for card in state.players[seat].hand if state.pack.cards[card.face].kind == "artifact"
    ]
    return [name for face in drafted for name in (face, words(f"card.{face}"))]


def both_hold_secrets():
    return match_until(
        lambda match, decision: offers(decision, "move:") and all(secrets(match, s) for s in (0, 1))
    )


class Wiretap:
    """Everything that the server sends to a screen, bar the client's own files."""

    def __init__(self, screen: Screen) -> None:
        self._frames: list[str] = []
        self._responses = []
        screen.page.on("response", lambda response: self._responses.append(response))
        screen.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: self._frames.append(f))
        )

    def heard(self) -> str:
        bodies = [
            response.text()
            for response in self._responses
            if response.status != 204 and "/assets/" not in response.url
        ]
        return "\n".join([*bodies, *self._frames])


def test_nothing_sent_to_one_browser_holds_the_others_hand(server, new_screen):
    match = both_hold_secrets()
    table = set_table(server, match)
    screens = [new_screen(viewport={"width": 1000, "height": 640}) for _ in range(3)]
    taps = [Wiretap(screen) for screen in screens]
    for screen, key in zip(screens, [*table.keys, table.spectator_key], strict=True):
        screen.sit(table.id, key)

    movers = set()
    revision = screens[0].revision
    for _ in range(PROMPTS):
        for screen in screens:
            screen.wait_for(revision)
        seat = next(seat for seat in (0, 1) if screens[seat].my_turn.count())
        expect(screens[seat].page).to_have_title(re.compile("Your turn"))
        screens[seat].play()
        movers.add(seat)
        revision = screens[seat].revision

    assert movers == {0, 1}
    heard = [tap.heard() for tap in taps]
    for seat in (0, 1):
        for secret in secrets(match, seat):
            assert [secret in text for text in heard] == [seat == 0, seat == 1, False], secret
    expect(screens[2].hand).to_have_count(0)
    assert [screen.page.get_by_text("Spectating").count() for screen in screens] == [0, 0, 1]


def test_one_screen_hides_each_hand_until_its_owner_takes_over(server, screen):
    match = both_hold_secrets()
    first = match.decisions[0].seat
    mine, theirs = secrets(match, first)[1], secrets(match, 1 - first)[1]
    table, page = set_table(server, match), screen.page.locator("body")
    curtain = screen.page.get_by_role("button", name=re.compile("I am"))

    def shown():
        return [name for name in (mine, theirs) if name in page.text_content()]

    screen.sit(table.id, *table.keys)
    expect(curtain).to_contain_text(f"Player {first + 1}")
    assert shown() == []
    curtain.click()
    screen.my_turn.wait_for()
    assert shown() == [mine]

    while not curtain.count():
        screen.answers.last.click()
        screen.my_turn.or_(curtain).wait_for()
    expect(curtain).to_contain_text(f"Player {2 - first}")
    assert shown() == []
    expect(screen.page.locator(".backdrop .piece").first).to_be_visible()
    expect(screen.page.locator(".log, .prompt, .card, .open-cell")).to_have_count(0)
    assert screen.serious_faults() == []
    screen.page.wait_for_timeout(500)  # At first the curtain ignores keys, lest a double press lift it.
    screen.page.keyboard.press("Space")
    screen.my_turn.wait_for()
    assert shown() == [theirs]


def test_the_screen_is_not_handed_to_someone_who_keeps_their_cards_this_round(server, screen):
    # Both survive, and each holds a card for the strike and for the reply: four prompts in all.
    hands = {"hand": "attack defense", "enemy_hand": "attack defense"}
    arena = Arena("few crusaders E5", "few dendroids E6", **hands, dice=None, staged=False)
    arena.choose("attack")
    table = set_table(server, arena.match)
    curtain = screen.page.get_by_role("button", name=re.compile("I am"))
    screen.sit(table.id, *table.keys)
    curtain.click()
    screen.button("None this round").click()
    curtain.click()
    screen.button("None this round").click()

    expect(screen.prompt).to_contain_text("Your Dendroids: move or attack")
    expect(curtain).to_have_count(0)


def test_a_link_from_the_invitation_seats_a_guest(new_screen):
    host, guest = new_screen(), new_screen()
    host.page.goto("/")
    host.page.get_by_label("Seat B", exact=True).select_option("link")
    host.page.get_by_label("Name for seat B").fill("Ada")
    host.button("Play").click()

    expect(host.dialog.get_by_role("img", name="QR code for Ada")).to_be_visible()
    expect(host.dialog).to_contain_text("make play ARGS=--lan or tablee --lan")
    assert host.serious_faults() == []
    # As on plain http over a local network.
    host.page.evaluate("delete Navigator.prototype.clipboard")
    host.button("Copy").first.click()
    expect(host.page.locator(".toast")).to_have_text("Link copied.")

    guest.page.goto(host.dialog.get_by_role("textbox", name="Ada").input_value())
    expect(guest.page.get_by_role("region", name="Ada")).to_contain_text("you")
    expect(guest.hand).not_to_have_count(0)
    expect(guest.menu_entry("Settings")).to_be_visible()
    expect(guest.button("Invite")).to_have_count(0)


def test_a_wrong_key_is_explained(server, screen):
    screen.sit(set_table(server, first_move()).id, "not-a-key")
    expect(screen.page.get_by_role("alert")).to_contain_text("This link does not open this game")
