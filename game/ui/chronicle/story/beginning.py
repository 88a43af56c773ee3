"""Chapters one to four, in which the guests find that the house has a secret."""

from game.engine.mystery.premise import Misdeed, Staff
from game.i18n.messages import msg
from game.ui.audio import Cue
from game.ui.chronicle.story.tale import Extra, Keepsake, Location, Subtitle, Tale, at, told
from game.ui.host.figure import HostPose

BEGINNING = (
    Tale(
        title=msg("The Short Straw"),
        misdeed=Misdeed.SLIPPERS,
        keepsake=Keepsake.STRAW,
        so_far=msg("It has been night at this house since 1892. You only knocked to ask the way."),
        opening=(
            at(
                Location.HALL,
                Subtitle(
                    HostPose.WELCOMING, msg("Come in, come in! You must stay for a minute. Or for ever.")
                ),
                told(
                    msg(
                        "The door locks itself behind you. {host} pats a waistcoat pocket, where something "
                        "round is glowing."
                    ),
                    HostPose.WAITING,
                ),
                Subtitle(HostPose.CONFIDING, msg("Only my watch. It runs a little warm.")),
                Subtitle(
                    Staff.BUTLER,
                    msg(
                        "Guests may not poke about the house. Unless, of course, there were a mystery to "
                        "solve. Ahem."
                    ),
                ),
                told(
                    msg(
                        "All six of the staff leave the room. There is some whispering. A little later, "
                        "there is a squelch."
                    ),
                    Misdeed.SLIPPERS,
                ),
                cue=Cue.DOOR,
            ),
        ),
        telling=msg(
            "Somebody has filled {host}’s slippers with custard, and {host} has found out with both "
            "feet. It is a mystery! You may poke about the house, but only on the ground floor."
        ),
        puzzle=msg(
            "The slippers shuffle about by themselves, so nobody knows in which room they were filled."
        ),
        challenge=msg(
            "“One of my staff did this,” says {host}. “Tell me who, where and with what by midnight, "
            "and I may let you go.”"
        ),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "Somebody tiptoes past in the dark. When you turn round, there are candles at your feet."
                ),
                "ornaments/candle-lit.png",
            ),
            told(
                msg("There is a note with them. It says, “Keep looking. From Nobody.”"),
                "midnight/traces/note.png",
            ),
            Subtitle(HostPose.WAITING, msg("Who is handing out my candles?")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.BEATEN, msg("Right, on your very first night! What bad manners.")),
            told(
                msg("The culprit bows, and something drops out of a sleeve. It is a straw, cut very short."),
                Keepsake.STRAW,
            ),
            Subtitle(HostPose.PROMISING, msg("I would let you go, but the front door is in the wash.")),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! You shall stay, and wash my slippers.")),
            told(
                msg(
                    "The culprit brings you the soap, and winks. Stuck to the soap is a straw, cut very "
                    "short."
                ),
                Keepsake.STRAW,
            ),
        ),
        close=(
            at(
                Location.HALL,
                told(
                    msg(
                        "On the way to bed you hear a voice, far up in the Little Room at the top of the "
                        "house. It is counting."
                    )
                ),
                told(
                    msg(
                        "“Nine million and one,” it says. Then it stops, as if it were listening for "
                        "something."
                    )
                ),
                Subtitle(HostPose.CONFIDING, msg("That is the plumbing. Good night.")),
            ),
        ),
    ),
    Tale(
        title=msg("One Mug Too Many"),
        misdeed=Misdeed.FROGS,
        keepsake=Keepsake.MUGS,
        so_far=msg(
            "{host} will not let you leave. You have found a short straw, and heard somebody counting."
        ),
        opening=(
            at(
                Location.HALL,
                Subtitle(
                    HostPose.WAITING, msg("Good evening. It is breakfast time. Kindly stay off my stairs.")
                ),
                Subtitle(
                    Staff.MAID,
                    msg(
                        "Nobody’s allowed upstairs, not ever, not unless something dreadful got up there "
                        "and had to be fetched down!"
                    ),
                ),
                told(
                    msg(
                        "The staff slip out. There is some whispering. A little later, the sugar bowl croaks."
                    ),
                    Misdeed.FROGS,
                ),
                Subtitle(HostPose.BEATEN, msg("My frogs! Unlock the stairs! Save Gerald!")),
            ),
        ),
        telling=msg(
            "Somebody has let loose {host}’s hundred frogs, who are all called Gerald. Half of them "
            "have hopped upstairs, where no guest has been for years, and somebody must go after them."
        ),
        puzzle=msg("The frogs took their tank with them, so nobody knows in which room it was opened."),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “You may go upstairs, but do not "
            "look in any cupboards.”"
        ),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "The biggest frog gives one loud croak. All over the house, frogs pick up clues in "
                    "their mouths."
                ),
                Misdeed.FROGS,
            ),
            told(
                msg("Then they march up the stairs, two by two, like children going to bed."), Misdeed.FROGS
            ),
            Subtitle(HostPose.GLOATING, msg("Good boy, Gerald. And you, Gerald.")),
        ),
        won=at(
            Location.HALL,
            told(
                msg(
                    "The culprit must count the frogs back in. The last is in a cupboard, so you have "
                    "to look. It is sitting in a mug."
                ),
                Misdeed.FROGS,
            ),
            Subtitle(HostPose.PROMISING, msg("I would let you go, but the garden path is still drying.")),
        ),
        lost=at(
            Location.HALL,
            Subtitle(HostPose.GLOATING, msg("I win! You shall tuck in every frog.")),
            told(
                msg("That takes hours. The last frog will only sleep in a cupboard, in its favourite mug."),
                Misdeed.FROGS,
            ),
        ),
        close=(
            at(
                Location.DRAWING_ROOM,
                told(
                    msg(
                        "There are two mugs. The big one has a W on it. The little one says “Button”. "
                        "Neither has a speck of dust."
                    ),
                    Keepsake.MUGS,
                ),
                Subtitle(HostPose.WAITING, msg("Never seen them before. Button is the name of the cat.")),
                told(msg("Later, through a keyhole, you see {host} polishing them both."), Keepsake.MUGS),
            ),
        ),
    ),
    Tale(
        title=msg("The Eye at the Window"),
        misdeed=Misdeed.MOUSTACHE,
        keepsake=Keepsake.ARMCHAIR,
        so_far=msg(
            "Somebody is counting at the top of the house. {host} keeps two mugs, for W and for Button."
        ),
        opening=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    HostPose.WAITING, msg("You looked in a cupboard. Now I shall have to be unpleasant.")
                ),
                told(
                    msg(
                        "{host} stamps up to the Little Room. A moment later, every door in the house "
                        "slams, one by one."
                    )
                ),
                Subtitle(Staff.GARDENER, msg("Omens. Only happen when that one’s upstairs. Funny, that.")),
                told(
                    msg(
                        "There is some whispering. When {host} comes down again, there is a smell of wet "
                        "paint."
                    ),
                    Misdeed.MOUSTACHE,
                ),
            ),
        ),
        telling=msg(
            "Somebody has painted a moustache on the portrait of {host}, who is now crosser than ever. "
            "Every hour {host} slips away upstairs, and every hour the house does something that houses "
            "should not."
        ),
        puzzle=msg("The portrait ran from wall to wall, so nobody knows in which room the brush caught it."),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “And do mind the house. It does as I "
            "tell it.”"
        ),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "The moon goes out. Something is in front of it, looking in at the window. It is an "
                    "enormous eye."
                ),
                Extra.EYE,
            ),
            told(
                msg("A finger and thumb come in, pick you up very gently, and put you down somewhere else."),
                Extra.EYE,
            ),
            Subtitle(HostPose.CONFIDING, msg("An eye? What a thing to say. Was it handsome?")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            told(
                msg(
                    "{host} pulls out a handkerchief to wipe off the moustache. Out with it comes an "
                    "armchair, as small as a walnut."
                ),
                Keepsake.ARMCHAIR,
            ),
            Subtitle(HostPose.PROMISING, msg("I would let you go, but your coats are asleep.")),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! And I am keeping the moustache.")),
            told(
                msg(
                    "{host} does a little dance, and something bounces out of a cuff. It is an "
                    "armchair, as small as a walnut."
                ),
                Keepsake.ARMCHAIR,
            ),
        ),
        close=(
            at(
                Location.DRAWING_ROOM,
                told(
                    msg(
                        "It is just like the big armchair by the fire. You turn it over. The big one turns "
                        "over too, and out falls the butler."
                    ),
                    Keepsake.ARMCHAIR,
                ),
                Subtitle(Staff.BUTLER, msg("One was not asleep. One was guarding the cushion.")),
                Subtitle(HostPose.WAITING, msg("Put that down. It belongs to a set.")),
            ),
        ),
    ),
    Tale(
        title=msg("The Lady Comes Down"),
        misdeed=Misdeed.TIARA,
        keepsake=Keepsake.TICKET,
        so_far=msg(
            "You have found a toy armchair that moves a real one. Upstairs, the counting has not stopped."
        ),
        opening=(
            at(
                Location.HALL,
                Subtitle(HostPose.CONFIDING, msg("Tonight we must all be very quiet. Nobody is to shout.")),
                told(
                    msg(
                        "There is some whispering. Then the Duchess, who is a skeleton, finds her tiara "
                        "gone. She shouts."
                    ),
                    Misdeed.TIARA,
                ),
                told(
                    msg(
                        "The counting stops. The air turns cold. At the very top of the house, a door opens."
                    ),
                    Extra.LADY,
                ),
                Subtitle(HostPose.BEATEN, msg("Oh, no. That is not the plumbing.")),
            ),
        ),
        telling=msg(
            "Somebody has stolen the Duchess’s tiara, and her shout has brought the Lady in White out "
            "of the Little Room. The Lady feels her way about the house, and carries off every scrap of "
            "paper that she finds. That includes clues."
        ),
        puzzle=msg("The tiara likes to roll about, so nobody knows in which room it was taken."),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “And do not talk to the Lady. I "
            "never do, much.”"
        ),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "The front door rattles in the wind. All at once the Lady is there, so close that "
                    "you can see her face."
                ),
                Extra.LADY,
            ),
            told(
                msg("She is wearing a wedding veil. She is smiling. And her eyes are tight shut."),
                Extra.LADY,
            ),
            Subtitle(Extra.LADY, msg("Did somebody call? No? Nine million and four…")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            told(
                msg(
                    "The tiara is handed back. To make it fit, the Duchess has been padding it with an "
                    "old ticket. She lets you have that."
                ),
                Keepsake.TICKET,
            ),
            Subtitle(HostPose.PROMISING, msg("I would let you go, but it looks like rain. Next month.")),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! The Duchess can wear a saucepan.")),
            told(
                msg(
                    "As you sit feeling glum, a cold hand pats your head. The Lady drifts on, and an "
                    "old ticket flutters from her veil."
                ),
                Keepsake.TICKET,
            ),
        ),
        close=(
            at(
                Location.HALL,
                told(
                    msg(
                        "It says, “To Faraway Light. One bride. The boat sails at sunrise, 1892.” It has "
                        "been clipped, so she did go."
                    ),
                    Keepsake.TICKET,
                ),
                told(msg("Then why has she come back? And why will she not open her eyes?"), Extra.LADY),
                Subtitle(HostPose.WISTFUL, msg("Mind the step, my dear. There is always a step there.")),
            ),
        ),
    ),
)
