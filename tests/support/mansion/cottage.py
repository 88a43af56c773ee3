"""A small mansion of any length, which uses the game's tilesets from wherever it is put."""

import pytest

from game.mansion.errors import MansionError
from game.mansion.loading import inspect_mansion

TILE = 112


def rectangle(number, kind, x, y, width, height, name="", inside=""):
    box = f'x="{x * TILE}" y="{y * TILE}" width="{width * TILE}" height="{height * TILE}"'
    return f'<object id="{number}" name="{name}" type="{kind}" {box}>{inside}</object>'


def ticks(*names):
    return "".join(f'<property name="{name}" type="bool" value="true"/>' for name in names)


def build_cottage(folder, rooms=9):
    """A row of rooms along one runner, with the Little Room last. Room 1 is object 1, at tile 1, 1."""
    width, objects = 3 * rooms + 3, []
    for at in range(rooms + 1):
        marks = ticks(*["clue"][: at < 9], *["doll_room", "game_room"][at : at + 1])
        kind, name = ("Room", f"Room {at + 1}") if at < rooms else ("LittleRoom", "Top")
        inside = f"<properties>{marks}</properties>" if at < rooms else ""
        objects.append(rectangle(at + 1, kind, 3 * at, 0, 2, 2, name, inside))
        objects.append(rectangle(at + 501, "Door", 3 * at, 2, 1, 1))
    gids = ["0"] * 3 * width + ["3"] + ["1"] * (width - 1) + ["0"] * width
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ground.tmx").write_text(
        f'<map orientation="orthogonal" width="{width}" height="5" tilewidth="{TILE}" tileheight="{TILE}">\n'
        f'<properties><property name="level" type="int" value="0"/></properties>\n'
        '<tileset firstgid="1" source="../tilesets/runners.tsx"/>\n'
        f'<layer name="Runner" width="{width}" height="5">'
        f'<data encoding="csv">{",".join(gids)}</data></layer>\n'
        f'<objectgroup name="Board">{"".join(objects)}</objectgroup>\n</map>'
    )
    return folder


def rewrite(folder, old, new):
    text = (folder / "ground.tmx").read_text(encoding="utf-8")
    assert old in text
    (folder / "ground.tmx").write_text(text.replace(old, new, 1), encoding="utf-8")


def add_layer(folder, layer):
    rewrite(folder, "</map>", f"{layer}</map>")


def add_object(folder, placed):
    rewrite(folder, "</objectgroup>", f"{placed}</objectgroup>")


def hang_picture(folder, source, size=""):
    add_layer(folder, f'<imagelayer name="Plan"><image source="{source}" {size}/></imagelayer>')


def refusal(folder):
    with pytest.raises(MansionError) as caught:
        inspect_mansion(folder)
    return str(caught.value)
