"""Ways in which the maps may be revised between saving a game and opening it."""

from tests.support.mansion.editing import RUNNER, edited, named, paint


def add_a_runner(folder):
    with edited(folder / "cellar.tmx") as root:
        paint(root, 8, 8, RUNNER)


def move_a_room(folder):
    """The Observatory goes up a tile with all that is in it, and its door still touches it."""
    with edited(folder / "attic.tmx") as root:
        for each in root.iter("object"):
            x, y = float(each.get("x")) / 112, float(each.get("y")) / 112
            if x > 17.5 and 6.5 < y < 14.5:
                each.set("y", str((y - 1) * 112))


def rename_a_room(folder):
    with edited(folder / "ground-floor.tmx") as root:
        named(root, "Chapel").set("name", "Ballroom")


def remove_the_cellar(folder):
    (folder / "cellar.tmx").unlink()
    with edited(folder / "ground-floor.tmx") as root:
        root.find("objectgroup[@name='Board']").remove(named(root, "Cellar Stair"))
    with edited(folder / "upper-floor.tmx") as root:
        root.find(".//property[@name='to']").set("value", "Library")


def break_a_map(folder):
    (folder / "attic.tmx").write_text("<map")
