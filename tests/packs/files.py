"""Small files as people would make them."""

from io import BytesIO

import pytest
from openpyxl import Workbook
from PIL import Image

from tablee.packs import PackError, Upload, read
from tablee.packs.files import zipped

CLASH = "clash-of-rage"


def csv(text, name="Equipment.csv"):
    return Upload(name, text if isinstance(text, bytes) else text.encode())


def folder(files):
    return Upload("mine.zip", zipped({name: csv(data).data for name, data in files.items()}))


def workbook(sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    book.save(file := BytesIO())
    return Upload("mine.xlsx", file.getvalue())


def photo(colour="red", form="PNG", **more):
    Image.new("RGB", (40, 30), colour).save(file := BytesIO(), form, **more)
    return file.getvalue()


def clash(file, language="en"):
    return read(file, language, game=CLASH)


def problems(file, language="en", game=CLASH):
    with pytest.raises(PackError) as refusal:
        read(file, language, game=game)
    return refusal.value.problems


def problem(file, language="en", game=CLASH):
    (only,) = problems(file, language, game)
    return only
