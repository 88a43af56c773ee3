"""What `answers.accepts` knows of spelling, phrases, lists, numbers, measures, times and dates.

The words here are English content, not messages. `multilingual` judges the other languages.
"""
