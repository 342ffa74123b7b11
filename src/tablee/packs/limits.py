"""What a pack may hold. Each is far above a real box; docs/packs.md lists them."""

MIB = 2**20

MOST_BYTES = 100 * MIB
"""Of a file, and again of all that a zip, a workbook or a folder holds."""
MOST_SHEET_BYTES = 20 * MIB
"""Of all the sheets together, unpacked."""
MOST_FILES = 2000
MOST_SHEETS = 200
MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_CHARACTERS = 2000
"""In a cell."""
MOST_PICTURES = 1000
MOST_NUMBER = 999
"""Either side of zero."""
LONGEST_NAME = 60
"""Of a pack, and of an id."""
