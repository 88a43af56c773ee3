"""The shots from which the games' openings are put together. They are given nothing of the deal."""

from collections.abc import Iterator

from game.engine.seats import Guest, SeatId
from game.i18n.messages import msg, tr
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.host.figure import HostPose
from game.ui.host.speeches import HostSpeech
from game.ui.staging.actors import caption, guest_actor, heading, host_actor, host_line, prop
from game.ui.staging.shots import Actor, Lightning, Shot, ShotLine, Track
from game.ui.system.geometry import Box
from game.ui.widgets.expressions import Expression

HOUSE, HALL, LITTLE_ROOM = "title/backdrop.jpg", "staging/hall.webp", "scenes/little-room.jpg"
FIRST_WORDS = {
    Guest.WREN: (msg("Ooh! I do hope there are beetles!"), Expression.PLEASED),
    Guest.TARN: (msg("Avast! Which way to the kippers?"), Expression.PLEASED),
    Guest.VESPER: (msg("I foresaw all this, my dears…"), Expression.SMUG),
    Guest.QUILL: (msg("Hm. This house has a nasty cough."), Expression.SUSPICIOUS),
    Guest.ASHBY: (msg("One has larger broom cupboards."), Expression.SMUG),
    Guest.KATO: (msg("Ping! My Ghost-o-Matic is smoking!"), Expression.DISMAYED),
}


def arrival(title: str, names: Names, greeting: HostSpeech) -> list[Shot]:
    """The house, the guests and their host."""
    return [_house(title), _guests(names), _host(names, greeting)]


def body(names: Names, speech: HostSpeech) -> Shot:
    """It lies at the foot of the stairs, where no card could put the murder."""
    victim, about = names.cast.victim, tr("The late guest")
    found = tr("{victim} lies at the foot of the stairs, under a sheet and a cat.", victim=victim)
    return Shot(
        "body",
        HALL,
        Track((960, 1080), (0, 190), 1.3),
        [host_line(names, speech, caption=found)],
        [
            prop("staging/body.webp", Box(120, 270, 1300, 520)),
            caption(Box(1060, 130, 780, 290), victim, about),
        ],
        cue=Cue.DISCOVERY,
    )


def promise(names: Names, speech: HostSpeech) -> Shot:
    """He makes it in the Little Room, where it is to be claimed."""
    return Shot(
        "promise",
        LITTLE_ROOM,
        Track((1060, 480), (190, 0), 1.12),
        [host_line(names, speech)],
        [host_actor(HostPose.PROMISING, 1260, 1120)],
        cue=Cue.SPELL,
    )


def _house(title: str) -> Shot:
    return Shot(
        "house",
        HOUSE,
        Track((1160, 700), (0, 280), 1.12),
        [ShotLine(tr("A dark night, and a house on a hill."), 3, caption=title)],
        [heading(Box(60, 190, 740, 380), title)],
        lightning=Lightning(0.7, Box(640, 40, 420, 700)),
    )


def _guests(names: Names) -> Shot:
    """A full table comes in more briskly."""
    seats = range(len(names.seats))
    seconds = 2.8 - 0.15 * len(seats)
    lines = [
        ShotLine(
            tr(FIRST_WORDS[names.guest(seat)][0]),
            seconds,
            names.cast.guests[names.guest(seat)].name,
            caption=_aloud(*_billing(names, seat)),
        )
        for seat in seats
    ]
    actors = [actor for seat in seats for actor in _entrance(names, seat)]
    return Shot("guests", HALL, Track((1200, 470), (640, 0), 1.4), lines, actors, cue=Cue.DOOR)


def _entrance(names: Names, seat: SeatId) -> Iterator[Actor]:
    """A guest has the stage for one line, and then joins those who came before."""
    guest = names.guest(seat)
    portrait = guest_actor(guest, Box(190, 110, 480, 580), FIRST_WORDS[guest][1])
    for actor in (portrait, caption(Box(800, 170, 1000, 320), *_billing(names, seat))):
        yield actor._replace(first=seat, last=seat)
    place = Box(800, 570, 1000, 200).columns(5, 20, 166)[seat % 5]
    yield guest_actor(guest, place)._replace(first=seat + 1, comes_from=(-120, 0))


def _billing(names: Names, seat: SeatId) -> tuple[str, str]:
    """Who is playing, and as whom."""
    who = names.cast.guests[names.guest(seat)]
    if names(seat) == who.name:
        # Translators: under a guest's name, as in “the naturalist”.
        return who.name, tr("the {calling}", calling=who.calling)
    # Translators: under a player's name, as in “as Miss Wren, the naturalist”.
    return names(seat), tr("as {guest}, the {calling}", guest=who.name, calling=who.calling)


def _host(names: Names, speech: HostSpeech) -> Shot:
    host, about = names.cast.host, tr("Toymaker, and your host")
    return Shot(
        "host",
        HALL,
        Track((940, 330), (-150, 0), 1.3),
        [host_line(names, speech, caption=_aloud(host, about))],
        [host_actor(HostPose.WELCOMING, 660), caption(Box(1170, 170, 700, 310), host, about)],
        lightning=Lightning(0.1),
    )


def _aloud(name: str, about: str) -> str:
    # Translators: a caption, read aloud, as in “Miss Wren: the naturalist.”
    return tr("{name}: {about}.", name=name, about=about)
