"""The Little Room, where Stauf receives a guest, sets the last Puzzler himself, and watches the try."""

from collections.abc import Sequence
from functools import partial
from math import inf, sin, tau
from typing import NamedTuple

from game.engine.attempts import Manner
from game.engine.roaming.decisions import Solving
from game.engine.roaming.events import Arrived
from game.engine.roaming.view import PuzzlerView
from game.engine.seats import Guest, SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.table.names import LEVELS
from game.ui.audio import Cue
from game.ui.host.figure import HostPose, draw_figure_of_host
from game.ui.host.speeches import HostSpeech
from game.ui.play.opening import LITTLE_ROOM
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import arc, span
from game.ui.render.measuring import least_height
from game.ui.roaming.context import RoamingContext
from game.ui.staging.actors import guest_actor, host_actor, host_line
from game.ui.staging.shots import Actor, Lightning, Shot, Track
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import cameo
from game.ui.widgets.spreading import keeps_shape

STIRRING = 0.9
"""Seconds for which a reaction moves him."""
SUNRISE = (255, 186, 96)
SPEECH = theme.Style(theme.Face.ITALIC, 36, theme.INK)
BUBBLE, HEAD, FIGURE = 160, 410, 860
"""The usual heights of his words, of his head and of all of him."""
SMALLEST, LARGEST = 0.4, 1.12
DOOR_SHAPE = 520 / 800
PAIR = ((0.57, 0.29), (0.41, 0.61))
CROWD = ((0.35, 0.26), (0.67, 0.32), (0.31, 0.5), (0.69, 0.57), (0.46, 0.7))
"""Where the others peer in, as shares of the doorway."""


class HostReaction(NamedTuple):
    """How he looks and what he says, and the faces of the guest and of those at the door."""

    pose: HostPose
    speech: HostSpeech
    turn: int = 0
    guest: Expression | None = None
    others: Expression | None = None


INTERRUPTED = HostReaction(HostPose.WAITING, HostSpeech.INTERRUPTED, guest=Expression.SUSPICIOUS)


def reaction_to(
    puzzler: PuzzlerView, attempt: int, turn: int, *, judged: bool, received: bool
) -> HostReaction:
    """Until the try is `judged` in front of everybody, he looks the same whether it is right or wrong."""
    own = [made for made in puzzler.tries if made.seat == puzzler.owner]
    if judged and (best := puzzler.right_try) and best.seat == puzzler.owner:
        speech = HostSpeech.BEATEN_BY_MAGIC if best.manner is Manner.MAGIC else HostSpeech.BEATEN
        return HostReaction(HostPose.BEATEN, speech, turn, Expression.PLEASED, Expression.DISMAYED)
    if judged:
        silent = bool(own) and own[-1].manner in (Manner.PASSED, Manner.TIMED_OUT)
        speech = (
            HostSpeech.STOLEN if puzzler.right_try else HostSpeech.GAVE_UP if silent else HostSpeech.MISSED
        )
        return HostReaction(HostPose.GLOATING, speech, attempt - 1, Expression.DISMAYED, Expression.PLEASED)
    if puzzler.came_close:
        return HostReaction(HostPose.CONFIDING, HostSpeech.NEAR_MISS, others=Expression.DISMAYED)
    if len(own) < len(puzzler.tries):
        return INTERRUPTED
    if own:
        return HostReaction(HostPose.WAITING, HostSpeech.ANSWERED, turn, others=Expression.SUSPICIOUS)
    if puzzler.hints:
        return HostReaction(
            HostPose.CONFIDING, HostSpeech.HINT, len(puzzler.hints) - 1, others=Expression.SUSPICIOUS
        )
    if attempt > 1:
        return HostReaction(HostPose.WAITING, HostSpeech.AGAIN, attempt - 2)
    return HostReaction(HostPose.WAITING, HostSpeech.WAITING if received else HostSpeech.RECEIVING, turn)


