"""The story's beats as the shots of a cutscene, or as paragraphs to read."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.engine.mystery.premise import Misdeed, Staff
from game.i18n.messages import msg, tr
from game.table.mystery_words.staff import VOICES
from game.table.names import Names
from game.ui.chronicle.story.tale import (
    Episode,
    Extra,
    Keepsake,
    Location,
    Part,
    Sight,
    Speaker,
    Subtitle,
    Tale,
)
from game.ui.chronicle.story.tales import TALES, tale_of
from game.ui.host.figure import HostPose
from game.ui.midnight.pictures import DRAWING_ROOM, draw_portrait, misdeed_picture
from game.ui.play.opening import HALL, HOUSE, LITTLE_ROOM
from game.ui.render.canvas import Canvas
from game.ui.staging.actors import LETTERS_A_SECOND, heading, host_actor, recorded_line
from game.ui.staging.scenery import MOONLIGHT
from game.ui.staging.shots import Actor, Lightning, Shot, ShotLine, Track
from game.ui.system.geometry import Box
from game.ui.text import theme

PAUSE = 1.4
"""Nobody says these lines, and a child may be reading them."""
SHORTEST = 3
LEFT, MIDDLE, RIGHT = 560, 960, 1380
SETS = {
    Location.HOUSE: (HOUSE, Track((1160, 700), (0, 280), 1.12)),
    Location.HALL: (HALL, Track((960, 470), (260, 0), 1.3)),
    Location.DRAWING_ROOM: (DRAWING_ROOM, Track((1100, 480), (240, 0), 1.15)),
    Location.LITTLE_ROOM: (LITTLE_ROOM, Track((1060, 600), (190, 0), 1.12)),
    Location.FRONT_DOOR: ("scenes/dawn.jpg", Track((800, 480), (-160, 0), 1.1)),
    Location.MORNING: ("chronicle/morning.webp", Track((960, 520), (0, -200), 1)),
}
_ALONE = {Location.LITTLE_ROOM: RIGHT, Location.FRONT_DOOR: RIGHT, Location.MORNING: LEFT}
"""Where one figure stands, so as not to hide what the set is there to show."""
_NAMES = {
    Extra.LADY: msg("The Lady in White"),
    Extra.WINIFRED: msg("Winifred"),
    Extra.MORTIMER: msg("Great-Uncle Mortimer"),
    Extra.PARROT: msg("The parrot"),
    Extra.TEETH: msg("The teeth"),
}
_TITLE, _THE_END = Box(60, 190, 740, 380), Box(60, 40, 740, 250)


def scene(number: int, part: Part, names: Names) -> Sequence[Shot]:
    """An opening begins with its title and the story so far. The last chapter's endings close the book."""
    tale = tale_of(number)
    shots = [_shot(one, names) for one in tale.passages(part)]
    if part is Part.OPENING:
        shots.insert(0, _title(tale, names))
    elif part is not Part.TWIST and tale is TALES[-1]:
        last, words = shots.pop(), tr("The End")
        lines = [line._replace(seconds=line.seconds + 4) for line in last.lines]
        shots.append(last._replace(lines=lines, actors=[heading(_THE_END, words)._replace(delay=1.5)]))
    return [shot._replace(name=f"{part.value}-{count}-{shot.name}") for count, shot in enumerate(shots, 1)]


def passage(number: int, part: Part, names: Names) -> Sequence[str]:
    lines = (_line(beat, names) for one in tale_of(number).passages(part) for beat in one.beats)
    return [
        # Translators: a line of a play, as in “Tilly: “Ooh!””.
        tr("{name}: “{words}”", name=line.speaker, words=line.text) if line.speaker else line.text
        for line in lines
    ]


def _title(tale: Tale, names: Names) -> Shot:
    title = tr(tale.title)
    line = _line(Subtitle(None, tale.so_far), names)._replace(caption=title)
    bolt = Lightning(0.7, Box(640, 40, 420, 700))
    return Shot("title", *SETS[Location.HOUSE], [line], [heading(_TITLE, title)], bolt)


def _shot(one: Episode, names: Names) -> Shot:
    lines = [_line(beat, names) for beat in one.beats]
    return Shot(one.place, *SETS[one.place], lines, list(_actors(one)), cue=one.cue)


def _line(beat: Subtitle, names: Names) -> ShotLine:
    if isinstance(beat.speaker, HostPose):
        line = recorded_line(names, beat.words)
        return line._replace(seconds=max(SHORTEST, line.seconds + PAUSE / 2))
    text = tr(beat.words, host=names.cast.host)
    return ShotLine(text, max(SHORTEST, PAUSE + len(text) / LETTERS_A_SECOND), _name(beat.speaker))


def _name(speaker: Staff | Extra | None) -> str:
    if speaker is None:
        return ""
    return tr(VOICES[speaker].name if isinstance(speaker, Staff) else _NAMES[speaker])


def _actors(one: Episode) -> Iterator[Actor]:
    """Whoever is in the same spot from one beat to the next stays there."""
    blocking = [_blocking(beat.speaker, beat.sight, one.place) for beat in one.beats]
    for x in (LEFT, MIDDLE, RIGHT):
        first = 0
        for sight, run in groupby(spots.get(x) for spots in blocking):
            last = first + len(list(run)) - 1
            if sight:
                yield _actor(sight, x)._replace(first=first, last=last)
            first = last + 1


def _blocking(speaker: Speaker | None, sight: Sight | None, place: Location) -> dict[int, Sight]:
    """The host keeps to the right of anybody else, and Winifred to the left."""
    cast = sorted(filter(None, (speaker, sight)), key=lambda one: isinstance(one, HostPose))
    spots = (LEFT, RIGHT) if len(cast) == 2 or Extra.WINIFRED in cast else (_ALONE.get(place, MIDDLE),)
    return dict(zip(spots, cast, strict=False))


def _actor(sight: Sight, x: float) -> Actor:
    if isinstance(sight, HostPose):
        return host_actor(sight, x, nearness=0)

    def draw(canvas: Canvas, _seconds: float) -> None:
        box = Box.around((x, 420), 560, 560)
        canvas.glow(box.inset(150), theme.NIGHT, 260, 0.6)
        match sight:
            case Staff():
                draw_portrait(canvas, Box.around(box.centre, 640, 480), sight)
            case Keepsake():
                canvas.glow(box.inset(190), theme.GILT, 220, 0.6)
                canvas.picture(sight.picture, box)
            case Extra.LADY | Extra.WINIFRED | Extra.EYE:
                canvas.glow(box.inset(190), MOONLIGHT, 240, 0.5)
                canvas.picture(sight.value, Box(x - 380, 34, 760, 760))
            case Extra():
                canvas.picture(sight.value, box)
            case Misdeed():
                canvas.picture(misdeed_picture(sight), box)
            case _:
                canvas.picture(sight, box.inset(80))

    return Actor(draw, comes_from=(0, 60))
