"""What the game keeps on disk from one launch to the next, and the file of names that it reads."""
