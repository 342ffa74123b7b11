"""The gestures for every `Pick`: cards on offer, buttons, and things to point at."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.games.kingdom_rush.choices import Build, Move, PassTower
from tablee.games.kingdom_rush.display import ids
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.story_faces import iron_rule
from tablee.games.kingdom_rush.rules.activation import hero_volley
from tablee.games.kingdom_rush.scenarios import CHAPTERS
from tablee.games.kingdom_rush.scenarios.campaign import RULE as CAMPAIGN
from tablee.games.kingdom_rush.state import Kingdom, Orders, Volley
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast, Note, Outlook
from tablee.kit.squares import square_name
from tablee.kit.words import Words


def answers(
    game: Kingdom, words: Words, decision: Decision, picks: list[Pick], outlook: Outlook | None
) -> Iterator[Action]:
    if decision.question == "chapter":
        picks = sorted(picks, key=lambda choice: choice.name != game.difficulty)
    for choice in picks:
        if choice.verb == "ready":
            yield _ready(game, words, decision, choice, outlook)
            continue
        action = _answer(game, words, decision, choice)
        yield action
        if choice.verb == "use":
            yield replace(action, picks=(ids.ability_card(choice.name),))


def _answer(game: Kingdom, words: Words, decision: Decision, choice: Pick) -> Action:
    verb, name, number = choice.verb, choice.name, choice.number or 0
    task = game.players[decision.seat].task

    def action(picture: str, *picks: str, key: str = verb, **args: object) -> Action:
        return Action((choice.id,), words(f"action.{key}", name=name, **args), picks, choice.role, picture)

    match verb:
        case "hero" | "bench" | "ability" | "spell":
            return action(icon("hero" if verb == "bench" else verb, name, game.pack), ids.offer_card(name))
        case "give":
            gift = action(icon("tower", name, game.pack), ids.panel_id(number), seat=number)
            return replace(gift, tone="good")
        case "buy" if len(game.players) == 1:
            price = game.pack.towers[name].price
            return action(icon("tower", name, game.pack), ids.offer_card(name), key="buy.solo", n=price)
        case "buy":
            picks = ids.offer_card(name), ids.panel_id(number)
            gift = action(icon("tower", name, game.pack), *picks, seat=number, n=game.pack.towers[name].price)
            return replace(gift, tone="good", hint=words("hint.receiver"))
        case "cast":
            return action(icon("spell", name, game.pack), ids.spell_card(name))
        case "attack" | "use" if isinstance(task, Orders):
            picture = icon("ability", name, game.pack) if name else icon("sign", verb)
            shots = hero_volley(game, task.hero, name).shots
            return replace(action(picture), cover=ids.reach_cells(game, shots))
        case "rally" | "exhaust":
            return action(icon("ability", name, game.pack), key=f"{verb}_ability")
        case "heal":
            return replace(action(icon("sign", "health"), ids.hero_piece(name)), tone="good")
        case "yield":
            piece, site = ids.tower_pieces(game)[number], square_name(game.towers[number].site)
            return replace(action(icon("tower", name, game.pack), piece, site=site), tone="bad")
        case "clear":
            return action(icon("terrain", name), square_name(game.board.routes[game.wastelands[name]][0]))
        case "cancel":
            return action(icon("sign", "crystals"), n=game.pack.twists[game.twist].cancel_price)
        case "endure" | "suffer":
            return action(icon("twist", game.twist, game.pack))
        case "chapter":
            forecast = Forecast("", notes=tuple(_terms(game, words, name, number)))
            start = action(icon("chapter", CHAPTERS[number - 1].key), ids.offer_card(number), n=number)
            return replace(start, forecasts=(forecast,))
        case "retire":
            return _retire(game, words, choice)
        case "done":
            stage = "volley" if isinstance(task, Volley) else "hero" if task else "buy"
            return action(icon("sign", verb), key=f"done.{stage}")
    return action(icon("sign", verb))


def _ready(game: Kingdom, words: Words, decision: Decision, choice: Pick, outlook: Outlook | None) -> Action:
    """It asks for confirmation only when there is something to regret."""
    notes = [outlook.warning] if outlook and outlook.warning else []
    if any(isinstance(each, Build | PassTower) for each in decision.choices):
        text = words("warning.towers", n=len(game.players[decision.seat].hand))
        notes.append(Note(text, icon=icon("sign", "hand"), rule="K-14"))
    idle = {each.hero for each in decision.choices if isinstance(each, Move)}
    for hero in (game.heroes[id] for id in sorted(idle)):
        if hero.role == "main":
            notes.append(
                Note(
                    words("warning.hero", hero=hero.card),
                    icon=icon("hero", hero.card, game.pack),
                    rule="K-21",
                )
            )
    forecasts = (Forecast(words("warning.title"), notes=tuple(notes)),) if notes else ()
    return Action((choice.id,), words("action.ready"), icon=icon("sign", "ready"), forecasts=forecasts)


def _terms(game: Kingdom, words: Words, difficulty: str, number: int) -> Iterator[Note]:
    """What a difficulty changes in a chapter."""
    terms, key = game.pack.difficulties[difficulty], CHAPTERS[number - 1].key
    parts = [words("terms.hearts", n=terms.hearts)]
    if terms.crystals:
        parts.append(words("terms.crystals", n=terms.crystals))
    if terms.spells and game.pack.setups[key].spell_tier:
        parts.append(words("terms.spells", n=terms.spells))
    if terms.relief:
        parts.append(words("terms.relief"))
    if not terms.regeneration:
        parts.append(words("terms.no_regeneration"))
    yield Note(", ".join(parts), rule="K-46")
    if difficulty == "iron":
        yield Note(iron_rule(game.pack, words, key), rule="K-107")


def _retire(game: Kingdom, words: Words, choice: Pick) -> Action:
    won = len(game.campaign.best) if game.campaign else 0
    key = "complete" if won == len(CHAPTERS) else "retire"
    note = Note(words(f"warning.{key}", n=won, most=len(CHAPTERS)), rule=CAMPAIGN)
    forecast = Forecast(words("warning.campaign"), notes=(note,))
    return Action((choice.id,), words(f"action.{key}"), icon=icon("sign", "retire"), forecasts=(forecast,))
