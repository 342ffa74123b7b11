"""The army builder, on a phone."""

from playwright.sync_api import expect

from tests.browser.screen import PHONE


def test_an_army_is_built_refused_mended_remembered_and_played(new_screen):
    screen = new_screen(**PHONE)
    page, builder = screen.page, screen.dialog
    attacker, defender = (page.locator(f"[data-option={side}]") for side in ("attacker", "defender"))

    def pick(control):
        screen.press(builder.locator(f"[data-control='{control}'] > button"))

    def turn_to(name):
        screen.press(builder.get_by_role("navigation").get_by_role("button", name=name))

    def hold(search, card):
        turn_to("Hand")
        builder.get_by_role("searchbox").fill(search)
        page.keyboard.press("Enter")
        pick(f"hand:{card}")

    page.goto("/")
    page.get_by_label("Scenario").select_option(label="Hero against hero")
    screen.press(attacker.get_by_role("radio", name="Build it"))
    pick("hero:sandro")
    hold("rib", "rib_cage")
    screen.press(screen.button("Done"))

    screen.press(defender.get_by_role("radio", name="Build it"))
    hold("rib", "rib_cage")
    expect(builder.get_by_role("alert")).to_contain_text("1 copy of “Rib Cage”")
    assert screen.serious_faults() == []
    screen.press(screen.button("Done"))
    expect(page.locator("[data-refused]")).to_have_count(2)
    expect(page.locator("body")).not_to_contain_text("Rib Cage")

    screen.press(defender.get_by_role("button"))
    screen.press(screen.button("Show"))
    pick("hand:rib_cage")
    expect(builder.get_by_role("alert")).to_have_count(0)

    page.reload()
    page.get_by_label("Scenario").select_option(label="Siege")
    expect(attacker).to_contain_text("Sandro, level 5")
    expect(attacker.locator(".icon path").first).to_be_attached()
    screen.press(screen.button("Play"))
    expect(screen.hand).to_have_text(["Rib Cage"])
