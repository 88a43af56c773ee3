"""The game's own and the family's mansions, packs and names."""
