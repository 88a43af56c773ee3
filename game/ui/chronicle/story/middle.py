"""Chapters five to eight, in which the guests learn who the Lady was."""

from game.engine.mystery.premise import Misdeed, Staff
from game.i18n.messages import msg
from game.ui.chronicle.story.tale import Extra, Keepsake, Location, Subtitle, Tale, at, told
from game.ui.host.figure import HostPose

MIDDLE = (
    Tale(
        title=msg("Many Unhappy Returns"),
        misdeed=Misdeed.CAKE,
        keepsake=Keepsake.STAMP,
        so_far=msg(
            "The Lady in White sailed away as a bride, long ago. Now she is back, with her eyes shut, "
            "counting."
        ),
        opening=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    HostPose.WAITING, msg("It is my birthday. I want no presents, and above all no post.")
                ),
                told(
                    msg(
                        "There are presents all the same, but they are for you. Each label says, “You will "
                        "need this. From Nobody.”"
                    ),
                    "midnight/gifts/ashby.png",
                ),
                Subtitle(
                    Staff.COOK,
                    msg(
                        "Seven layers, that cake has, and nobody is to look underneath it! Do you hear? "
                        "Underneath!"
                    ),
                ),
                told(msg("There is some whispering. Then there is a great deal of chewing."), Misdeed.CAKE),
            ),
        ),
        telling=msg(
            "Somebody has eaten {host}’s birthday cake, nearly to the bottom. It had seven candles. It "
            "has seven candles every year, and nobody will tell you why. Still, you have your gifts to "
            "help you."
        ),
        puzzle=msg("The cake was moved about to keep it a surprise, so nobody knows where it met its end."),
        challenge=msg("“Who, where and with what, by midnight,” says {host}. “There will be no singing.”"),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "A trolley rolls up with nobody pushing it, unless you count the feet. It is piled "
                    "with more parcels."
                )
            ),
            told(
                msg(
                    "The label says, “Second helpings. From Nobody.” There are six different "
                    "thumbprints on it."
                ),
                "midnight/traces/note.png",
            ),
            Subtitle(HostPose.WAITING, msg("When I catch this Nobody, there will be trouble.")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            told(
                msg(
                    "You have earned the last slice. Underneath it, where you were told not to look, is "
                    "an old envelope."
                ),
                Keepsake.STAMP,
            ),
            Subtitle(HostPose.PROMISING, msg("I would let you go, but never on a full stomach.")),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! You shall wash the plate. It is a big plate.")),
            told(msg("You scrub down through the icing, and come to an old envelope."), Keepsake.STAMP),
        ),
        close=(
            at(
                Location.DRAWING_ROOM,
                told(
                    msg(
                        "It is addressed to Button, and has never been opened. {host} snatches it, and "
                        "leaves you holding the stamp."
                    ),
                    Keepsake.STAMP,
                ),
                Subtitle(
                    HostPose.WISTFUL, msg("I shall put it with the others. The cat is not a great reader.")
                ),
                told(
                    msg("The stamp is from Faraway Light. That is where the Lady’s boat was going."),
                    Keepsake.STAMP,
                ),
            ),
        ),
    ),
    Tale(
        title=msg("The Rudest Word"),
        misdeed=Misdeed.PARROT,
        keepsake=Keepsake.FEATHER,
        so_far=msg(
            "Somebody at Faraway Light wrote to Button, again and again. The letters have never been opened."
        ),
        opening=(
            at(
                Location.HALL,
                Subtitle(HostPose.WAITING, msg("There is one word that is never said in this house.")),
                Subtitle(Staff.NANNY, msg("It is not “bottom”. I have asked.")),
                told(
                    msg(
                        "There is some whispering. Then the parrot lands by {host}’s ear, and mutters "
                        "something."
                    ),
                    Misdeed.PARROT,
                ),
                Subtitle(HostPose.BEATEN, msg("That word! Who taught you that word?")),
            ),
        ),
        telling=msg(
            "Somebody has taught the parrot the one word that {host} cannot bear. Now nobody may say "
            "anything plainly, in case it slips out. Even the clues have taken to riddles, and one more "
            "of the staff is looking shifty."
        ),
        puzzle=msg("The parrot flies where it likes, so nobody knows in which room it had its lesson."),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “If the bird speaks, everybody hum.”"
        ),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "The parrot takes a deep breath. {host} chases it through the house, flapping a "
                    "great red cloak."
                ),
                Misdeed.PARROT,
            ),
            told(
                msg(
                    "The parrot gets away. But the wind of that cloak has swept all the clues into two heaps."
                )
            ),
            Subtitle(HostPose.GLOATING, msg("I meant to do that.")),
        ),
        won=at(
            Location.HALL,
            told(
                msg(
                    "You have won, so you may ask the parrot one question. You ask what the word is. It "
                    "hands you a feather, and bows."
                ),
                Keepsake.FEATHER,
            ),
            Subtitle(
                HostPose.PROMISING, msg("I would let you go, but I am about to put my fingers in my ears.")
            ),
        ),
        lost=at(
            Location.HALL,
            Subtitle(HostPose.GLOATING, msg("I win! And I have caught the bird.")),
            told(
                msg(
                    "But {host} has caught only one feather. The rest of the parrot is up on the "
                    "chandelier, clearing its throat."
                ),
                Keepsake.FEATHER,
            ),
        ),
        close=(
            at(
                Location.HALL,
                Subtitle(Extra.PARROT, msg("Goodbye! Goodbye! Goodbye!")),
                told(
                    msg(
                        "Is that all? You nearly laugh. Then you see {host}, sitting on the bottom stair, "
                        "looking very small."
                    ),
                    HostPose.WISTFUL,
                ),
                Subtitle(
                    HostPose.WISTFUL, msg("It is a horrid word. People say it, and then they are not there.")
                ),
            ),
        ),
    ),
    Tale(
        title=msg("What Uncle Mortimer Knew"),
        misdeed=Misdeed.GHOST,
        keepsake=Keepsake.PHOTOGRAPH,
        so_far=msg(
            "There is one word that {host} cannot bear, and it is “goodbye”. Nobody will tell you why."
        ),
        opening=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    HostPose.WAITING, msg("No more questions. The only one who would tell you is in a jar.")
                ),
                Subtitle(
                    Staff.CHAUFFEUR,
                    msg(
                        "Great-Uncle Mortimer! Knows everything, never stops talking. What a shame if that "
                        "lid came off."
                    ),
                ),
                told(
                    msg("There is some whispering. Then there is a pop, and a strong smell of pickles."),
                    Misdeed.GHOST,
                ),
                Subtitle(
                    Extra.MORTIMER,
                    msg("Free! Now, who would like to hear about my knees? Oh dear, I seem to be sinking."),
                ),
            ),
        ),
        telling=msg(
            "Somebody has let Great-Uncle Mortimer’s ghost out of his jar. He is out of practice at "
            "floors, and has sunk straight through to the cellar. It will have to be unlocked."
        ),
        puzzle=msg("The jar was found rolling along, so nobody knows in which room it was opened."),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “And do not believe a word that he says.”"
        ),
        twist=at(
            Location.HALL,
            Subtitle(
                Extra.MORTIMER,
                msg("Speak up! I can’t hear you from down here. Wait, I’ll pull this lever."),
            ),
            told(
                msg("The floor tips up like a tray. Down you all slide, with a flurry of clues behind you.")
            ),
            Subtitle(HostPose.GLOATING, msg("So that is what that lever does.")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.PROMISING, msg("I would let you go, but somebody has moved the outside.")),
            Subtitle(
                Extra.MORTIMER,
                msg(
                    "Clever young things! You deserve a treat. I have been sitting on this photograph "
                    "for years."
                ),
                Keepsake.PHOTOGRAPH,
            ),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! You shall hear all about his knees.")),
            told(
                msg(
                    "It takes four hours. At last he brings out a photograph of them, and there is a "
                    "wedding going on behind."
                ),
                Keepsake.PHOTOGRAPH,
            ),
        ),
        close=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    Extra.MORTIMER,
                    msg(
                        "That’s Winifred. Married a lighthouse keeper, lived to be ninety-nine, and was "
                        "happy, all but one thing."
                    ),
                    Keepsake.PHOTOGRAPH,
                ),
                Subtitle(
                    Extra.MORTIMER,
                    msg(
                        "She came here straight from her funeral, in her old veil. Said she had a game to "
                        "finish."
                    ),
                    Extra.LADY,
                ),
                told(
                    msg("At the edge of the photograph is a curtain. Under the curtain are two small shoes."),
                    Keepsake.PHOTOGRAPH,
                ),
                Subtitle(
                    Extra.MORTIMER,
                    msg("That’s Button, sulking. Winifred was Button’s big sister, you know, and Button is…"),
                ),
                Subtitle(HostPose.WAITING, msg("Back in the jar, Uncle.")),
            ),
        ),
    ),
    Tale(
        title=msg("No Peeping"),
        misdeed=Misdeed.CAT,
        keepsake=Keepsake.RULES,
        so_far=msg("The Lady in White is Winifred, Button’s big sister. She has come back to finish a game."),
        opening=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(HostPose.WAITING, msg("For the last time, Button is the cat.")),
                Subtitle(
                    Staff.NANNY,
                    msg(
                        "Cats do not wear shoes. If only somebody could get it off its cushion, we might "
                        "read its collar."
                    ),
                ),
                told(
                    msg(
                        "There is some whispering. Then there is a splash, and something blue goes up the "
                        "curtains."
                    ),
                    Misdeed.CAT,
                ),
            ),
        ),
        telling=msg(
            "Somebody has dyed the cat blue. It is not hurt, but it has run upstairs, downstairs and "
            "next door, leaving paw prints. So tonight’s clues can tell you which floor, and how high, "
            "and how near."
        ),
        puzzle=msg("The cat is far too proud to say in which room it happened."),
        challenge=msg("“Who, where and with what, by midnight,” says {host}. “And leave that collar alone.”"),
        twist=at(
            Location.DRAWING_ROOM,
            told(
                msg(
                    "The cat has found somewhere to hide. It is inside the great clock, hanging on to "
                    "the pendulum."
                ),
                Misdeed.CAT,
            ),
            told(msg("Tick, says the clock. And then, after some thought, tock."), Misdeed.CAT),
            Subtitle(HostPose.BEATEN, msg("Come out of there! You are making midnight late!")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            told(
                msg(
                    "The cat is grateful. It lets you read its collar, and brings you a paper from "
                    "under its cushion."
                ),
                Keepsake.RULES,
            ),
            Subtitle(
                HostPose.PROMISING, msg("I would let you go, but I have run out of excuses. Ask me tomorrow.")
            ),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! You shall give the cat a bath.")),
            told(
                msg(
                    "Everybody gets a bath but the cat. Still, you catch its collar, and find a paper "
                    "under its cushion."
                ),
                Keepsake.RULES,
            ),
        ),
        close=(
            at(
                Location.HALL,
                told(
                    msg(
                        "The collar says “Gerald”. The paper is in crayon, and says, “Hide-and-Seek. Rules, "
                        "by Winifred and Button.”"
                    ),
                    Keepsake.RULES,
                ),
                told(
                    msg(
                        "“One. The seeker shuts her eyes and counts. Two. No peeping until the hider calls "
                        "Ready.”"
                    ),
                    Keepsake.RULES,
                ),
                Subtitle(Extra.LADY, msg("Nine million and eight…")),
                told(
                    msg(
                        "She stops, and listens. Nobody calls. Beside you, {host} is holding very, very "
                        "still."
                    ),
                    HostPose.WISTFUL,
                ),
            ),
        ),
    ),
)
