"""All that a key receives of a game, over HTTP and WebSocket, is held against the game's secrets.

It is searched for the seed and for the cards that its holder has never seen. And it is compared with what
the same key gets from a twin table, where every card that it cannot see was dealt again.
"""

import json
import re
from base64 import b64encode, urlsafe_b64encode
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from itertools import cycle
from unittest.mock import patch

import tablee
from tablee.engine.events import Event, Journal
from tablee.engine.saves import seal, unseal
from tablee.engine.secrecy import includes
from tablee.engine.shapes import piles_in
from tablee.games import box_of, find_scenario
from tablee.server.codec import encode
from tests.conformance.cases import play_on
from tests.content.mutations import dressed
from tests.server.harness import PATIENCE, bearer

TWIN_MOVES = 4
# `dressed` writes a card's id into its names and its text, so that one search finds them all.
_CARD = re.compile(r'(?:En \{ |Fr \} |Said of |"(?!En |Fr |Said ))([\w-]++)(?!":)')
_INCIDENTAL = re.compile(r'\d{4}-\d\d-\d\dT[\d:.]+Z|"(id|checksum)":"[0-9a-f]{12,}"')


class LeakError(AssertionError):
    pass


class Spied:
    """A table of people, and a match that follows it move by move and so knows the truth."""

    def __init__(self, http, match):
        self.http, self.match, self.revision = http, match.clone(), 0
        seats = [{"kind": "link", "windows": "always"}] * match.players
        file = seal(unseal(match.save()) | {"table": {"name": "", "seats": seats}})
        made = http.post("/api/tables/import", content=file).raise_for_status().json()
        self.id, self.keys = made["id"], dict(enumerate(each["key"] for each in made["seats"]))
        self.keys[None], self.host_key = made["spectator_key"], made["host_key"]
        pass_as_the_table_does(self.match)

    def ask(self, reader, method, path="", **options):
        at = f"/api/tables/{self.id}{path}"
        return self.http.request(method, at, headers=bearer(self.keys[reader]), **options).text

    def play(self, seat, choice):
        move = {"decision": self.match.decision_for(seat).id, "choice": choice}
        answer = self.ask(seat, "POST", "/moves", json=move)
        self.revision = json.loads(answer)["revision"]
        self.match = after(self.match, seat, choice)
        return answer

    @contextmanager
    def listening(self, site, reader, **watch):
        """Gives a function that reads on to the next state or patch, and gives all the messages."""

        def hear():
            messages = [tab.socket.recv(PATIENCE)]
            while not messages[-1].startswith(('{"type":"state"', '{"type":"patch"')):
                messages.append(tab.socket.recv(PATIENCE))
            return messages

        with site.tab(max_size=None) as tab:
            tab.socket.send(
                json.dumps({"type": "watch", "table": self.id, "key": self.keys[reader], **watch})
            )
            yield hear

    def interview(self, reader, lang):
        """The answer to each request that changes nothing of the game, with those that are refused."""
        decision, params = self.match.decision_for(reader), {"lang": lang}
        others = next((each for each in self.match.decisions if each.seat != reader), None)
        choices = [choice.id for choice in decision.choices] if decision else ["pass"]
        asked = {
            "state": ("GET", "", {}),
            "log": ("GET", "/log", {"before": 10**6}),
            "chat": ("GET", "/chat", {}),
            "recap": ("GET", "/recap", {}),
            "history": ("GET", "/history", {}),
            "history's first step": ("GET", "/history", {"step": 0}),
            "history's middle": ("GET", "/history", {"revision": self.revision // 2}),
            "history by line": ("GET", "/history", {"line": 5}),
            "history before a move": ("GET", "/history", {"before_own_move": True}),
            "forecast": ("GET", "/forecast", {"choices": choices[0]}),
            "another forecast": ("GET", "/forecast", {"choices": choices[-1]}),
            "keys": ("GET", "/keys", {}),
            "export": ("GET", "/export", {}),
        }
        heard = {
            name: self.ask(reader, how, at, params=params | more) for name, (how, at, more) in asked.items()
        }
        for name, id in (
            ("illegal move", decision and decision.id),
            ("another's move", others and others.id),
        ):
            heard[name] = self.ask(reader, "POST", "/moves", json={"decision": id or "", "choice": "no such"})
        link = {"table": self.id, "key": self.keys[reader]}
        return heard | {"lobby": self.http.post("/api/tables/held", json={"links": [link]}).text}

    def report(self, reader):
        """Its redeal is given a fixed seed, so that two can be compared."""
        with patch("tablee.engine.chance.secrets.randbits", return_value=1):
            return self.ask(reader, "POST", "/reports", json={"words": "Look"})

    def delete(self):
        self.http.delete(f"/api/tables/{self.id}").raise_for_status()


def pass_as_the_table_does(match):
    """Team-mates have no setting that would stop it."""
    while match.cooperative and (
        due := [
            (each.seat, way) for each in match.decisions if (way := each.automatic_pass(despite_idle=False))
        ]
    ):
        match.play(due[0][0], due[0][1].id)
    return match


def after(match, seat, choice):
    match = match.clone()
    match.play(seat, choice)
    return pass_as_the_table_does(match)


class Search:
    def __init__(self, match, tally):
        key = match.game.chance.key
        self._seeds = (
            key.hex(),
            b64encode(key).decode()[:20],
            urlsafe_b64encode(key).decode()[:20],
            repr(key)[2:-1],
        )
        self._seen_by, self._tally = Counter(), tally
        self._namesakes, self._logged = defaultdict(set), 0
        self.follow(match)

    def follow(self, match):
        """A card may be seen and shuffled back within one move, which only the log and its trace show."""
        events, self._match = match.game.journal.since(self._logged), match
        self._logged, told = match.game.journal.length, Counter()
        for event in events:
            for word in _CARD.findall(encode(event.args)):
                told[word] |= event.audience
        for card in (card for pile in piles_in(match.game) for card in pile):
            self._seen_by[card.face] |= card.known | (card.traced & told[card.face])

    def for_the_seed(self, reader, what, text):
        self._tally["texts"] += 1
        self._tally["bytes"] += len(text)
        if any(seed in text for seed in self._seeds):
            raise LeakError(f"{what} gives {reader} the seed")

    def for_all(self, reader, what, text):
        self.for_the_seed(reader, what, text)
        hidden = {face for face, audience in self._seen_by.items() if not includes(audience, reader)}
        self._tally["hidden"] = max(self._tally["hidden"], len(hidden))
        named = hidden.intersection(_CARD.findall(text))
        if named - self._namesakes[reader]:
            self._namesakes[reader] |= self._named_whatever_the_deal(reader)
        if leaked := named - self._namesakes[reader]:
            at = text.index(min(leaked))
            raise LeakError(f"{what} gives {reader} the hidden {sorted(leaked)}: {text[at - 80 : at + 80]}")

    def _named_whatever_the_deal(self, reader):
        """A card may share its id with something in plain sight, such as a unit or a hero's ability."""
        box, found = box_of(self._match.scenario), []
        for seed in range(3):
            view = self._match.redeal(reader, seed).view(reader)
            scene = box.scene(view, box.words("en", [""] * self._match.players, view.state.pack))
            found.append(set(_CARD.findall(encode([scene, view.decision]))))
        return set.intersection(*found)


def twin_of(match, reader, seed):
    """With other hidden cards and other dice to come. What others were told in secret is blanked."""
    twin = match.redeal(reader, seed)
    twin.game.journal = Journal(
        event if includes(event.audience, reader) else Event("blank", "", {}, event.audience)
        for event in match.game.journal.since()
    )
    return twin


def compare_with_a_twin(site, http, match, reader, lang, bot, tally):
    """Both tables play on for as long as the reader, by the rules, could not tell them apart."""
    tables = [Spied(http, each) for each in (match, twin_of(match, reader, tally["twins"]))]

    def same(what, texts):
        one, other = (_INCIDENTAL.sub("", text) for text in texts)
        if one != other:
            at = next((n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)
            around = slice(max(at - 100, 0), at + 60)
            raise LeakError(f"{what} tells {reader} the twins apart: {one[around]} / {other[around]}")

    with ExitStack() as stack:
        ears = [stack.enter_context(each.listening(site, reader, lang=lang, patches=True)) for each in tables]
        same("the socket", [hear()[-1] for hear in ears])
        for _ in range(TWIN_MOVES):
            if not (move := _move_for_both([each.match for each in tables], reader, bot)):
                break
            same("a move's answer", [each.play(*move) for each in tables])
            same("the socket", [hear()[-1] for hear in ears])
    true, false = (each.interview(reader, lang) for each in tables)
    for what in true:
        same(what, (true[what], false[what]))
    same("a report", [each.report(reader) for each in tables])
    for each in tables:
        each.delete()
    tally["twins"] += 1


def _move_for_both(matches, reader, bot):
    true, false = matches
    if true.outcome:
        return None
    seat = true.decisions[0].seat
    choice, offered = bot.choose(true, seat), false.decision_for(seat)
    if not offered or all(each.id != choice for each in offered.choices):
        return None
    true, false = (after(each, seat, choice) for each in matches)
    is_alike = true.view(reader) == false.view(reader) and true.log(reader) == false.log(reader)
    return (seat, choice) if is_alike else None


def begin(scenario, players, seed):
    scenario = find_scenario(scenario)
    contents = box_of(scenario).contents
    return tablee.Match.begin(scenario, players, seed, None, dressed(contents, contents.builtin()))


def spy_on(site, http, match, *, skip=0, moves, every, twin_every, hint_every=0):
    """Plays a bot game through the table's routes. Raises a LeakError, or counts what was checked."""
    tally, bot = Counter(), tablee.bot("greedy", 1)
    search, readers = Search(match, tally), [*range(match.players), None]
    # Seat 0 is questioned first, and has the most to ask about when it is to play.
    while skip > 0 or not match.decision_for(0):
        skip -= 1
        search.follow(play_on(match, seed=1, moves=1))
    table, turns = Spied(http, match), cycle((reader, lang) for lang in ("en", "fr") for reader in readers)
    search.follow(table.match)

    def question(reader, lang):
        table.ask(0, "POST", "/chat", json={"id": f"at-{table.revision}", "text": "Hello"})
        for what, text in table.interview(reader, lang).items():
            search.for_all(reader, what, text)
        # It holds a pack and a whole deal, so only a twin can show that its cards are not the true ones.
        search.for_the_seed(reader, "a report", table.report(reader))

    for seat in range(match.players):
        table.ask(seat, "PUT", "/hint-consent")
    with ExitStack() as stack:
        languages = zip(readers, cycle(("en", "fr")), strict=False)
        ears = {r: stack.enter_context(table.listening(site, r, lang=lang)) for r, lang in languages}
        while True:
            for reader, hear in ears.items():
                search.for_all(reader, "the socket", "".join(hear()))
            if table.match.outcome or tally["moves"] == moves:
                break
            decision = table.match.decisions[0]
            if tally["moves"] % every == every // 2:
                question(*next(turns))
            if tally["moves"] % twin_every == twin_every // 2:
                reader = readers[tally["twins"] % len(readers)]
                compare_with_a_twin(site, http, table.match, reader, "fr", tablee.bot("greedy", 2), tally)
            if hint_every and tally["moves"] % hint_every == 0:
                hint = table.ask(decision.seat, "GET", "/hint", params={"decision": decision.id})
                search.for_all(decision.seat, "a hint", json.dumps(json.loads(hint)["choices"]))
                tally["hints"] += 1
            answer = table.play(decision.seat, bot.choose(table.match, decision.seat))
            search.follow(table.match)
            search.for_all(decision.seat, "a move's answer", answer)
            tally["moves"] += 1
    for reader in readers if table.match.outcome else ():
        question(reader, "en")
    table.delete()
    tally["ended"] = bool(table.match.outcome)
    return tally
