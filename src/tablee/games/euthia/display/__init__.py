"""Turns a view into a scene, and events into lines. Nothing here sees more than the reader may."""
