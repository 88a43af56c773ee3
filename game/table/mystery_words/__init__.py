"""All that is said of a mystery. `MysteryWords`, in `words.py`, is the way in."""
