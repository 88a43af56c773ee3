"""What `answers.accepts` knows of words, slips, numbers and dates."""
