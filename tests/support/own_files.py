"""A family's own files, sound and otherwise."""

import shutil

from game.paths import MAPS

CAT = """question,answer,hint,level
What is the name of our cat?,Biscuit,You can dunk one in tea,child
How many stairs lead to our attic?,14,,family
Who always says “one more chapter”?,Grandma,,expert
"""
FLO = 'host = "Aunt Flo"\n[weapons]\nflatiron = "Wet Sock"\n'
PACK = """format = 1
[[puzzler]]
title = "Pets"
kind = "riddle"
level = "child"
question = "What is our cat called?"
answers = ["Biscuit"]
hints = ["Dunk it in tea"]
"""
TOUR_ONLY = ('name="clue" type="bool" value="true"', 'name="clue" type="bool" value="false"')


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file


def gatehouse_at(folder):
    return shutil.copytree(MAPS / "gatehouse", folder, dirs_exist_ok=True)


def edit(mansion, old, new):
    """Changes every floor that has the text, of which there must be one."""
    floors = {file: file.read_text(encoding="utf-8") for file in mansion.glob("*.tmx")}
    assert any(old in text for text in floors.values())
    for file, text in floors.items():
        write(file, text.replace(old, new))
    return mansion


def broken(mansion):
    """No room has a class, so every door is a mistake."""
    return edit(mansion, 'type="Room"', 'type=""')
