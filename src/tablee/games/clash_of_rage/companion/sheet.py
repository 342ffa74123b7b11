"""How to set the real box up."""

from collections.abc import Iterator

from tablee.engine.events import Value
from tablee.games.clash_of_rage.board import RIFT_DISTANCE, RIFTS_EACH
from tablee.games.clash_of_rage.companion.elves import PHOTO, card_name, noted
from tablee.games.clash_of_rage.companion.facts import (
    campaign_facts,
    garrisons,
    removed_scenarios,
    scenario_facts,
    special_pieces,
)
from tablee.games.clash_of_rage.companion.made import map_diagram
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.wording import briefing, effect, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.scenarios.automaton_army import OWNED, AutomatonArmy, Automatons
from tablee.games.clash_of_rage.scenarios.dimensional_portals import Portal
from tablee.games.clash_of_rage.scenarios.final_battle import LEAST_ON_A_BUILDING, FinalBattle
from tablee.games.clash_of_rage.scenarios.fractured_lands import Quake
from tablee.games.clash_of_rage.tables import HUBS
from tablee.kit.companion import Remark, Section, Sheet, text

SET_UP_RULES = {FinalBattle.key: "C-75"}
AFTER_THE_BASTIONS = ("rifts", "free_roles")


def _step(key: str, rule: str, picture: str = "", /, **args: Value) -> Remark:
    return Remark(text(f"keep.setup.{key}", **args), rule, icon=picture)


def campaign_sheet(game: Ledger) -> Sheet:
    steps = [_step("clans", "C-39", sign("reserve"))]
    if removed := removed_scenarios(game):
        steps.append(_step("removed", "C-40", sign("decline"), cards=tuple(removed)))
    steps += [
        _step("deck" if game.length else "no_deck", "C-40", sign("cards"), n=game.length),
        _step("grudge_supply", "C-44", sign("grudges")),
        _step("reveal", "C-40", sign("goal")),
    ]
    return Sheet([Section(text("keep.tab.campaign"), steps)], campaign_facts(game))


def scenario_sheet(game: Ledger) -> Sheet:
    reward = game.rules.reward
    stake = [effect(game, reward)] if reward and game.is_campaign else []
    golden_rule = [] if game.chapter == Chapter.key else [_step("golden_rule", "C-39", sign("special"))]
    sections = [
        Section(
            text("keep.setup.board"),
            list(_board(game)),
            [map_diagram(game)] if game.pack.is_made(game.chapter) else [],
        ),
        Section(text("keep.clans"), list(_clans(game))),
        Section(text("keep.setup.carried"), list(_carried(game))),
        Section(text("keep.setup.read"), [*briefing(game), *golden_rule, *stake]),
    ]
    return Sheet([section for section in sections if section.steps], scenario_facts(game))


def _pieces(game: Ledger, *, is_late: bool) -> Iterator[Remark]:
    rule, picture = SET_UP_RULES.get(game.chapter, game.rules.rule), icon("scenario", game.chapter)
    for piece, count in special_pieces(game).items():
        if (piece in AFTER_THE_BASTIONS) == is_late and piece != "corrupt_roles":
            yield _step(piece, rule, picture, n=count, each=RIFTS_EACH, distance=RIFT_DISTANCE)


def _board(game: Ledger) -> Iterator[Remark]:
    chapter, players = game.chapter, len(game.seats)
    rule = SET_UP_RULES.get(chapter, game.rules.rule)
    if game.pack.is_made(game.chapter):
        yield _step("made_map", "C-1", icon("ground", "city"), n=players)
    elif chapter in HUBS:
        yield _step("map", rule, icon("ground", HUBS[chapter]), n=players, chapter=chapter, hub=HUBS[chapter])
    else:
        yield _step("tiles", "C-1", icon("ground", "city"), n=players)
    if game.rules.has_cracks:
        yield _step("cracks", rule, icon("ground", "crack"))
    is_normal = game.pack.setups[chapter].elves == game.pack.setups[Chapter.key].elves
    for ground, count in garrisons(game).items():
        if count or (ground == "forge" and game.rules.has_bastions):
            key = f"elves.{ground}" if count else "elves.none"
            yield _step(
                key,
                "C-7" if is_normal else rule,
                icon("ground", ground),
                n=count,
                each=count // len(game.pack.elves.units),
            )
    yield from _pieces(game, is_late=False)


def _clans(game: Ledger) -> Iterator[Remark]:
    rules, figures = game.rules, game.pack.figures
    if not game.is_campaign:
        yield _step("clans", "C-5", sign("reserve"))
    if rules.has_bastions:
        yield _step("bastions", "C-3", icon("ground", "bastion"))
    else:
        yield _step("deploy", "C-75", sign("reserve"), n=LEAST_ON_A_BUILDING)
    if game.chapter == AutomatonArmy.key:
        yield _step("barred_sites", "C-86", sign("warning"))
    yield from _pieces(game, is_late=True)
    yield from _starting_goods(game)
    if rules.ending == "gold":
        yield _step("gold_in_view", rules.rule, sign("gold"))
    yield _step("market", "C-9", sign("restock"), n=figures.market)
    if rules.allows_forging:
        yield _step("legendaries", "C-9", sign("forge"))
    else:
        yield _step("no_legendaries", rules.rule, sign("forge"))
    yield _step("hands", "C-9", sign("cards"), n=figures.hand)


def _starting_goods(game: Ledger) -> Iterator[Remark]:
    """Those of the box's own rules, unless the scenario's set-up gives others."""
    setup = game.pack.setups[game.chapter]
    if (units := setup.starting_units) and game.rules.has_bastions:
        yield _step("own_units", "", sign("reserve"), first=units[0], second=units[1], third=units[2])
    if setup.starting_gold is None:
        yield _step("gold", "", sign("gold"))
    else:
        yield _step("own_gold", "", sign("gold"), n=setup.starting_gold)
    if setup.starting_crystals:
        yield _step("own_crystals", "", sign("crystals"), n=setup.starting_crystals)


def _carried(game: Ledger) -> Iterator[Remark]:
    for seat, player in enumerate(game.players):
        if player.grudges:
            yield _step("grudges", "C-44", sign("grudges"), seat=seat, n=player.grudges)
        if player.kept:
            yield _step("kept", "C-41", sign("weapon"), seat=seat, card=player.kept)
        yield from (_reward(game, seat, reward) for reward in game.rewards_of(seat))
    if game.is_campaign and game.played:
        yield _step("elf_photo" if PHOTO in game.photos else "elf_sheet", "C-42", icon("clan", "elves"))
    for kind, slot in noted(game):
        yield Remark(
            card_name(game, kind, slot), "C-42", icon=icon("unit", game.pack.elves.units[kind], game.pack)
        )


def _reward(game: Ledger, seat: int, reward: Reward) -> Remark:
    tokens = {Portal.key: 1, Quake.key: 1, Automatons.key: OWNED}.get(reward.key, reward.tokens)
    gains = {
        "tokens": tokens,
        "gold": reward.extra_gold,
        "crystals": reward.extra_crystals,
        "figures": reward.withheld_figures,
    }
    key, count = max(gains.items(), key=lambda gain: gain[1])
    if not count:
        return effect(game, reward, "keep.setup.reward.card", seat=seat)
    return _step(
        f"reward.{key}", reward.rule, icon("reward", reward.key), seat=seat, reward=reward.key, n=count
    )
