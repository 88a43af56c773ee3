"""Every kind of screen, staged at its most crowded: six guests, long names, teams and many spells.

`python -m tests.support.gallery.scenes DIR 1920x1080 [WORD]`
saves a picture of each that has WORD in its name.
"""

import os
import sys
from functools import partial
from math import inf
from pathlib import Path

import pygame

from game.engine.clues import SUSPECTS
from game.engine.inquiry import Question, Searched
from game.engine.notebook import Marking
from game.engine.roaming import actions as do
from game.engine.roaming import events as ev
from game.engine.sleuthing import actions as case_do
from game.engine.spells import Spell
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.events import Discarded, PassedCard
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.storage.folders import home_folder
from game.storage.profiles import LastTable, Profiles
from game.ui.case.turn import Travel
from game.ui.night.turn import NothingToAsk
from game.ui.roaming.chapters import CrypticLesson
from game.ui.roaming.puzzler.bot_answer import BotAnswerScreen
from game.ui.roaming.replay import Replay
from game.ui.roaming.turn import BotTurn
from game.ui.sleuthing.questions import AnswerScreen, BotThinking
from game.ui.staging.cutscene import Cutscene
from tests.support.engine.tables import QUIZ, RIGHT
from tests.support.gallery import awards as gallery_awards
from tests.support.gallery import banter as gallery_banter
from tests.support.gallery import camera as gallery_camera
from tests.support.gallery import chronicle as gallery_chronicle
from tests.support.gallery import controls as gallery_controls
from tests.support.gallery import cutscenes, lively_board, lively_case, midnight, story
from tests.support.gallery import guest_book as gallery_guest_book
from tests.support.gallery import home_made as gallery_home_made
from tests.support.gallery import learning as gallery_learning
from tests.support.gallery import levels as gallery_levels
from tests.support.gallery import own_files as gallery_own
from tests.support.gallery import parlour as gallery_parlour
from tests.support.gallery import sides as gallery_sides
from tests.support.gallery import speech as gallery_speech
from tests.support.gallery import writing as gallery_writing
from tests.support.gallery.crowds import (
    CROWD,
    LONG_MISS,
    after_a_mistake,
    all_miss,
    assisted,
    at,
    bare_tour,
    checking,
    crowded_case,
    crowded_night,
    crowded_tour,
    night_by_bots,
    night_standing_in,
    night_stolen,
    nobody_wins,
    played_out,
    presses,
    questioning,
    sample,
    solved_by_bots,
)
from tests.support.puzzlers.cards import BY_TITLE
from tests.support.ui import odd_houses
from tests.support.ui.driver import open_driver
from tests.support.ui.tables import BOARD, ROOMS, SPELL_SPACE, STAIR_FOOT, Case, Night, Tour, with_bots

ANIMATIONS = (Cutscene, Replay, Travel, AnswerScreen, BotThinking, BotTurn, BotAnswerScreen, NothingToAsk)


def set_up(game, *keys):
    def stage(driver):
        driver.click(game, *["add"] * 4)
        for number, seat in enumerate(CROWD):
            for n, name in enumerate(seat.names):
                driver.click(f"team-{number}" if n else f"name-{number}-0")
                driver.type(name)
        driver.click(*keys)

    return stage


def _all_changed(game):
    options = "ghost", "hints", "doubled", "time_limit", "reader-back", "kinds", "riddle", "done"
    return presses(game, "seat-option-0-back", "options", *options, "done")


def _twins(driver):
    driver.click("tour", "name-0-0")
    driver.type("Captain Tarn")
    driver.click("begin")


def _quit(driver):
    driver.open_tour(crowded_tour()).app.ui.autosaver.wait = lambda: False
    driver.happen(pygame.QUIT)


def _many_saves(*keys):
    def stage(driver):
        for table in (crowded_tour, Case, crowded_case, Tour, Night, crowded_night):
            driver.open(table()).app.ui.leave_game()
        third = driver.ui.home.saves.entries()[2]
        (home_folder() / "saves" / f"{third.id}.save").write_bytes(b"Not a save")
        driver.wait()
        driver.click(*keys)

    return stage


