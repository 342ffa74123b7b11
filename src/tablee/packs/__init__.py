"""Packs as their owners have them: in files, and in a library. See docs/packs.md."""

from tablee.packs.edition import Edition, builtin
from tablee.packs.files import Upload
from tablee.packs.library import Library
from tablee.packs.listing import Listing
from tablee.packs.problems import NoSuchPackError, PackError, PackExistsError, Problem
from tablee.packs.reading import edit, read
from tablee.packs.vouching import vouch
from tablee.packs.writing import csv_files, write

__all__ = [
    "Edition",
    "Library",
    "Listing",
    "NoSuchPackError",
    "PackError",
    "PackExistsError",
    "Problem",
    "Upload",
    "builtin",
    "csv_files",
    "edit",
    "read",
    "vouch",
    "write",
]
