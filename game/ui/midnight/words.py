"""What Before Midnight says of its clock, its clues, its omens, the Lady, its gifts and its events."""

import re
from math import ceil, inf

from game.engine.midnight import events as ev
from game.engine.midnight.clock import COSTS, EVENING, FIRST_HOUR, HOUR, LAST_HOUR, Delay
from game.engine.midnight.gifts import CANDLES_GIVEN, TOWED_STEPS
from game.engine.midnight.omens import HEAVY_STEPS, LASTING, Omen, OmenKind
from game.engine.midnight.view import MidnightView
from game.engine.mystery.grid import headings_of
from game.engine.mystery.premise import Difficulty
from game.engine.rules import Event
from game.engine.seats import Guest
from game.i18n.grammar import sentences, spelt, the
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.ear.rewording import with_pauses
from game.table.mystery_words.words import MysteryWords
from game.table.names import Names
from game.ui.midnight.twists import TWISTS
from game.ui.roaming import words as roaming
from game.ui.roaming.words import Wording

WORDING = Wording(
    spells={},
    prize=msg("Solve it, and find a clue."),
    steal_prize="",
    last_prize="",
    shared_prize="",
    amends="",
    hint_cost=msg("takes 1 off your rolls"),
    hints_lesson=msg(
        "Each Hint takes one off your rolls until you next face a Puzzler, unless you burn a candle."
    ),
    after_a_miss=msg("The clue stays where it is."),
)
ANSWER_IS_NEAR = msg("You are close to the answer!")
DIFFICULTIES = {Difficulty.EASY: msg("Easy"), Difficulty.USUAL: msg("Usual"), Difficulty.HARD: msg("Hard")}

OMEN_NAMES = {
    OmenKind.STUCK_DOOR: msg("A Door Sticks"),
    OmenKind.DARK_FLOOR: msg("Lights Out"),
    OmenKind.TURNED_STAIR: msg("A Stair Turns Round"),
    OmenKind.SEALED_PASSAGES: msg("Bricks and Mortar"),
    OmenKind.HEAVY_FEET: msg("Treacle Underfoot"),
    OmenKind.RESTLESS_LADY: msg("The Lady Hurries"),
    OmenKind.SILENCE: msg("Not a Word"),
    OmenKind.FLYING_CLUE: msg("A Clue Takes Wing"),
    OmenKind.WHIRLWIND: msg("A Whirlwind"),
    OmenKind.DRAUGHT: msg("A Cold Draught"),
    OmenKind.HASTY_CLOCK: msg("The Clock Cheats"),
    OmenKind.TRAPDOOR: msg("Trapdoors"),
    OmenKind.SUMMONS: msg("The Gong"),
}
_OMEN_TEXTS = {
    OmenKind.STUCK_DOOR: (
        msg("{room:cap} is shut."),
        msg("Nobody can search {room}, unless no other room holds a clue."),
    ),
    OmenKind.DARK_FLOOR: (
        msg("{floor:cap} is dark."),
        msg("Each Puzzler on {floor} costs a candle. With no candle, it costs {minutes} minutes."),
    ),
    OmenKind.TURNED_STAIR: (
        msg("No stair from {floor} to {to}."),
        msg("A stair cannot be taken from {floor} to {to}."),
    ),
    OmenKind.SEALED_PASSAGES: (
        msg("The passages are shut."),
        msg("Nobody can take a secret passage."),
    ),
    OmenKind.HEAVY_FEET: (
        msg("Rolls are {steps} less."),
        msg("Every roll is worth {steps} less, though never less than 1."),
    ),
    OmenKind.RESTLESS_LADY: (
        msg("The Lady is twice as fast."),
        msg("The Lady in White drifts twice as far."),
    ),
    OmenKind.SILENCE: (
        msg("No second tries."),
        msg("The table has no second try after a miss."),
    ),
    OmenKind.FLYING_CLUE: (
        msg("A clue leaves {room}."),
        msg("A clue flies from {room} to a far room, unless it has been found by then."),
    ),
    OmenKind.WHIRLWIND: (
        msg("Clues leave {floor}."),
        msg("Every clue that is still on {floor} is blown to a far room."),
    ),
    OmenKind.DRAUGHT: (
        msg("Candles go out, except in rooms."),
        msg("Every guest who is not in a room loses all their candles. Spend them, or take shelter."),
    ),
    OmenKind.HASTY_CLOCK: (
        msg("The clock jumps, unless {clues} clues are found."),
        msg("The clock jumps {minutes} minutes, unless you have found {clues} clues in all by then."),
    ),
    OmenKind.TRAPDOOR: (
        msg("Trapdoors open on {floor}."),
        msg("Every guest on {floor} who is not in a room falls into {room}."),
    ),
    OmenKind.SUMMONS: (
        msg("Back to Start, except from rooms."),
        msg("Every guest who is not in a room is called back to Start."),
    ),
}
"""In brief, and in full."""

