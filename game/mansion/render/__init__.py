"""Paints a mansion's floors. It needs no display."""
