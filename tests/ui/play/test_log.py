"""The log is stored as events, and worded when it is shown."""

from msgspec import inspect

from game.engine.interventions import Reseat, Reseated, Swapped
from game.engine.puzzler import Level
from game.engine.roaming.events import TurnBegan
from game.engine.rules import Deed
from game.engine.seats import Guest, Seat, Skill
from game.engine.sleuthing.actions import Search
from game.engine.sleuthing.events import Found
from game.table.games import GAMES
from game.table.log import LogEntry
from game.table.start import table_type
from game.ui.play.log import LogLine
from tests.support.bypass import in_pseudo
from tests.support.ui.tables import BOARD, ROOMS, Case

SEARCHED = f"searched the {BOARD.name(ROOMS[0])}."


def lines(driver):
    return [line.text for line in driver.context.story]


def test_lines_that_were_logged_in_one_language_are_shown_in_another_but_old_text_stays(driver):
    table = driver.open(Case()).context.table
    table.story = (LogEntry(1, "Ben asked Cy about {it}: Yes."),)
    driver.context.act(Search(ROOMS[0]))
    old = LogLine(1, "Ben asked Cy about {it}: Yes.", "Yes.")
    assert driver.context.story == (old, LogLine(0, f"Ada {SEARCHED}"))
    with in_pseudo():
        assert driver.context.story[0] == old
        assert "searched" not in lines(driver)[1]


def test_a_line_keeps_the_names_of_its_day(driver):
    driver.open(Case([Seat(Guest.WREN), Seat(Guest.TARN)])).context.act(Search(ROOMS[0]))
    first = driver.context.names(0)
    for name, skill in (("Miss Poppy", Skill.NOVICE), ("Aunt Flo", None)):
        (driver.ui.home.folder / "names.toml").write_text(f'[guests.wren]\nname = "{name}"', encoding="utf-8")
        driver = driver.next_evening().resume()
        driver.context.intervene(Reseat(0, skill, Level.FAMILY))
    assert lines(driver.next_evening().resume()) == [
        f"{first} {SEARCHED}",
        "Miss Poppy left the seat to the novice bot.",
        "Aunt Flo took over from the computer.",
    ]


def storable(game):
    fields = {field.name: field.type for field in inspect.type_info(table_type(game).saved_type).fields}
    [event] = (field.type for field in fields["story"].item_type.fields if field.name == "event")
    return {member.cls for member in event.types if isinstance(member, inspect.StructType)}


def test_a_save_can_hold_every_deed_that_is_logged():
    """One that it could not hold would be written all the same, and the save would then be refused."""
    deeds = {kind for kind in Deed.__subclasses__() if kind.__module__.startswith("game.")}
    never_logged = {TurnBegan, Found, Reseated, Swapped}
    assert deeds - never_logged <= {kind for game in GAMES.values() for kind in storable(game)}
