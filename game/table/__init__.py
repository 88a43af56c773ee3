"""One game in progress, with no screen. Screens reach the rules only through a table.

`games` lists the games, and `start` opens a `Table` for one. Each game has a module here, named by its key.
"""
