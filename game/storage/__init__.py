"""What the game keeps on disk from one launch to the next, and the names that it reads."""
