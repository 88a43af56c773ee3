"""The six staff: who they are, and how each of them talks."""

from typing import NamedTuple

from game.engine.mystery.premise import Staff
from game.i18n.messages import msg


class StaffVoice(NamedTuple):
    """An admission or a gloat comes before the motive. A protest must not say which part was wrong."""

    name: str
    introduction: str
    protests: tuple[str, ...]
    admission: str
    gloat: str


VOICES = {
    Staff.COOK: StaffVoice(
        msg("Mrs. Pottle"),
        msg("Mrs. Pottle, the cook, is floury to the elbows and always about to boil over."),
        protests=(
            msg("Me? There? With that? You have the recipe wrong, and I have a good mind to put you in it!"),
            msg("Half-baked! That is what your story is. Put it back in the oven!"),
            msg("Say that again, and it is cold cabbage for you until next year!"),
        ),
        admission=msg("Oh, stew and bother! Yes, it was me, in {room}, with {object}!"),
        gloat=msg("Ha! Your goose is cooked! It was me, in {room}, with {object}!"),
    ),
    Staff.BUTLER: StaffVoice(
        msg("Mr. Grimble"),
        msg(
            "Mr. Grimble, the butler, has looked down his nose for so long that he has forgotten "
            "what else it is for."
        ),
        protests=(
            msg(
                "One regrets to inform you that your account is incorrect. One does not regret it very much."
            ),
            msg("An imaginative tale. Shall I have it taken away with the plates?"),
            msg("I shall pretend that I did not hear that. It is a service that I provide."),
        ),
        admission=msg("Very good. It was I, in {room}, with {object}. One has had better ideas."),
        gloat=msg("Your carriages await. It was I, in {room}, with {object}. One had hoped for a challenge."),
    ),
    Staff.MAID: StaffVoice(
        msg("Tilly"),
        msg("Tilly, the maid, began a sentence on the day she arrived, and has not yet finished it."),
        protests=(
            msg("Ooh, no, that’s not how it went at all, though it’s ever so exciting, do another one!"),
            msg(
                "Oh my stars, I’ve never been accused before, wait until I tell my sister, only you’ve "
                "got it wrong!"
            ),
            msg("No, no, no, that’s all in a muddle, and I should know, I’m always in one!"),
        ),
        admission=msg("Oh, it was me, it was me, in {room}, with {object}, and I’ve been bursting to tell!"),
        gloat=msg(
            "You never guessed, and I kept a secret, me, a whole evening! I did it, in {room}, with {object}!"
        ),
    ),
    Staff.GARDENER: StaffVoice(
        msg("Old Burdock"),
        msg("Old Burdock, the gardener, says ten words a day, and most of those to turnips."),
        protests=(
            msg("Hmph. Wrong. Dig again."),
            msg("Barking up the wrong tree."),
            msg("Heard more sense from a slug."),
        ),
        admission=msg("Hmph. Me. In {room}. With {object}."),
        gloat=msg("Too slow. Snails would’ve had it. Me. In {room}. With {object}."),
    ),
    Staff.NANNY: StaffVoice(
        msg("Nanny Primm"),
        msg(
            "Nanny Primm, the nanny, has had no child to mind for forty years, and makes do with "
            "everybody else."
        ),
        protests=(
            msg(
                "We do not point, and we do not tell stories. That is wrong. Go and think about what "
                "you have said."
            ),
            msg("Incorrect. Stand up straight, and do it again properly."),
            msg("Somebody is overtired. That is not what happened, and you may write it out fifty times."),
        ),
        admission=msg("Sit up and listen. I did it, in {room}, with {object}, and I did it neatly."),
        gloat=msg("Pencils down. It is long past your bedtime. I did it, in {room}, with {object}."),
    ),
    Staff.CHAUFFEUR: StaffVoice(
        msg("Dash Sprocket"),
        msg(
            "Dash Sprocket, the chauffeur, polishes the car all day, chiefly in order to look at "
            "himself in it."
        ),
        protests=(
            msg("Wrong turn, my friends! But do keep looking at me. This is my good side."),
            msg("Nice try, but you have driven that story straight into a hedge."),
            msg("Flattered, naturally. But back up, because that is not how it went."),
        ),
        admission=msg("You got me! Dash Sprocket, in {room}, with {object}, and in record time!"),
        gloat=msg("Eat my dust! It was Dash Sprocket, in {room}, with {object}, and you never got close!"),
    ),
}
