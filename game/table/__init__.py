"""One game in progress, with no screen. Screens reach the rules only through a table.

`games` lists the games, and `start` opens a `Table` for one. Each game has a module here, named by its key,
and is built from the parts in `roaming` and `sleuthing`. What a game tells in words, with no screen's help,
is in `awards`, `crime_words` and `mystery_words`.
"""