def _regulars(driver):
    table = LastTable(tuple(CROWD), (Marking.MYSELF,) * len(CROWD))
    driver.ui.home.profiles.change(lambda profiles: profiles.after_sitting_down(table))
    for game in ["tour", "case", "night"] * 2:
        driver.ui.home.profiles.change(partial(Profiles.after_winning, winner=CROWD[1], game=game))
    driver.click("tour", "players", "seat-0")


def _first_roll():
    tour = bare_tour()
    tour.state.pending = RollingForFirst(tuple(range(len(CROWD))))
    return tour


def _penalised():
    tour = crowded_tour(doubled=True)
    tour[0].penalty = 3
    return tour


def _tie(driver):
    at(_first_roll)(driver)
    driver.context.presenter.first_rolls.update(dict.fromkeys(range(len(CROWD)), 11))


def _long_try(driver):
    driver.open_tour(crowded_tour(time_limit=120).arrive()).click("hint", "hint", "hint")
    driver.type(LONG_MISS.text)


def _answer(yes, *, told=True):
    def stage(driver):
        case = crowded_case().search()
        card = case.cards_in(ROOMS[4])[1] if yes else case.solution.suspect
        case.do(case_do.LineUp((Question(1, card), Question(2, card))))
        driver.open_case(case).click("notebook", "open", "hide")
        driver.until(lambda: driver.shows(AnswerScreen) and (driver.screen.controls or not told))
        driver.ui.look_back.tick(inf)

    return stage


def _warning(driver):
    """Names as many crossed-off cards as it can."""
    driver.open_case(case := questioning()).click("notebook", "open", "accuse")
    seen = [card for room in (ROOMS[0], ROOMS[1], ROOMS[4]) for card in case.cards_in(room)]
    driver.click(*driver.cards("card", *case.mistake.cards, *seen), "accuse")


def _whom(driver):
    driver.open_case(questioning(0)).click(
        "notebook", "open", "hide", "ask", *driver.cards("card", SUSPECTS[2])
    )


def _asked_and_answered(driver):
    case = Case(2, first=1).visit(ROOMS[0]).search(ROOMS[1])
    case.ask(1, card := case.cards_in(ROOMS[0])[0])
    driver.open_case(case).click("notebook", "open", *driver.cards("ask", card))


def _on_paper():
    return Case(CROWD, 0, [Marking.PAPER] * 6).visit(*ROOMS[:6]).search(ROOMS[6])


def _turn_call(driver):
    driver.open(crowded_tour().arrive().do(do.Pass())).wait(0.4)


def _travel(driver):
    driver.open_case(crowded_case()).click(f"room-{ROOMS[-1]}")
    driver.wait(1.1)


def skipping(driver):
    """It is held at its first frame."""
    driver.open(Night(with_bots(0, 1, 2))).context.table.play_unwatched = lambda actions: None
    driver.context.skip_to_the_end()