GIFT_NAMES = {
    Guest.WREN: msg("A Little Bird"),
    Guest.TARN: msg("A Tow Rope"),
    Guest.VESPER: msg("Second Sight"),
    Guest.QUILL: msg("A Tonic"),
    Guest.ASHBY: msg("The Family Silver"),
    Guest.KATO: msg("A Skeleton Key"),
}
_GIFTS_USED = {
    Guest.WREN: msg("{name} sent the bird to fetch a clue for {friend}."),
    Guest.TARN: msg("{name} took {friend} in tow."),
    Guest.VESPER: msg("{name} turned the omen aside."),
    Guest.QUILL: msg("{name} gave {friend} a tonic, for a turn that takes no time."),
    Guest.ASHBY: msg("{name} lit candles for {friend}."),
    Guest.KATO: msg("{name} unlocked every way in the house, for an hour."),
}


def time_at(minutes: int) -> str:
    hours, past = divmod(minutes, HOUR)
    if FIRST_HOUR + hours >= LAST_HOUR:
        return tr("Midnight")
    minute = f"{past:02}"
    # Translators: a time in the evening, as in “7:45”. {hour} is 6 to 11, and {hour24} is 18 to 23.
    return tr("{hour}:{minute}", hour=FIRST_HOUR + hours, hour24=FIRST_HOUR + hours + 12, minute=minute)


def turns_left(view: MidnightView) -> str:
    if (turns := ceil((EVENING - view.minutes) / view.turn_minutes)) <= 0:
        return tr("No turns left")
    turns += view.timeless + sum(one.has_tonic for one in view.investigators)
    return tr_n("{count} turn left", "{count} turns left", turns)


def still_hidden(view: MidnightView) -> str:
    if not view.hidden:
        return tr("Every clue has been found.")
    return tr_n("{count} clue is still hidden.", "{count} clues are still hidden.", len(view.hidden))


def about_the_lady(view: MidnightView, names: Names) -> str:
    if not view.has_lady:
        return ""
    if view.unlocked_until is not None:
        return tr("The Lady in White is locked in until {time}.", time=time_at(view.unlocked_until))
    if view.lady_rests:
        return tr_n(
            "The Lady in White rests for {count} more turn.",
            "The Lady in White rests for {count} more turns.",
            view.lady_rests,
        )
    if (goal := view.ladys_goal) is None:
        return tr("The Lady in White has no clue to go after.")
    if not (steps := names.board.steps_from(view.lady).get(goal)):
        return tr("The Lady in White is after a clue in {room}.", room=names.place(goal))
    return tr_n(
        "The Lady in White is {count} step from {room}.",
        "The Lady in White is {count} steps from {room}.",
        steps,
        room=names.place(goal),
    )


def where_to_go(view: MidnightView, names: Names) -> str:
    """It names the floor of the nearest clue, if there is none on the guest's own."""
    board, name, at = names.board, names(view.turn), view.players[view.turn].at
    if not view.hidden or board.floor_name(at) in map(board.floor_name, view.hidden):
        return tr("{name}, roll, and make for any lit room.", name=name)
    steps = view.board.steps_from(at)
    floor = the(board.floor_name(min(view.hidden, key=lambda room: steps.get(room, inf))))
    return tr("{name}, roll, and make for {floor}: no room here is lit.", name=name, floor=floor)


def in_quotes(speech: str) -> str:
    """Any quotation within it takes the language's inner marks."""
    opening, closing = tr("“{claim}”", claim="…").split("…")
    within = f"{re.escape(opening)}(.*?){re.escape(closing)}"
    # Translators: a quotation within a quotation.
    speech = re.sub(within, lambda found: tr("‘{words}’", words=found[1]), speech)
    return tr("“{claim}”", claim=speech)


def when_foretold(view: MidnightView) -> str:
    return tr("An omen for {hour} o’clock", hour=spelt(view.hour + 1))


def with_no_omen(view: MidnightView) -> str:
    return tr("No omen is foretold.") if view.has_omens else tr("Name the culprit by midnight.")


def struck(hour: int) -> str:
    if hour == LAST_HOUR:
        return tr("The clock struck midnight!")
    return tr("The clock has passed {hour}.", hour=spelt(hour))


def omen_in_brief(omen: Omen, names: Names) -> str:
    return tr(_OMEN_TEXTS[omen.kind][0], **_omen_fields(omen, names))


def omen_aloud(omen: Omen, when: str, names: Names, *, in_force: bool = False) -> str:
    return with_pauses([when, tr(OMEN_NAMES[omen.kind]), omen_text(omen, names, in_force=in_force)])


def omen_text(omen: Omen, names: Names, *, in_force: bool = False) -> str:
    """One that is `in_force` is told with the hour at which it ends, and needs no word of how long it is."""
    lasts = tr("It lasts an hour.") if omen.kind in LASTING and not in_force else ""
    return sentences(tr(_OMEN_TEXTS[omen.kind][1], **_omen_fields(omen, names)), lasts)


