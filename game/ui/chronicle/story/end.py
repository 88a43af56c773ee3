"""Chapters nine to twelve, in which the host is found."""

from game.engine.mystery.premise import Misdeed, Staff
from game.i18n.messages import msg
from game.ui.audio import Cue
from game.ui.chronicle.story.tale import Extra, Keepsake, Location, Subtitle, Tale, at, told
from game.ui.host.figure import HostPose

END = (
    Tale(
        title=msg("The Teeth Tell All"),
        misdeed=Misdeed.TEETH,
        keepsake=Keepsake.BUTTON,
        so_far=msg(
            "Winifred is playing hide-and-seek, and Button has never called “Ready”. Button is not the cat."
        ),
        opening=(
            at(
                Location.HALL,
                Subtitle(
                    HostPose.WAITING, msg("I shall never tell you who Button is. It will not pass my teeth.")
                ),
                Subtitle(
                    Staff.MAID,
                    msg(
                        "Those teeth talk in their sleep, you know, all night long in the glass, they can’t "
                        "keep a secret, it’s shocking!"
                    ),
                ),
                told(
                    msg(
                        "There is some whispering. {host} takes a short nap, and wakes up with nothing to "
                        "gnash."
                    ),
                    Misdeed.TEETH,
                ),
            ),
        ),
        telling=msg(
            "Somebody has hidden {host}’s best false teeth, and {host} is making do with the spare "
            "pair. The best ones have wriggled free, and can be heard chattering in the attic. It will "
            "have to be unlocked."
        ),
        puzzle=msg("The teeth go hopping about, so nobody knows in which room they were caught."),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “If you meet my teeth, they are lying.”"
        ),
        twist=at(
            Location.HOUSE,
            told(
                msg(
                    "High under the roof, the teeth bite through a window catch. In comes the wind, all "
                    "the way from the sea."
                ),
                Misdeed.TEETH,
            ),
            told(
                msg(
                    "It smells of salt. It whirls down the stairs, gathers up an armful of clues, and "
                    "takes them to the attic."
                )
            ),
            Subtitle(HostPose.WISTFUL, msg("Shut that window. It smells of boats.")),
        ),
        won=at(
            Location.HALL,
            told(
                msg(
                    "The teeth hop into your hand, like a tame frog. They have been carrying a small "
                    "brass button."
                ),
                Keepsake.BUTTON,
            ),
            Subtitle(HostPose.BEATEN, msg("Give them here! You may go! You may all go!")),
            told(msg("But now you would not leave for anything.")),
        ),
        lost=at(
            Location.HALL,
            Subtitle(HostPose.GLOATING, msg("I win! And here come my teeth, too late to tell.")),
            told(
                msg(
                    "The teeth do not care who won. They hop up the stairs where all can see, and spit "
                    "out a small brass button."
                ),
                Keepsake.BUTTON,
            ),
        ),
        close=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    Extra.TEETH,
                    msg("I’m Button! I’m Button! She called me that because I was always coming undone!"),
                ),
                told(
                    msg(
                        "You look at {host}’s waistcoat. At the very bottom, there is a bit of thread where "
                        "a button should be."
                    ),
                    Keepsake.BUTTON,
                ),
                Subtitle(
                    HostPose.WISTFUL, msg("I was seven. It was her last night, and we played one last game.")
                ),
                Subtitle(
                    HostPose.WISTFUL,
                    msg("I thought, if I never call, it will never end. Then she cannot go."),
                ),
                Subtitle(
                    HostPose.WISTFUL, msg("But the boat whistled, and she went. And I did not come out.")
                ),
                told(
                    msg(
                        "So that is why the cake has seven candles. Part of {host} is still seven, and "
                        "still hiding."
                    ),
                    HostPose.WISTFUL,
                ),
            ),
        ),
    ),
    Tale(
        title=msg("The Little Room"),
        misdeed=Misdeed.TRIFLE,
        keepsake=Keepsake.KEY,
        so_far=msg(
            "{host} is Button, who hid so as not to say goodbye, and who now wishes that you did not know."
        ),
        opening=(
            at(
                Location.HOUSE,
                Subtitle(
                    HostPose.GLOATING,
                    msg("You felt sorry for me. Nobody feels sorry for me! Now see what my house can do!"),
                ),
                told(
                    msg(
                        "The lights go out. The stairs turn round. The whole house shakes, like a box of "
                        "toys."
                    )
                ),
            ),
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    Staff.COOK,
                    msg(
                        "It is all done from the Little Room, and the key is under that hair! It would take "
                        "a mighty sneeze to shift it."
                    ),
                ),
                told(
                    msg("There is some whispering. Then the pudding is brought in. It is smoking."),
                    Misdeed.TRIFLE,
                ),
            ),
        ),
        telling=msg(
            "Somebody has filled the trifle with pepper and mustard. {host} has had three helpings out "
            "of sheer temper, and has been trying not to sneeze ever since. Tonight’s omens will be the "
            "worst yet."
        ),
        puzzle=msg(
            "The trifle was wheeled all over the house, so nobody knows in which room the pepper went in."
        ),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “Tonight I shall not play fair.”"
        ),
        twist=at(
            Location.DRAWING_ROOM,
            told(
                msg("{host}, purple in the face, opens the great clock and winds it until it squeaks."),
                HostPose.WAITING,
            ),
            Subtitle(HostPose.GLOATING, msg("Faster! I can hold a sneeze until midnight!")),
        ),
        won=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.BEATEN, msg("I threw the whole house at you, and still you won!")),
            told(
                msg(
                    "That gasp was a mistake. The sneeze blows out every candle, and a little key lands "
                    "at your feet."
                ),
                Keepsake.KEY,
            ),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! I win! Now for a good, long laugh!")),
            told(
                msg(
                    "That deep breath was a mistake. The sneeze blows out every candle, and a little "
                    "key lands at your feet."
                ),
                Keepsake.KEY,
            ),
        ),
        close=(
            at(
                Location.LITTLE_ROOM,
                told(
                    msg(
                        "Up in the Little Room, the Lady is resting beside the toy chest, as she always "
                        "does. In the middle stands a doll’s house."
                    ),
                    Extra.LADY,
                ),
                told(
                    msg(
                        "Inside, it is this very house, to the last teaspoon, all but one armchair. Over "
                        "its roof is an empty hook."
                    ),
                    Keepsake.ARMCHAIR,
                ),
                Subtitle(
                    HostPose.WISTFUL,
                    msg("We built it together. We built it too well. What happens to it happens to us."),
                ),
                Subtitle(
                    HostPose.WISTFUL,
                    msg("A tin sun hung on that hook. I took it down, so that morning would not come."),
                ),
                told(
                    msg(
                        "But morning came everywhere else, and the boat sailed. Only this house was left in "
                        "the dark."
                    )
                ),
                Subtitle(
                    HostPose.WISTFUL,
                    msg("So I keep my guests. If nobody leaves, nobody has to say that word."),
                ),
                Subtitle(
                    HostPose.CONFIDING,
                    msg("A winner slips out now and then. I say farewell. It does not count."),
                ),
                cue=Cue.DOOR,
            ),
        ),
    ),
    Tale(
        title=msg("From Nobody"),
        misdeed=Misdeed.LETTERS,
        keepsake=Keepsake.LETTER,
        so_far=msg(
            "The doll’s house works the real one. {host} took down its sun, and keeps guests so as "
            "never to say goodbye."
        ),
        opening=(
            at(
                Location.HALL,
                Subtitle(
                    HostPose.WISTFUL,
                    msg("She wrote every birthday. I never opened one. I know what they say."),
                ),
                told(msg("There is some whispering. But this time, {host} hears it."), HostPose.WAITING),
                Subtitle(
                    HostPose.WAITING, msg("Whispering! There is always whispering! Line up, all of you!")
                ),
                told(msg("The staff line up, too late. It has begun to snow envelopes."), Misdeed.LETTERS),
            ),
        ),
        telling=msg(
            "Somebody has untied Winifred’s letters, all seventy-nine of them, and thrown them about "
            "the house. {host} has ordered the staff to speak up at last. The innocent will tell the "
            "truth, but the culprit will fib."
        ),
        puzzle=msg(
            "{host} kept moving the bundle to safer places, so nobody knows in which room it was untied."
        ),
        challenge=msg(
            "“Who, where and with what, by midnight,” says {host}. “And nobody is to read anything.”"
        ),
        twist=at(
            Location.HALL,
            told(
                msg(
                    "The Lady catches an envelope. She feels the stamp. She feels the seal, which has "
                    "never been broken."
                ),
                Extra.LADY,
            ),
            Subtitle(
                Extra.LADY,
                msg(
                    "Oh! I have picked up every paper in this house, hoping for an answer. And Button "
                    "never read the question."
                ),
            ),
            Subtitle(
                Extra.LADY,
                msg("You are trying to help, aren’t you? Then you had better have these clues."),
            ),
        ),
        won=at(
            Location.DRAWING_ROOM,
            told(
                msg(
                    "You lay your short straw on the table, and look at the staff. One by one, all six "
                    "turn pink."
                ),
                Keepsake.STRAW,
            ),
            Subtitle(HostPose.BEATEN, msg("All of you? All this time?")),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! The culprit shall leave this house!")),
            told(
                msg(
                    "“Then so must I,” says somebody. “And I.” All six of the staff step forward, and "
                    "each holds out a straw."
                ),
                Keepsake.STRAW,
            ),
        ),
        close=(
            at(
                Location.DRAWING_ROOM,
                Subtitle(
                    Staff.BUTLER,
                    msg(
                        "We are Nobody. We draw straws each night. The short straw does the deed, and "
                        "thinks up an excuse."
                    ),
                ),
                Subtitle(
                    Staff.CHAUFFEUR,
                    msg(
                        "We all got lost and knocked, same as you. Yes, even me! And we stayed, because "
                        "somebody had to."
                    ),
                ),
                Subtitle(
                    Staff.COOK,
                    msg("We swore never to tell your secret! So we had to make somebody find it, didn’t we?"),
                ),
                Subtitle(Staff.GARDENER, msg("Fond of you. Also, turnips need sun.")),
                Subtitle(Staff.NANNY, msg("Now sit up straight and open your post.")),
                told(
                    msg("It takes {host} three tries. All seventy-nine letters say the same thing."),
                    Keepsake.LETTER,
                ),
                told(
                    msg(
                        "“Dear Button, I came again this summer, but I could not find the house in the dark.”"
                    ),
                    Keepsake.LETTER,
                ),
                told(
                    msg(
                        "“Only people who are lost ever find it, like your postman. You always were good at "
                        "hiding.”"
                    ),
                    Keepsake.LETTER,
                ),
                told(
                    msg(
                        "“Goodbye is only half of it, you goose. The other half is Come Back Soon. Are you "
                        "ready yet? Love, Winifred.”"
                    ),
                    Keepsake.LETTER,
                ),
                Subtitle(
                    HostPose.WISTFUL, msg("There is another half? Nobody told me there was another half.")
                ),
            ),
        ),
    ),
    Tale(
        title=msg("Ready or Not"),
        misdeed=Misdeed.SUN,
        keepsake=Keepsake.SUN,
        so_far=msg(
            "The staff were helping all along. Winifred was never cross. All that is left is for Button "
            "to call one word."
        ),
        opening=(
            at(
                Location.HALL,
                Subtitle(HostPose.WISTFUL, msg("I shall call her. I shall certainly call her. Tomorrow.")),
                Subtitle(Staff.NANNY, msg("There is no tomorrow. You have got it in your pocket.")),
                told(
                    msg(
                        "So it never was a watch. There is some whispering, and for once you join in. Then "
                        "you shut your eyes for the straws."
                    ),
                    Keepsake.SUN,
                ),
                Subtitle(HostPose.BEATEN, msg("My pocket! It has gone cold!")),
            ),
        ),
        telling=msg(
            "Somebody has taken the tin sun from {host}’s pocket. {host} has been trying to write to "
            "Winifred, and every try begins with “If”. The clues are on the backs of them, so the Lady, "
            "hoping for her answer, is after every one."
        ),
        puzzle=msg(
            "{host} has been pacing all over the house, so nobody knows in which room the pocket was picked."
        ),
        challenge=msg(
            "“Win, and I will call her tonight,” says {host}. “Lose, and it stays dark for ever. Who, "
            "where and with what?”"
        ),
        twist=at(
            Location.LITTLE_ROOM,
            told(
                msg(
                    "{host} takes fright, and reaches into the doll’s house for one more omen. It shuts "
                    "its little front door. Snap."
                )
            ),
            Subtitle(HostPose.BEATEN, msg("Ouch! My own house!")),
            told(
                msg(
                    "All round you the real house creaks, like somebody stretching in bed. It would "
                    "like some morning too."
                )
            ),
        ),
        won=at(
            Location.DRAWING_ROOM,
            told(
                msg("The culprit gives you the tin sun. It is as warm as toast. You hold it out to {host}."),
                Keepsake.SUN,
            ),
            Subtitle(HostPose.WISTFUL, msg("I did promise. Will you come up with me? It is rather dark.")),
        ),
        lost=at(
            Location.DRAWING_ROOM,
            Subtitle(HostPose.GLOATING, msg("I win! It stays dark, and nobody leaves, for ever and ever!")),
            told(
                msg(
                    "The culprit hands back the tin sun. Nobody argues. Far above, a tired voice says, "
                    "“Nine million and twelve.”"
                ),
                Keepsake.SUN,
            ),
            Subtitle(
                HostPose.WISTFUL,
                msg("That is strange. I have won, and I do not want it. Come upstairs, all of you."),
            ),
        ),
        close=(
            at(
                Location.LITTLE_ROOM,
                told(
                    msg(
                        "{host} hangs the sun on its hook, stands in front of the Lady, and takes a breath. "
                        "It is a very small word."
                    ),
                    Keepsake.SUN,
                ),
                Subtitle(HostPose.WISTFUL, msg("Ready."), Extra.LADY),
                told(msg("And the Lady in White opens her eyes."), Extra.WINIFRED),
                Subtitle(Extra.WINIFRED, msg("Found you."), HostPose.WISTFUL),
                Subtitle(HostPose.WISTFUL, msg("I was in the toy chest."), Extra.WINIFRED),
                Subtitle(
                    Extra.WINIFRED,
                    msg(
                        "I know, Button. I sat beside it until the boat whistled. But you weren’t ready, "
                        "and I don’t peep."
                    ),
                    HostPose.WISTFUL,
                ),
            ),
            at(
                Location.MORNING,
                told(
                    msg(
                        "Then the sun comes up. It has been saving itself since 1892, and it does the thing "
                        "properly."
                    )
                ),
                told(
                    msg(
                        "There is cocoa, in two mugs. Winifred sews on a small brass button. A hundred and "
                        "one Geralds lie in the sun."
                    ),
                    Keepsake.MUGS,
                ),
                cue=Cue.SPELL,
            ),
            at(
                Location.FRONT_DOOR,
                Subtitle(
                    Extra.WINIFRED,
                    msg("I must go and see to my lighthouse. Well, Button? Both halves, please."),
                    HostPose.WISTFUL,
                ),
                Subtitle(HostPose.WISTFUL, msg("Goodbye, Winifred. Come back soon."), Extra.WINIFRED),
                Subtitle(
                    Extra.WINIFRED,
                    msg(
                        "Tonight, I should think. I shall shut my eyes and pinch clues. I have got rather "
                        "good at it."
                    ),
                    HostPose.WELCOMING,
                ),
                told(
                    msg("Then {host} turns to you. The door is wide open, and there is no excuse at all."),
                    HostPose.WELCOMING,
                ),
                Subtitle(
                    HostPose.PROMISING,
                    msg("If you visit again, I shall hide the sun, lock the doors, and be perfectly horrid."),
                ),
                told(msg("You say that you would like that very much."), HostPose.PROMISING),
                Subtitle(HostPose.WELCOMING, msg("Then goodbye, my friends. Come back soon.")),
                cue=Cue.DOOR,
            ),
            at(Location.MORNING, told(msg("And you do."))),
        ),
    ),
)
