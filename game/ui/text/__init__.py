"""Fonts, styles and typesetting."""
