"""What `answers.accepts` knows of words, slips, numbers and dates.

Its word lists are English content, not messages: another language needs lists of its own.
"""
