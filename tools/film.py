"""Films the real game for the README: `python -m tools.film`. It needs the `art` extra."""

from pathlib import Path

import pygame
from PIL import Image

from game.engine.chance import Chance
from game.selftest.case import play_case
from game.selftest.driver import Driver
from game.selftest.run import scripted_app
from game.selftest.tour import play_tour
from game.ui.app import App
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.turn import RollScreen
from game.ui.screen import Screen

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME = 0.08
SEED = 3


def snapshot(app: App, width: int) -> Image.Image:
    surface = app.window.get_surface()
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return picture.resize((width, width * 9 // 16), Image.Resampling.LANCZOS)


def _worth_filming(screen: Screen) -> bool:
    if not isinstance(screen, RollScreen):
        return False
    view = screen.view
    places = (view.board.start, view.players[view.turn].at, view.players[view.turn].destinations[0])
    floors = {None if at is None else view.board.spaces[at].floor for at in places}
    at, *others = (one.at for one in (*view.players[view.turn :], *view.players[: view.turn]))
    # A token on the next space would stand in front of this one.
    alone = at is not None and not {at, *view.board.spaces[at].neighbours} & set(others)
    return view.turns_played > 3 and len(floors) == 1 and alone


def film_a_turn(app: App) -> None:
    """Plays on until a turn on the Ground Floor runs straight from its roll to a Puzzler."""
    frames: list[Image.Image] = []
    driver, chance = Driver(app), Chance(SEED)
    driver.click("tour", "add", "add", "begin")
    filming = Driver(app, lambda _: frames.append(snapshot(app, 800)), FRAME)
    while not driver.offers("typing") or not frames:
        frames.clear()
        while not _worth_filming(driver.screen):
            if play_tour(driver, chance):
                driver.click("leave", "tour", "begin")
            driver.wait_until_ready()
        filming.wait(0.8)
        filming.enter()
        filming.wait_until_ready()
        if isinstance(driver.screen, MoveScreen):
            filming.wait(1.4)
            snapshot(app, 1600).save(FOLDER / "board.jpg", quality=84)
            filming.enter()
            filming.wait_until_ready()
    filming.wait(2.5)
    strip = Image.new("RGB", (800, 900))
    strip.paste(frames[len(frames) // 3])
    strip.paste(frames[-1], (0, 450))
    palette = strip.quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "turn.gif", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0)


def photograph_a_desk(app: App) -> None:
    driver, chance = Driver(app), Chance(SEED)
    driver.click("case", "begin")
    desks = 0
    while desks < 14:
        if play_case(driver, chance):
            driver.click("leave", "case", "begin")
        driver.wait_until_ready()
        desks += driver.offers("line-up")
    driver.wait(1)
    snapshot(app, 800).save(FOLDER / "notebook.jpg", quality=87)


def main() -> None:
    with scripted_app((1920, 1080), SEED) as app:
        film_a_turn(app)
        app.ui.leave_game()
        photograph_a_desk(app)


if __name__ == "__main__":
    main()
