"""The judge of typed answers, behind `answers.accepts`.

All that it knows of a language is in that language's `judge.toml`, which `lexicon.py` reads.
"""
