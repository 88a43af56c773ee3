"""The screens for the family's own mansions, packs and names, and for what is dropped on the window."""
