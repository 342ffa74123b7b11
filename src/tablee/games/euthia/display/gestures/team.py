"""What a Fellowship decides together, and what its heroes do for each other (E-83 to E-89, S-182)."""

from msgspec.structs import replace

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.belongings.ids import source_ids
from tablee.games.euthia.display.duels import party_forecast
from tablee.games.euthia.display.faces import use_text
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.ids import foe_id, hero_id
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.games.euthia.display.wording import item_name
from tablee.games.euthia.rules.fellowship.partners import Invite
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.uses import ready_use
from tablee.games.euthia.scenarios.void import next_pages
from tablee.kit.picks import Pick
from tablee.kit.scene import Action

VERBS = (
    "next",
    "award",
    "invite",
    "alone",
    "agree",
    "refuse",
    "aim",
    "tend",
    "play_on",
    "close",
    "chapter",
    "reshuffle",
)


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, number = asked.game, choice.number or 0
    match choice.verb:
        case "next" | "award":
            return _at_hero(asked, asked.button(choice, seat=number), number)
        case "invite":
            return _at_hero(asked, _with_odds(asked, choice, "invite", [asked.seat, number]), number)
        case "alone":
            return [_with_odds(asked, choice, "alone", [asked.seat])]
        case "agree" if asked.question == "join":
            return [_with_odds(asked, choice, "agree.join", [game.turn.seat, asked.seat])]
        case "refuse" if asked.question == "join":
            return [_with_odds(asked, choice, "refuse.join", [game.turn.seat])]
        case "agree" | "refuse":
            return [asked.button(choice, key=f"{choice.verb}.consent")]
        case "aim":
            action = asked.button(choice, enemy=game.fight.foes[number].key)
            return on(replace(action, tone="bad"), [foe_id(number)])
        case "tend":
            return _tend(asked, choice)
        case "chapter":
            skips = choice.name != next_pages(game.page)[0]
            ahead = [asked.ahead("skip", "S-196", "warning")] * skips
            key, numeral = "chapter.skip" if skips else "chapter", chapter_numeral(choice.name)
            action = asked.button(choice, *ahead, key=key, numeral=numeral)
            role = "pass" if len(next_pages(game.page)) == 1 else action.role
            return [replace(action, icon=icon("scenario", choice.name), role=role)]
        case "reshuffle":
            return [replace(asked.button(choice, asked.ahead("reshuffle", "S-184")), role="idle")]
        case "close":
            return [asked.button(choice, key="close.chapter" if game.campaign else "close")]
    return [asked.button(choice)]


def _at_hero(asked: Asked, action: Action, seat: int) -> list[Action]:
    """With a button too, since the figure may be out of sight."""
    action = replace(action, icon=icon("hero", asked.game.heroes[seat].name, asked.game.pack), tone="good")
    return [action, *on(action, [hero_id(seat)])]


def _with_odds(asked: Asked, choice: Pick, key: str, party: list[int]) -> Action:
    assert isinstance(asked.step, Invite)
    forecast = party_forecast(asked.game, asked.words, party, is_elite=asked.step.is_elite)
    action = asked.button(choice, key=key, seat=party[-1])
    return asked.wager(action, forecast, "to_win" if asked.seat in party else "without_you")


def _tend(asked: Asked, choice: Pick) -> list[Action]:
    pack, words, hero = asked.game.pack, asked.words, asked.hero
    key, patient = choice.name.split(":")
    use = ready_use(pack, hero, key)
    action = replace(asked.button(choice, seat=int(patient), effect=use_text(pack, words, use)), tone="good")
    sources = source_ids(asked.seat, hero, key, outfit_of(pack, hero).working)
    clicks = on(action, sources, hero_id(int(patient)))
    if asked.question != "heal":
        return clicks
    name = item_name(pack, words, key, hero.name)
    return [*clicks, asked.button(choice, key="tend.named", seat=int(patient), name=name)]