SHARED = {
    "title": presses(),
    "how-to-play-tour": presses("how-to-play"),
    "how-to-play-case": presses("how-to-play", "next"),
    "how-to-play-night": presses("how-to-play", "next", "next"),
    "settings": presses("settings"),
    **{f"rules-{game}": presses(game, "rules") for game in ("tour", "case", "night")},
    "languages": presses("language"),
    "languages-in-play": at(crowded_tour, "menu", "language"),
    "twins": _twins,
    "pause": at(crowded_tour, "menu"),
    "title-continue": _many_saves(),
    "saved-games": _many_saves("saved-games"),
    "saved-games-none": presses("saved-games"),
    "saved-games-delete": _many_saves("saved-games", "delete-0"),
    "players": _regulars,
    "quit": _quit,
}
TOUR = {
    "setup": set_up("tour"),
    "setup-two-with-reader": presses("tour", "options", "reader", "done"),
    "setup-options": presses("tour", "options", "reader"),
    "setup-all-changed": _all_changed("tour"),
    "house-rules": presses("tour", "options", "each-rule"),
    "kinds": presses("tour", "options", "kinds"),
    "cryptic-lesson": lambda driver: driver.ui.screens.push(CrypticLesson(driver.ui)),
    "puzzler-figure": at(lambda: crowded_tour().arrive(sample(GENERATORS[0])), "hint", "hint"),
    "puzzler-hands-on": at(lambda: crowded_tour(time_limit=120).arrive(sample(TOYS[0])), "hint"),
    "first-roll": at(_first_roll),
    "tie": _tie,
    "roll": at(_penalised),
    "roll-two-guests": at(lambda: Tour(CROWD[:2])),
    "roll-ghost": at(lambda: Tour(CROWD[:3]).make_ghost(0)),
    "move": at(lambda: crowded_tour(doubled=True).roll(7)),
    "move-ghost": at(lambda: crowded_tour().make_ghost(0).roll(11, start=STAIR_FOOT)),
    "guest-sheet": at(crowded_tour, "standing-2"),
    "guest-sheet-team": at(lambda: crowded_tour().make_ghost(3), "standing-3"),
    "tag": at(lambda: crowded_tour().corner(1, 3, 4, 5)),
    "tag-all": at(lambda: bare_tour().corner(1, 2, 3, 4, 5)),
    "spell": at(lambda: bare_tour().draw(Spell.ALLIANCE)),
    "spell-idle": at(lambda: bare_tour().draw(Spell.FREE_GHOST)),
    "aim-guest": at(lambda: crowded_tour().draw(Spell.SEND_TO_ROOM)),
    "aim-room": at(lambda: crowded_tour().draw(Spell.SEND_TO_ROOM), "guest-1"),
    "ward": at(lambda: crowded_tour().draw(Spell.SEND_TO_ROOM).do(do.Aim(2, ROOMS[4]))),
    "turn-call": _turn_call,
    "puzzler": at(lambda: crowded_tour(time_limit=120).arrive()),
    "puzzler-hints": _long_try,
    "puzzler-illustrated": at(lambda: crowded_tour().arrive(BY_TITLE["The Camel’s Trick"])),
    "puzzler-choices": at(lambda: crowded_tour().arrive(QUIZ), "choice-0", "answer"),
    "puzzler-steal": at(lambda: crowded_tour().arrive().do(*[LONG_MISS] * 4), "pass"),
    "puzzler-last": at(lambda: crowded_tour().last_puzzler()),
    "puzzler-judged": at(lambda: crowded_tour(reader=True).arrive(), "open", "hide"),
    "puzzler-judged-steal": at(lambda: crowded_tour(reader=True).arrive(), "open", "hide", "pass"),
    "reader-curtain": at(lambda: crowded_tour(reader=True).arrive()),
    "reader-card": at(lambda: crowded_tour(reader=True).arrive(), "open"),
    "pick-ally": at(lambda: crowded_tour().arrive(), "invite"),
    "alliance": at(lambda: crowded_tour().arrive().do(do.Invite(1))),
    "who-blurted": at(lambda: crowded_tour().arrive(), "blurt"),
    "forfeit": at(lambda: crowded_tour().arrive().do(do.Blurt(0))),
    "reveal-six-tries": at(lambda: all_miss(crowded_tour().arrive())),
    "reveal-allies": at(lambda: crowded_tour().arrive().do(do.Invite(1), do.Agree(), RIGHT)),
    "ending": at(lambda: crowded_tour().last_puzzler().do(RIGHT, do.Proceed())),
    "setup-bots": presses("tour", "add", "add", "player-1", "player-2-back"),
    "bot-spell": at(lambda: Tour(with_bots(0, 2, people=CROWD)).draw(Spell.ALLIANCE)),
    "bot-puzzler": at(lambda: Tour(with_bots(0, people=CROWD)).give(2, Spell.STEAL_EARLY).arrive(QUIZ)),
    "review": at(lambda: played_out(Tour(with_bots(*range(6), people=CROWD))), "awards", "review"),
    "beat-die": at(crowded_tour, "roll", beat=ev.Rolled),
    "beat-walk": at(lambda: crowded_tour().roll(9), "go", beat=ev.Walked),
    "beat-spell": at(lambda: bare_tour().stack(Spell.JUMP), f"end-{SPELL_SPACE}", beat=ev.DrewSpell),
    "beat-used-spell": at(lambda: crowded_tour().roll(7), "leap", beat=ev.UsedSpell),
    "beat-sent": at(lambda: bare_tour().draw(Spell.JUMP), "obey", beat=ev.Sent),
    "beat-discard": at(lambda: bare_tour().draw(Spell.DISCARD), "obey", beat=Discarded),
    "beat-pass-card": at(lambda: bare_tour().draw(Spell.GIVE), "guest-1", beat=PassedCard),
    "beat-ghost": at(lambda: bare_tour().corner(1, 2), "guest-1", beat=ev.BecameGhost),
    "beat-sit-out": at(lambda: bare_tour().draw(Spell.SIT_OUT), "obey", beat=ev.LostTurn),
}
CASE = {
    "setup": set_up("case", "youngest"),
    "note-pad": presses("case", "note-pad"),
    "room-first": at(lambda: Case(CROWD)),
    "room": at(crowded_case),
    "room-after-wrong": at(after_a_mistake),
    "travel": _travel,
    "look": at(questioning),
    "curtain": at(crowded_case, "notebook-1"),
    "notebook": at(crowded_case, "notebook-1", "open"),
    "desk": at(lambda: questioning(0), "notebook", "open"),
    "desk-full": at(questioning, "notebook", "open"),
    "desk-myself": at(lambda: Case(CROWD, 0, [Marking.MYSELF] * 6).search(), "notebook", "open"),
    "paper-cards": at(_on_paper, "notebook", "open"),
    "paper-look-back": at(_on_paper, "notebook", "open", "hide"),
    "paper-accusation": at(_on_paper, "notebook", "open", "hide", "accuse"),
    "desk-alone": at(lambda: Case(with_bots(1, 2)).visit(*ROOMS[:3]).search(ROOMS[3]), "notebook"),
    "private-picker": at(lambda: questioning(0), "notebook", "open", "line-up"),
    "accusation-picker": at(questioning, "notebook", "open", "accuse"),
    "accusation-warning": _warning,
    "questions": at(questioning, "notebook", "open", "hide"),
    "public-picker": at(lambda: questioning(0), "notebook", "open", "hide", "ask"),
    "whom": _whom,
    "asked-and-answered": _asked_and_answered,
    "answer-untold": _answer(yes=True, told=False),
    "answer-yes": _answer(yes=True),
    "answer-no": _answer(yes=False),
    "log": at(after_a_mistake, "log"),
    "accusation": at(lambda: checking("mistake")),
    "file-wrong": at(lambda: checking("mistake"), "open-file", "open"),
    "wrong": at(lambda: checking("mistake"), "open-file", "open", "announce"),
    "ending": at(lambda: checking("solution"), "open-file", "to-the-end"),
    "bot-turn": at(lambda: Case(with_bots(0, 2, people=CROWD))),
    "desk-assistant": at(assisted, "notebook", "open"),
    "assistant-first-step": at(assisted, "notebook", "open", "assistant"),
    "assistant-last-step": at(assisted, "notebook", "open", "assistant", "next-step", "next-step"),
    "assistant-question": at(lambda: questioning(0), "notebook", "open", "assistant"),
    "assistant-room": at(crowded_case, "notebook-0", "open", "assistant"),
    "review": at(solved_by_bots, "to-the-end", "awards", "review"),
    "review-cards": at(solved_by_bots, "to-the-end", "awards", "review", "turn-page"),
    "ending-nobody": at(nobody_wins, "to-the-end"),
}
NIGHT = {
    "setup": set_up("night", "youngest", "player-2"),
    "setup-all-changed": _all_changed("night"),
    "house-rules": presses("night", "options", "each-rule"),
    "roll-first": at(lambda: Night(3)),
    "nothing-to-ask": at(lambda: Night(3).walk()),
    "roll": at(crowded_night),
    "roll-four-guests": at(lambda: Night(CROWD[:4]).solve(ROOMS[0]).end_turn().idle(3)),
    "roll-after-wrong": at(lambda: (night := crowded_night()).accuse(night.mistake)),
    "move": at(lambda: crowded_night(doubled=True).roll(7)),
    "move-to-accuse": at(lambda: Night(3).roll(11), "head-for"),
    "leap": at(lambda: crowded_night().roll(7), "leap"),
    "guest-sheet": at(crowded_night, "standing-2"),
    "stay-free-search": at(lambda: night_standing_in(ROOMS[6], missed=True)),
    "stay-puzzler": at(lambda: night_standing_in(ROOMS[6])),
    "stay-little-room": at(lambda: night_standing_in(BOARD.little_room)),
    "puzzler": at(lambda: crowded_night(time_limit=120).arrive(ROOMS[6])),
    "alliance": at(lambda: crowded_night().arrive(ROOMS[6]).do(do.Invite(1))),
    "afar": at(night_stolen),
    "beat-search": at(night_stolen, f"room-{ROOMS[6]}", beat=Searched),
    "look": at(lambda: night_stolen().do(case_do.Search(ROOMS[6]))),
    "desk-looking": at(lambda: night_stolen().do(case_do.Search(ROOMS[6])), "notebook", "open"),
    "desk-found": at(lambda: crowded_night().solve(ROOMS[6]), "notebook", "open"),
    "assistant-room": at(crowded_night, "notebook", "open", "assistant"),
    "desk-accusing": at(lambda: crowded_night().solve(BOARD.little_room), "notebook", "open"),
    "questions": at(lambda: crowded_night().walk()),
    "aim-room": at(lambda: crowded_night().draw(Spell.JUMP)),
    "aim-rival": at(lambda: crowded_night().draw(Spell.RELIEVE)),
    "aim-rivals-room": at(lambda: crowded_night().draw(Spell.RELIEVE), "guest-3"),
    "ward": at(lambda: crowded_night().draw(Spell.RELIEVE).do(do.Aim(2, ROOMS[1]))),
    "review": at(night_by_bots, "to-the-end", "awards", "review"),
    "skipping": skipping,
}
SCENES = {
    **SHARED,
    **gallery_awards.SCENES,
    **gallery_camera.SCENES,
    **gallery_guest_book.SCENES,
    **gallery_controls.SCENES,
    **{f"guests-{name}": scene for name, scene in gallery_banter.SCENES.items()},
    **cutscenes.SCENES,
    **gallery_home_made.SCENES,
    **gallery_learning.SCENES,
    "tour-all-floors": lambda driver: odd_houses.play(driver, "six floors", odd_houses.tour).click(
        "all-floors"
    ),
    **gallery_levels.SCENES,
    **gallery_own.SCENES,
    **{f"parlour-{name}": scene for name, scene in gallery_parlour.SCENES.items()},
    **gallery_sides.SCENES,
    **gallery_writing.SCENES,
    **{f"speech-{name}": scene for name, scene in gallery_speech.SCENES.items()},
    **{f"lively-{name}": scene for name, scene in lively_board.SCENES.items()},
    **{f"tour-{name}": scene for name, scene in TOUR.items()},
    **{f"case-{name}": scene for name, scene in (CASE | lively_case.SCENES | story.SCENES).items()},
    **{f"night-{name}": scene for name, scene in NIGHT.items()},
    **{f"chronicle-{name}": scene for name, scene in gallery_chronicle.SCENES.items()},
    **{f"midnight-{name}": scene for name, scene in midnight.SCENES.items()},
}


def stage(driver, name):
    """Leaves the scene on show. A screen that waits for the player is given time to settle."""
    SCENES[name](driver)
    if not name.endswith("turn-call"):
        driver.ui.turn_call.end()
        driver.ui.screens.redraw()
    driver.wait()
    if driver.screen.controls or not isinstance(driver.screen, ANIMATIONS):
        driver.until(lambda: not driver.screen.moving or driver.screen.age > 1.5)


def main(folder, size, word=""):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in SCENES:
        if word in name:
            with open_driver(tuple(map(int, size.split("x")))) as driver:
                stage(driver, name)
                pygame.image.save(driver.app.window.get_surface(), Path(folder) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
