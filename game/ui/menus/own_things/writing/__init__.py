"""Writing Puzzlers in the game: the list of them, the editor, trying one out, and choosing a photograph."""
