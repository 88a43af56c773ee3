"""The judge of every language but English. All that it knows of one is in that language's `judge.toml`."""
