"""Makes a map into a Floor as it is seen: its pictures, its lights and flames, and its plaques."""

import re
from statistics import fmean

from game.i18n.messages import msg, tr
from game.mansion.board_builder import Places
from game.mansion.checks import LONGEST_NAME
from game.mansion.errors import MansionError
from game.mansion.layout import MOST_PLAQUES
from game.mansion.limits import MOST_LIGHTS
from game.mansion.model import Area, Colour, Flame, Floor, Light, MapLabel, Point
from game.mansion.things import ROOMS, SPACES, Kind, MapContents, Thing, plain

CANDLELIGHT = "#ffc076"
_FLAME_HEIGHT = 0.16
_LARGEST = {"light_radius": 20, "light_strength": 5}


def floor_of(contents: MapContents, labels: tuple[MapLabel, ...], mistakes: list[str]) -> Floor:
    lights, flames = _lamps(contents, mistakes)
    return Floor(
        contents.name,
        contents.width,
        contents.height,
        labels,
        flames,
        sprites=tuple(thing.sprite for thing in contents.things if thing.sprite),
        lights=lights,
        rooms=tuple(room.area for room in contents.all(*ROOMS)),
        spaces=tuple(space.area.centre for space in contents.all(*SPACES)),
        background=contents.background,
        aspect=contents.aspect,
    )


def _lamps(contents: MapContents, mistakes: list[str]) -> tuple[tuple[Light, ...], tuple[Flame, ...]]:
    lights: list[Light] = []
    flames: list[Flame] = []
    for thing in contents.things:
        if not thing.properties and thing.kind is not Kind.LIGHT:
            continue
        try:
            colour, strength = _colour(thing), _number(thing, "light_strength", 1)
            wicks = [(x, y / contents.aspect if thing.sprite else y) for x, y in _wicks(thing)]
            flames += (Flame(x, y, _FLAME_HEIGHT) for x, y in wicks)
            if radius := _number(thing, "light_radius", 4 if thing.kind is Kind.LIGHT else 0):
                x, y = map(fmean, zip(*wicks, strict=True)) if wicks else thing.area.centre
                lights.append(Light(x, y, radius, colour, strength))
        except MansionError as error:
            mistakes += error.mistakes
        if max(len(lights), len(flames)) > MOST_LIGHTS:
            message = msg("{where}: is past the limit of {most:,} lights or flames.")
            mistakes.append(tr(message, where=contents.file, most=MOST_LIGHTS))
            break
    return tuple(lights), tuple(flames)


def _number(thing: Thing, name: str, default: float) -> float:
    if (text := thing.properties.get(name)) is None:
        return default
    if not re.fullmatch(r"\d*\.?\d+", text) or float(text) > _LARGEST[name]:
        message = msg('{where}: {name} must be a number from 0 to {most}, not "{value}".')
        raise MansionError(thing.mistake(message, name=name, most=_LARGEST[name], value=text))
    return float(text)


def _colour(thing: Thing) -> Colour:
    text = thing.properties.get("light_colour", CANDLELIGHT)
    if not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", text):
        message = msg('{where}: light_colour must be a colour such as {example}, not "{value}".')
        raise MansionError(thing.mistake(message, example=CANDLELIGHT, value=text))
    red, green, blue = bytes.fromhex(text[-6:])  # Tiled writes #AARRGGBB.
    return red, green, blue


def _wicks(thing: Thing) -> list[Point]:
    if not (text := thing.properties.get("flames")):
        return []
    pairs = [re.fullmatch(r"(-?\d{1,5}(?:\.\d+)?),(-?\d{1,5}(?:\.\d+)?)", pair) for pair in text.split()]
    if not all(pairs):
        message = msg('{where}: flames must be pixels such as "20,8 36,8", not "{value}".')
        raise MansionError(thing.mistake(message, value=text))
    if not thing.sprite:
        return [thing.area.centre]
    return [thing.sprite.locate(float(pair[1]), float(pair[2])) for pair in pairs if pair]


def plaques(places: Places, floor: int, mistakes: list[str]) -> tuple[MapLabel, ...]:
    """The map's plaques, and one at the foot of each room that has none."""
    contents = places.maps[floor]
    labels = [_label(places, floor, thing, mistakes) for thing in contents.all(Kind.LABEL)]
    named = {label.space for label in labels}
    for at, room in places.rooms.items():
        if room.floor == floor and at not in named:
            area = room.thing.area
            labels.append(MapLabel(_wording(room.thing), area.centre[0], area.y + area.height - 0.5, at))
    if len(labels) > MOST_PLAQUES:
        message = msg("{where}: has {count:,} plaques, past the limit of {most}.")
        mistakes.append(tr(message, where=contents.file, count=len(labels), most=MOST_PLAQUES))
    return tuple(labels)


def _label(places: Places, floor: int, thing: Thing, mistakes: list[str]) -> MapLabel:
    (x, y), contents = thing.area.centre, places.maps[floor]
    if not Area(0, 0, contents.width, contents.height).grown(1).holds(round(x, 3), round(y, 3)):
        mistakes.append(thing.mistake(msg("{where}: lies outside the map.")))
    if thing.name:
        return MapLabel(thing.name, x, y, None)
    if (room := places.room_at(floor, x, y)) is None:
        mistakes.append(thing.mistake(msg("{where}: needs a name to show, or a room round it.")))
    return MapLabel("" if room is None else _wording(places.rooms[room].thing), x, y, room)


def _wording(room: Thing) -> str:
    """The rules speak of the Little Room, so it must be found by that name whatever else it is called."""
    # not a message: saves store a plaque, and compare it with the maps in any language.
    both = f"{room.name} (Little Room)"
    unsaid = room.kind is Kind.LITTLE_ROOM and "littleroom" not in plain(room.name)
    return both if unsaid and len(both) <= LONGEST_NAME else room.name
