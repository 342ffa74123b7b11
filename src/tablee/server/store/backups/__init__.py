"""Backups: one portable file with every game and pack. See docs/storage.md."""
