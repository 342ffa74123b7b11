"""Every pack of a server: the library's, and the drafts in the store. The slow work is done in threads."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from tablee.engine.errors import unknown
from tablee.games import boxes
from tablee.kit.words import Language
from tablee.packs import Edition, Library, Listing, Upload, builtin, read
from tablee.packs.listing import listing_of
from tablee.packs.spelling import tidy
from tablee.server.copies import retried
from tablee.server.problems import RefusedError, handling_packs, pack_problems, refused_pack
from tablee.server.store import Store, drafts
from tablee.server.workshop.bench import Bench
from tablee.server.workshop.drafts import PackDraft, pack_id
from tablee.server.workshop.schema import PackReport, PackSummary


class Workshop:
    def __init__(self, store: Store, library: Library) -> None:
        self.library = library
        self._store = store
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._last: Bench | None = None

    async def summaries(self, language: Language) -> list[PackSummary]:
        """The built-in packs, then the others by name."""
        drafted = {each.id: each for each in await self._store.run(drafts.list_drafts)}
        own = {id: PackSummary(id, each.name, each.game, False, each.size) for id, each in drafted.items()}
        for each in await asyncio.to_thread(self.library.list, language):
            id = pack_id(each.game, each.name)
            own[id] = _summary(each, drafted[id].size if id in drafted else 0)
        return [
            *(PackSummary(game, "", game, True) for game in _games()),
            *sorted(own.values(), key=lambda each: each.name.casefold()),
        ]

    async def bench(self, id: str, language: Language) -> Bench:
        draft, is_installed = await self._find(id, language)
        with handling_packs():
            if is_installed and draft.name:
                base = await asyncio.to_thread(self.library.get, draft.name, language, checked=False)
            else:
                base = replace(builtin(draft.game), name=draft.name, pictures=self.library.pictures)
        # A page asks several things in a row of one draft, which is then checked once.
        last = self._last
        if (
            last
            and (last.base.pack, last.is_installed, last.language) == (base.pack, is_installed, language)
            and repr(last.draft) == repr(draft)
        ):
            return last
        self._last = Bench(base, draft, is_installed, language)
        return self._last

    async def create(self, game: str, name: str, language: Language) -> PackSummary:
        if game not in _games():
            raise RefusedError("bad_setup", str(unknown("game", game, _games())))
        draft = PackDraft(game, tidy(name))
        async with self._turns[draft.id]:
            await self._check_name(draft.name, language)
            await self._store.run(drafts.replace_draft, draft.id, draft)
        return PackSummary(draft.id, draft.name, game, installed=False)

    @retried
    async def change(self, id: str, language: Language, edit: Callable[[Bench], Bench]) -> Bench:
        async with self._turns[id]:
            before = _own(await self.bench(id, language))
            bench = await asyncio.to_thread(edit, before)
            await self._store.run(drafts.edit_draft, id, before.draft, bench.draft)
        self._last = bench
        return bench

    async def install(self, id: str, language: Language) -> PackReport:
        async with self._turns[id]:
            bench = _own(await self.bench(id, language))
            if problems := await asyncio.to_thread(lambda: bench.problems):
                raise refused_pack(problems)
            return await self._install(bench.edition, language, replaces=bench.is_installed)

    async def check_file(self, file: Upload, game: str | None, language: Language) -> PackReport:
        edition = await _read(file, None, game, language)
        return _report(edition, installed=False)

    async def import_file(
        self, file: Upload, name: str | None, game: str | None, language: Language, *, replaces: bool
    ) -> PackReport:
        edition = await _read(file, name, game, language)
        async with self._turns[pack_id(edition.game, edition.name)]:
            if not replaces:
                await self._check_name(edition.name, language)
            return await self._install(edition, language, replaces=replaces)

    async def rename(self, id: str, name: str, language: Language) -> PackSummary:
        async with self._turns[id]:
            bench = _own(await self.bench(id, language))
            draft = PackDraft(bench.draft.game, tidy(name), bench.draft.rows)
            await self._check_name(draft.name, language, but=id)
            if bench.is_installed:
                with handling_packs():
                    await asyncio.to_thread(self.library.rename, bench.draft.name, draft.name, language)
            await self._store.run(drafts.replace_draft, id, draft)
        return replace(bench, draft=draft).summary

    async def discard(self, id: str) -> None:
        async with self._turns[id]:
            draft = _own(await self.bench(id, "en")).draft
            await self._store.run(drafts.replace_draft, id, PackDraft(draft.game, draft.name))

    async def remove(self, id: str) -> None:
        """Works even for a pack that cannot be read."""
        async with self._turns[id]:
            draft, is_installed = await self._find(id, "en")
            if not draft.name:
                raise _built_in()
            if is_installed:
                with handling_packs():
                    await asyncio.to_thread(self.library.remove, draft.name)
            await self._store.run(drafts.replace_draft, id, None)

    async def _find(self, id: str, language: Language) -> tuple[PackDraft, bool]:
        """Its draft, which may be empty, and whether it is installed."""
        if id in _games():
            return PackDraft(id, ""), True
        draft = await self._store.run(drafts.read_draft, id)
        for each in await asyncio.to_thread(self.library.list, language):
            if pack_id(each.game, each.name) == id:
                return PackDraft(each.game, each.name, draft.rows if draft else {}), True
        if draft is None:
            raise RefusedError("no_such_pack", "There is no such pack. GET /api/packs lists them.")
        return draft, False

    async def _check_name(self, name: str, language: Language, but: str = "") -> None:
        with handling_packs():
            self.library.check_name(name, language, is_free=False)
        for each in await self.summaries(language):
            if each.name.casefold() == name.casefold() and each.id != but:
                raise RefusedError(
                    "pack_exists", f"There is already a pack named {name!r}. Choose another name."
                )

    async def _install(self, edition: Edition, language: Language, *, replaces: bool) -> PackReport:
        with handling_packs():
            games = await asyncio.to_thread(self.library.install, edition, language, replace=replaces)
        await self._store.run(drafts.replace_draft, pack_id(edition.game, edition.name), None)
        return _report(edition, installed=True, games=games)


def _games() -> list[str]:
    return [id for id, box in boxes().items() if box.contents.own_tables]


def _own(bench: Bench) -> Bench:
    if not bench.draft.name:
        raise _built_in()
    return bench


def _built_in() -> RefusedError:
    return RefusedError(
        "forbidden", "A built-in pack never changes. Start one of your own with POST /api/packs."
    )


async def _read(file: Upload, name: str | None, game: str | None, language: Language) -> Edition:
    with handling_packs():
        return await asyncio.to_thread(read, file, language, name=name, game=game)


def _summary(listing: Listing, drafted: int = 0, *, installed: bool = True) -> PackSummary:
    name, game = listing.name, listing.game
    counts = (listing.added, listing.changed, listing.removed)
    return PackSummary(pack_id(game, name), name, game, installed, drafted, *counts, listing.fault)


def _report(edition: Edition, *, installed: bool, games: int = 0) -> PackReport:
    return PackReport(_summary(listing_of(edition), installed=installed), pack_problems(edition.notes), games)
