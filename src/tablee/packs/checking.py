"""Merges drafts over a pack, and finds all that is wrong with the result."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from tablee.kit.content import SCENARIOS, Look
from tablee.kit.words import Language
from tablee.packs.edition import Edition, merged
from tablee.packs.problems import Findings, PackError, Problem, words_in
from tablee.packs.sheets.assembly import Assembler, UnfinishedError
from tablee.packs.sheets.drafts import Draft, Drafts
from tablee.packs.sheets.schema import sheets_of
from tablee.packs.spelling import Speller


def checked(base: Edition, drafts: Drafts, find_photo: Callable[[str], str], findings: Findings) -> Edition:
    """Raises a PackError with the findings so far, those of each cell, and the faults of meaning."""
    assembler = Assembler(base.contents, findings, _speller(base, drafts), find_photo)
    builtins = {table: base.contents.builtin().rows(table) for table in base.contents.tables}
    unread: list[str] = []

    def merging(edition: Edition, starts: Iterable[tuple[Draft, Any]]) -> Edition:
        rows: dict[str, dict[str, Any]] = defaultdict(dict)
        looks: dict[str, dict[str, Look | None]] = defaultdict(dict)
        for draft, start in starts:
            try:
                looks[draft.sheet.table][draft.id] = assembler.look(draft)
                rows[draft.sheet.table][draft.id] = assembler.row(draft, start)
            except UnfinishedError:
                unread.append(draft.id)
        return replace(edition, pack=merged(edition, rows, looks))

    copies = _pages_of_made_scenarios(base, drafts, assembler)
    own = ((draft, builtins[table].get(id)) for (table, id), draft in drafts.items() if not draft.is_copy)
    edition = merging(base, own)
    if copies:
        rows = {table: builtins[table] | edition.pack.rows(table) for table in builtins}
        edition = merging(edition, ((draft, rows[draft.sheet.table][id]) for draft, id in copies))
    is_read = not findings.problems
    for problem in faults_of(edition, findings.language, drafts, unread):
        findings.add(problem)
    if findings.problems:
        raise PackError(_in_order(findings.problems), findings.language, edition if is_read else None)
    return replace(edition, notes=tuple(findings.notes))


def faults_of(
    edition: Edition, language: Language, drafts: Drafts, unread: Iterable[str] = ()
) -> Iterator[Problem]:
    """Each at its cell, if the drafts have it. Those that follow from an unread row are left out."""
    sheets, unread = sheets_of(edition.game), set(unread)
    try:
        faults = edition.contents.faults(edition.pack)
    except Exception as error:
        # A game's checks lean on one another, and a pack that no one foresaw may trip them.
        yield Problem(words_in(language)("problem.unchecked", cause=f"{type(error).__name__}: {error}"))
        return
    for fault in faults:
        if fault.row in unread or fault.args.get("id") in unread:
            continue
        draft = drafts.get((fault.table, fault.row)) or Draft(sheets[fault.table], fault.row)
        yield Problem(
            edition.contents.explain(edition.pack, language, fault), **draft.place(fault.place, language)
        )


def _pages_of_made_scenarios(base: Edition, drafts: Drafts, assembler: Assembler) -> list[tuple[Draft, str]]:
    """Their rows' drafts, which are added if missing, each with the id of the row that it starts from."""
    # The findings are made again when the scenarios' own rows are merged.
    quiet = replace(assembler, findings=Findings(assembler.findings.language))
    builtin, sheets, copies = base.contents.builtin(), sheets_of(base.game), []
    for id in [id for table, id in drafts if table == SCENARIOS]:
        with suppress(UnfinishedError):
            made = quiet.row(drafts[SCENARIOS, id], None)
            for table, row in base.contents.page(builtin, made.base).items() if made else ():
                if id not in builtin.rows(table) and (
                    (table, id) in drafts or id not in base.pack.rows(table)
                ):
                    draft = drafts.setdefault((table, id), Draft(sheets[table], id))
                    draft.is_copy = True
                    copies.append((draft, row))
    return copies


def _speller(base: Edition, drafts: Drafts) -> Speller:
    contents = base.contents
    ids = [id for table in contents.tables for id in base.pack.rows(table)] + [id for _, id in drafts]
    words = [word for vocabulary in contents.vocabularies.values() for word in vocabulary]
    return Speller([msgspec.json.encode(contents.builtin()).decode(), *ids, *words])


def _in_order(problems: list[Problem]) -> list[Problem]:
    ranks = {sheet: rank for rank, sheet in enumerate(dict.fromkeys(each.sheet for each in problems))}
    return sorted(problems, key=lambda problem: (ranks[problem.sheet], problem.row or 0))