class LittleRoom:
    """It stands round the card on every screen of a last Puzzler, and none of them waits for it."""

    def __init__(self, context: RoamingContext) -> None:
        self._context = context
        self._received: SeatId | None = None
        self._judged = False
        self._latest: tuple[int, HostReaction] | None = None
        self._since = inf

    def attempt(self, seat: SeatId) -> int:
        """Which of a guest's last Puzzlers this is, from 1."""
        arrival = Arrived(seat, self._context.view.board.little_room)
        return max(
            1, sum(entry.event == arrival for entry in self._context.table.story if entry.seat == seat)
        )

    def receive(self, seat: SeatId) -> list[Shot]:
        """The cutscene that comes before the card."""
        self._received = seat
        names, turn = self._context.names, self._context.view.turns_played
        entering = tr(
            "{name} enters the Little Room, where {host} is waiting.", name=names(seat), host=names.cast.host
        )
        door = Box(30, 50, 520, 800)
        return [
            Shot(
                "little-room",
                LITTLE_ROOM,
                Track((1040, 560), (150, 0), 1.12),
                [host_line(names, HostSpeech.RECEIVING, turn, entering)],
                [
                    Actor(
                        lambda canvas, since: _draw_door(canvas, door, self._others(seat), None, since),
                        nearness=1,
                    ),
                    host_actor(HostPose.WELCOMING, 1390),
                    guest_actor(names.guest(seat), Box(580, 300, 370, 450))._replace(delay=0.5),
                ],
                cue=Cue.DOOR,
            ),
            Shot(
                "last-puzzler",
                LITTLE_ROOM,
                Track((700, 380), (100, -70), 1.5),
                [host_line(names, HostSpeech.OFFERING, turn)],
                [host_actor(HostPose.OFFERING, 1010, 1260)],
                lightning=Lightning(0.6),
            ),
        ]

    @property
    def stirring(self) -> bool:
        return self._since < STIRRING

    def follow(self, puzzler: PuzzlerView, seconds: float, *, judged: bool) -> None:
        self._judged, self._since = judged, self._since + seconds
        ui, reaction = self._context.ui, self._reaction(puzzler)
        if (now := (self._context.view.turns_played, reaction)) != self._latest:
            self._latest, self._since = now, 0
            ui.silence_host()
            if reaction.pose is HostPose.BEATEN:
                ui.sound(Cue.FOILED)
            # With large text, the sides may leave no room for his words.
            if ui.settings.remarks and not (puzzler.sides and ui.settings.text_size > 100):
                ui.host_voice.say(words := reaction.speech.wording(reaction.turn), tr(words))

    def _reaction(self, puzzler: PuzzlerView) -> HostReaction:
        if self._interrupted(puzzler):
            return INTERRUPTED
        turn, judged = self._context.view.turns_played, self._judged and puzzler.back is not None
        turning = puzzler.back and not judged and not puzzler.aloud
        if turning and self._latest and self._latest[0] == turn:
            return self._latest[1]
        return reaction_to(
            puzzler,
            self.attempt(puzzler.owner),
            turn,
            judged=judged,
            received=self._received == puzzler.owner,
        )

    def _interrupted(self, puzzler: PuzzlerView) -> bool:
        pending = self._context.view.pending
        return isinstance(pending, Solving) and pending.seat != puzzler.owner

    def draw_light(self, canvas: Canvas, puzzler: PuzzlerView) -> None:
        if self._reaction(puzzler).pose is HostPose.BEATEN:
            with canvas.shifted(opacity=span(self._since, 0, STIRRING)):
                canvas.veil(canvas.window, 0.4, SUNRISE)

    def draw_host(self, canvas: Canvas, box: Box, puzzler: PuzzlerView, prize: str) -> None:
        ui, reaction = self._context.ui, self._reaction(puzzler)
        spoken = tr(reaction.speech.wording(reaction.turn)) if ui.settings.remarks else ""
        # Whoever cuts in must not think that they are playing for the win.
        reminder = prize if self._interrupted(puzzler) else ""
        words = "\n".join(filter(None, (ui.aside.text or spoken, reminder)))
        with canvas.read_as(Role.BACKGROUND if ui.host_voice.audible else Role.TEXT):
            _draw_host(canvas, box, reaction.pose, words, self._since)
        if puzzler.back is None:
            level = tr("{level} level.", level=tr(LEVELS[puzzler.level]))
            canvas.say(sentences(level, prize), box)

    def draw_guests(self, canvas: Canvas, column: Box, puzzler: PuzzlerView, rows_above: int) -> None:
        """They share the `column` with so many rows of sides or tries, which show the same faces."""
        context, reaction = self._context, self._reaction(puzzler)
        seat = puzzler.owner
        face = partial(cameo, guest=context.names.guest(seat), expression=reaction.guest, since=self._since)
        if not rows_above:
            face(canvas, column.strip(0, 300).moved(0, -60))
            canvas.panel(plaque := column.strip(250, 150), theme.OAK, lit=True)
            name, prize = plaque.inset(14, 10).trimmed(bottom=48), plaque.strip(-58, 48, 14)
            with canvas.read_as(Role.BACKGROUND):
                canvas.text(context.names(seat), name, theme.NAME.sized(36))
                canvas.text(tr(context.presenter.wording.last_prize), prize, theme.BODY.coloured(theme.MINT))
        elif rows_above == 1 and puzzler.back and not context.lively:
            face(canvas, column.strip(180, 226))
        if rows_above <= 1:
            door = Box(column.x - 6, column.y + 410, column.width + 24, 560)
            _draw_door(canvas, door, self._others(seat), reaction.others, self._since)

    def _others(self, inside: SeatId) -> list[Guest]:
        view = self._context.view
        return [one.guest for seat, one in enumerate(view.seats) if seat != inside and seat not in view.out]


