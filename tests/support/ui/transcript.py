"""A driver that reads every frame, to hold the screens to what they tell."""

from game.ui.board import tokens
from game.ui.render.canvas import Canvas
from tests.support.ui.driver import GameDriver


class Transcriber(GameDriver):
    """`told` is all that could be read from the latest `play` until the game waited for a person again."""

    def __init__(self, app):
        app.ui.change_settings(animation_speed=300)
        self._lines = {}
        super().__init__(app, lambda app: self._lines.update(dict.fromkeys(self.text.splitlines())))

    @property
    def told(self):
        return "\n".join(self._lines)

    def play(self, *keys):
        self._lines = dict.fromkeys(self.text.splitlines())
        self.click(*keys)
        self.wait_until_ready()
        return self

    def answer(self, text):
        self.wait_until_ready()
        self.type(text)
        return self.play("answer")

    def move_to(self, end):
        return self.play(*[f"far-end-{end}"] * self.offers(f"far-end-{end}"), f"end-{end}")

    def offered(self, prefix):
        """The numbers on the controls of one kind, such as the seats of the guests who can be picked."""
        return {int(control.key.removeprefix(prefix)) for control in self.controls(prefix)}

    @property
    def ends(self):
        return self.offered("end-") | self.offered("far-end-")

    def beside(self, key):
        """What is written in line with a control, and to its right."""
        box = self.app.canvas.rect(self.controls(key)[0].box)
        writings = self.app.canvas.writings
        return [w.text for w in writings if box.top < w.rect.centery < box.bottom and box.x < w.rect.centerx]

    def row(self, seat):
        """A guest's row in the side panel."""
        return self.beside(f"standing-{seat}")

    def tokens(self, monkeypatch):
        """The names of the tokens on the floor on show."""
        drawn = set()
        with monkeypatch.context() as patch:
            patch.setattr(tokens, "draw_token", lambda canvas, name, *rest: drawn.add(name))
            self.screen.draw(Canvas(self.app.canvas.size))
        return drawn
