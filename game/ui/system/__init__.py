"""The window, the clock, the clipboard and the rest of the computer."""