@keeps_shape
def _draw_host(canvas: Canvas, box: Box, pose: HostPose, words: str, since: float) -> None:
    """He stands under his words, and behind the card. Large text leaves less room, so he shrinks to fit."""
    if not canvas.large_text:
        box = box.trimmed(top=max(0, box.height - BUBBLE - HEAD))
    needed = least_height(canvas, words, SPEECH, box.width - 40) + 28
    bubble = box.strip(0, min(box.height, max(0 if canvas.large_text else BUBBLE, needed) * bool(words)))
    size = min(LARGEST, box.width / 360)
    if canvas.large_text:
        size = max(SMALLEST, min(size, (box.bottom - bubble.bottom) / HEAD))
    nose, height = (box.centre[0], bubble.bottom + 220 * size), FIGURE * size
    within = canvas.window._replace(width=box.right + 26 * size - canvas.window.x)
    with canvas.clipped(within), canvas.shifted(*(0, 0) if canvas.reduced_motion else _stir(pose, since)):
        draw_figure_of_host(canvas, pose, nose, height)
    if words:
        canvas.panel(bubble, theme.PARCHMENT, lit=True)
        canvas.text(words, bubble.inset(20, 12), SPEECH)


def _stir(pose: HostPose, since: float) -> Point:
    """He shakes with laughter, trembles when he is beaten, and leans in with a Hint."""
    share = span(since, 0, STIRRING)
    shake = 15 * sin(share * tau * 3) * (1 - share)
    stirs = {
        HostPose.GLOATING: (0, shake),
        HostPose.BEATEN: (shake, 0),
        HostPose.CONFIDING: (26 * arc(share), 0),
    }
    return stirs.get(pose, (0, 0))


@keeps_shape
def _draw_door(
    canvas: Canvas, box: Box, guests: Sequence[Guest], expression: Expression | None, since: float
) -> None:
    height = min(box.height, box.width / DOOR_SHAPE)
    door = Box.around(box.strip(-height, height).centre, height * DOOR_SHAPE, height)
    canvas.picture("staging/doorway.webp", door)
    places, width = (CROWD, 0.35) if len(guests) > len(PAIR) else (PAIR, 0.46)
    for guest, (across, down) in zip(guests, places, strict=False):
        centre = door.x + door.width * across, door.y + door.height * down
        cameo(
            canvas, Box.around(centre, door.width * width, height), guest, expression=expression, since=since
        )