def _omen_fields(omen: Omen, names: Names) -> dict[str, object]:
    board, fields = names.board, dict[str, object](steps=HEAVY_STEPS, clues=omen.clues)
    fields["minutes"] = COSTS[Delay.HASTE if omen.kind is OmenKind.HASTY_CLOCK else Delay.DARKNESS]
    if omen.room is not None:
        fields["room"] = names.place(omen.room)
    if omen.floor is not None:
        fields["floor"] = the(board.floors[omen.floor])
    if omen.stair:
        fields["floor"], fields["to"] = (the(board.floor_name(end)) for end in omen.stair)
    return fields


def gift_text(guest: Guest) -> str:
    match guest:
        case Guest.WREN:
            return tr("Carries any clue to a room that is close to another guest.")
        case Guest.TARN:
            return tr_n(
                "Walks another guest {count} step towards a lit room.",
                "Walks another guest up to {count} steps towards a lit room.",
                TOWED_STEPS,
            )
        case Guest.VESPER:
            return tr("Turns the next omen aside, and sends the Lady in White back upstairs.")
        case Guest.QUILL:
            return tr("Makes another guest’s next turn take no time on the clock.")
        case Guest.ASHBY:
            return tr_n(
                "Gives another guest {count} candle.", "Gives another guest {count} candles.", CANDLES_GIVEN
            )
        case Guest.KATO:
            return tr("For an hour passages also run backwards, no way is barred, and the Lady is locked in.")


def narrate(event: Event, names: Names, mystery: MysteryWords) -> str:
    if isinstance(event, ev.StaufEvent):
        return _narrate_stauf(event, names)
    match event:
        case ev.FoundClue(seat, room, number):
            return tr(
                "{name} found clue {number} in {room}.",
                name=names(seat),
                number=number,
                room=names.place(room),
            )
        case ev.LadyBanished(seat):
            return tr("{name} sent the Lady in White to rest at the top of the house.", name=names(seat))
        case ev.UsedGift(seat, friend):
            return tr(
                _GIFTS_USED[names.guest(seat)],
                name=names(seat),
                friend="" if friend is None else names(friend),
            )
        case ev.Deduced(seat, mark, proved):
            told = (
                msg("{name} proved it, and inked it in.") if proved else msg("{name} could not prove that.")
            )
            return sentences(tr("“{claim}”", claim=mystery.mark(mark)), tr(told, name=names(seat)))
        case ev.Coached(mark):
            return sentences(tr("The Assistant pencilled in a mark."), mystery.mark(mark))
        case ev.NamedCulprit(solution, right):
            accused = tr(
                "The table accused {suspect}, in {room}, with {object}.",
                **mystery.fields(headings_of(mystery.premise, solution)),
            )
            return sentences(accused, tr("That was right!") if right else tr("That was wrong."))
    return roaming.narrate(event, names)


def _narrate_stauf(event: ev.StaufEvent, names: Names) -> str:
    match event:
        case ev.TimePassed(minutes, delay):
            return _narrate_delay(delay, minutes)
        case ev.Struck(hour):
            return struck(hour)
        case ev.Foretold(omen):
            return sentences(tr("An omen was foretold, to come true on the hour."), omen_text(omen, names))
        case ev.CameTrue(omen, foiled=True):
            return tr("“{omen}” came to nothing.", omen=tr(OMEN_NAMES[omen.kind]))
        case ev.CameTrue(omen):
            return tr("“{omen}” came true.", omen=tr(OMEN_NAMES[omen.kind]))
        case ev.ClueMoved(room, to):
            return tr("A clue went from {room} to {to}.", room=names.place(room), to=names.place(to))
        case ev.LadyDrifted(route, takes=True):
            return tr("The Lady in White got to {room} first!", room=names.place(route[-1]))
        case ev.LadyDrifted():
            return tr("The Lady in White drifted on.")
        case ev.Twisted(twist):
            return tr(TWISTS[twist].rule)
    return tr("Every gift can be used again.")


def _narrate_delay(delay: Delay, minutes: int) -> str:
    match delay:
        case Delay.CONFERRING:
            return tr_n("Conferring took {count} minute.", "Conferring took {count} minutes.", minutes)
        case Delay.DARKNESS:
            return tr_n(
                "Groping in the dark took {count} minute.",
                "Groping in the dark took {count} minutes.",
                minutes,
            )
        case Delay.ASSISTANT:
            return tr_n("The Assistant took {count} minute.", "The Assistant took {count} minutes.", minutes)
        case Delay.HASTE:
            return tr_n("The clock jumped {count} minute.", "The clock jumped {count} minutes.", minutes)
        case Delay.THEFT:
            return tr_n(
                "The chase after her took {count} minute.",
                "The chase after her took {count} minutes.",
                minutes,
            )
        case Delay.WRONG_ACCUSATION:
            return tr("The apologies took a whole hour.")
    return tr_n("{count} minute went by.", "{count} minutes went by.", minutes)
