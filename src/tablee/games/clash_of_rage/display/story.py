"""The scenario at hand and, in a campaign, the road so far and who holds what."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.engine.match import View
from tablee.games.clash_of_rage.display.book_faces import measure, reward_face, role_face, scenario_face
from tablee.games.clash_of_rage.display.card_faces import clan_face, equipment_face
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.names import unit_name
from tablee.games.clash_of_rage.rules.victory import TURN_LIMIT
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.state import ELVES, Realm, Verdict
from tablee.games.clash_of_rage.troops import TYPES
from tablee.kit.scene import Episode, Face, Holding, Note, Result, Stat, Story
from tablee.kit.words import Words


def story(view: View, words: Words) -> Story:
    game = Realm.of(view)
    told = view.decision is not None and view.decision.question == "briefing"
    title = words("story.campaign" if game.campaign else "story.single")
    # The story can be opened in front of rivals, so it names a role only at the briefing.
    roles = game.sides[view.seat].role if told and view.seat is not None else []
    secrets = [_role(game, words, card.face) for card in roles]
    past = game.campaign.verdicts[-1:] if game.campaign and told else []
    news = [*(verdict_note(words, verdict) for verdict in past), *secrets]
    return Story(title, tuple(_episodes(game, words, news)), tuple(_holdings(game, words)), told)


def verdict_note(words: Words, verdict: Verdict) -> Note:
    """Who won a scenario of the campaign, how, and what each gains by it."""
    chapter = BOOK.chapters[verdict.chapter]
    assert chapter.reward is not None
    how = words(f"won.{verdict.ending}", seat=verdict.winner)
    text = words("verdict.text", how=how, reward=chapter.reward.key)
    return Note(text, words("verdict", scenario=chapter.key), icon("sign", "points"), "C-43")


def _role(game: Realm, words: Words, role: str) -> Note:
    face = role_face(game, words, role)
    return replace(face.notes[0], title=words("role.yours", role=role), icon=face.icon)


def _episodes(game: Realm, words: Words, news: list[Note]) -> Iterator[Episode]:
    def face(key: str) -> Face:
        return scenario_face(game.pack, words, key, game.points_to_win, in_campaign=game.campaign is not None)

    past = game.campaign.verdicts if game.campaign else list(filter(None, [game.verdict]))
    for verdict in past:
        yield Episode(face(verdict.chapter), "done", verdict.winner, _tale(game, words, verdict))
    if not game.verdict and (game.campaign is None or game.campaign.revealed):
        now = face(game.chapter)
        yield Episode(
            replace(now, notes=(*news, *now.notes)), "now", text=words(f"scenario.{game.chapter}.blurb")
        )
    for card in reversed(game.campaign.deck if game.campaign else []):
        yield Episode(face(card.face) if card.face else None, "next")


def _tale(game: Realm, words: Words, verdict: Verdict) -> str:
    for_elves = verdict == game.verdict and verdict.winner == game.elf_seat
    key = "elves" if for_elves else TURN_LIMIT if verdict.ending == TURN_LIMIT else verdict.chapter
    return words(f"tale.{key}", seat=verdict.winner)


def _holdings(game: Realm, words: Words) -> Iterator[Holding]:
    pack = game.pack
    if game.campaign or any(side.rewards or side.grudges for side in game.sides):
        for seat in game.seats:
            if (side := game.sides[seat]).clan:
                clan = clan_face(pack, words, side.clan)
                stats = (_grudges(words, side.grudges),) if side.grudges else ()
                face = replace(clan, title=words("side.seat", seat=seat), subtitle=clan.title, stats=stats)
                cards = [reward_face(pack, words, key) for key in side.rewards]
                cards += [equipment_face(pack, words, card.face) for card in side.kept if card.face]
                yield Holding(face, seat, tuple(cards))
    if game.campaign:
        gear = tuple(
            replace(equipment_face(pack, words, card.face), subtitle=unit_name(game, words, ELVES, kind))
            for kind in TYPES
            for card in game.sides[ELVES].gear[kind]
        )
        yield Holding(replace(clan_face(pack, words, ""), stats=()), None, gear)


def _grudges(words: Words, count: int) -> Stat:
    return Stat(icon("sign", "grudges"), words("grudge.count", n=count), str(count), rule="C-44")


def result(game: Realm, words: Words, outcome: Outcome) -> Result:
    assert game.verdict is not None
    (seat,), verdict = outcome.winners, game.verdict
    headline = words("result.campaign" if game.campaign else "result.single", seat=seat)
    how = words(f"won.{outcome.ending}", seat=seat)
    text = words("result.text", turn=verdict.turn, how=how, tale=_tale(game, words, verdict))
    return Result(
        headline, text, words("score.campaign" if game.campaign else f"score.{measure(game.rules)}")
    )
