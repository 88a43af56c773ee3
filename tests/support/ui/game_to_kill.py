"""A real game between computer players, as fast as it can save. It is there to be killed.

`python -m tests.support.ui.game_to_kill` resumes or begins the game in the home folder. It prints after
each action.
"""

from itertools import count

from game.engine.night.state import start_night
from game.engine.roaming.actions import Proceed
from game.engine.roaming.options import Options
from game.engine.seats import Skill
from game.storage.folders import home_folder
from game.table.start import resume_game
from game.ui.launch import launch
from game.ui.system.clock import SetClock
from game.ui.system.window import SMALLEST
from tests.support.engine.houses import seats_of
from tests.support.ui.driver import show_game, show_table


def begin(app):
    app.ui.new_seed = count(1).__next__
    night = start_night(app.ui.bundled.mansion.board, seats_of(*[Skill.NOVICE] * 6), Options(), 0, 1)
    return show_game(app.ui, night)


def act(context):
    context.act(Proceed()) if context.table.bot_to_move is None else context.let_bot_act()


def main():
    app = launch(SetClock(), home_folder(), SMALLEST)
    entries = app.ui.home.saves.entries()
    context = show_table(app.ui, resume_game(app.ui.home, entries[0])) if entries else begin(app)
    context.director.follow = lambda events: None
    while True:
        act(context)
        print("acted", flush=True)


if __name__ == "__main__":
    main()
