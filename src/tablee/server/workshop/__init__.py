"""Packs in the page: their drafts, their gallery and the forms of their rows."""
