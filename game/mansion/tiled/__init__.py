"""Reads one Tiled map, however it was saved, as its MapContents."""
