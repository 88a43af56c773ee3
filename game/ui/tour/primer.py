"""The Tour's pages of How to Play, under each set of rules."""

from game.i18n.messages import msg
from game.table.games import TOUR
from game.ui.menus.how_to_play import HelpTab, Lesson, Primer
from game.ui.roaming.chapters import SIDES, SPENDING, lively_chapters, roaming_chapters
from game.ui.tour.words import LIVELY_WORDING, WORDING

_AIM = msg("Be first to visit all your Destinations, then solve one last Puzzler in the Little Room.")
_THE_RACE = (
    Lesson(
        "rules/two-doors.jpg",
        msg("Two Destinations"),
        msg(
            "Your top two cards are face up, and you may solve either. When you earn a discard in some other "
            "way, you choose which goes."
        ),
    ),
    Lesson(
        "spells/01.jpg",
        msg("Two Puzzlers a turn"),
        msg(
            "Solve a Puzzler and you roll again, but a turn ends after its second. The Clock Stumbles gives "
            "a whole new turn."
        ),
    ),
    Lesson(
        "spells/17.jpg",
        msg("Spells that matter"),
        msg(
            "A spell that could do nothing is passed over for the next. The Lady in White starts near "
            "the top of the deck."
        ),
    ),
    Lesson(
        "rules/places.jpg",
        msg("Play on for places"),
        msg("After a win at a table of three or more, the others may play on for places. The win stands."),
    ),
)
_LIVELY_PRIMER = Primer(
    TOUR,
    _AIM,
    (
        Lesson(
            "rules/two-doors.jpg",
            msg("Pick a room"),
            msg(
                "You have two Destinations. Roll the Magic Die and walk to either. Solve its Puzzler to "
                "discard that card and roll again. End a move on a purple eye for a spell and a candle."
            ),
        ),
        SIDES,
        SPENDING,
        Lesson(
            "rules/last-call.jpg",
            msg("Last call"),
            msg(
                "When your cards are gone you rise to the Little Room. Everybody has one more turn, and then "
                "you face the last Puzzler. It can be challenged like any other."
            ),
        ),
    ),
    (*lively_chapters(LIVELY_WORDING), HelpTab(msg("The race"), lambda ui: _THE_RACE)),
)
PRIMER = Primer(
    TOUR,
    _AIM,
    (
        Lesson(
            "spells/09.jpg",
            msg("Roll and walk"),
            msg(
                "Your top card names your Destination. Roll the Magic Die and pick a glowing space. You use "
                "the whole roll and never retrace a step, but need no exact count to enter your room."
            ),
        ),
        Lesson(
            "spells/08.jpg",
            msg("Solve a Puzzler"),
            msg(
                "In your Destination you get one try at a Puzzler. If you are right, discard the card and "
                "roll again. Each Hint takes one off your rolls until you next reach a Destination."
            ),
        ),
        Lesson(
            "spells/07.jpg",
            msg("Steal"),
            msg(
                "If you miss, the others try in turn. The first who is right discards their own Destination "
                "without taking a step. So keep quiet: a blurted answer rewards everybody else."
            ),
        ),
        Lesson(
            "spells/17.jpg",
            msg("Mind the spells"),
            msg(
                "End a move on a purple eye to draw a Mystery Spell. Some help, some hinder, and one makes "
                "you the Ghost, who can do nothing but chase the others until one is tagged."
            ),
        ),
    ),
    roaming_chapters(WORDING),
    _LIVELY_PRIMER,
)
