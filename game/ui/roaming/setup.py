"""The part of set-up that is about the die, the Puzzlers and the Ghost."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.puzzler import Level
from game.engine.roaming.options import GENTLE, HouseRules, Options, house_rules_for
from game.engine.seats import Preferences, SeatId
from game.i18n.grammar import COMMA, listed
from game.i18n.messages import language, msg, tr, tr_n
from game.puzzlers import decks
from game.table.names import Names
from game.ui.input.events import Input
from game.ui.menus.guest_list import SeatChoice
from game.ui.menus.own_things.packs import PacksScreen, keep_reading, look_at_packs, own_share_in_brief
from game.ui.menus.preferences import (
    KindsScreen,
    PreferencesScreen,
    kinds_for,
    kinds_on,
    level_choices,
)
from game.ui.menus.setup import Setup
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch, background_job
from game.ui.roaming.chapters import CrypticLesson
from game.ui.roaming.more_options import (
    HOUSE_RULES,
    JUDGES,
    OPTION_ROWS,
    HouseRulesScreen,
    Judge,
    OptionsScreen,
    translated,
    unusual,
)
from game.ui.roaming.puzzler.reader import ReaderPicker
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Choice, Option, button, labelled, stepper


class RoamingSetup(Setup):
    """`house_rules` are those that this game leaves to the table."""

    options: Options
    seat_option_heading = msg("Puzzlers")
    house_rules: Sequence[str] = tuple(HOUSE_RULES)
    _house_chosen = False
    _reader: SeatChoice | None = None
    """The chosen Reader is followed as guests come and go around them."""

    def take_up(self, options: Options) -> None:
        """Last time's options. House rules that were only chosen for a Child still follow who sits down."""
        self.options = replace(options, lively=self.lively)
        self._house_chosen = options.house not in (HouseRules(), house_rules_for(self.ui.last_setup.seats))
        self._choose_reader(options.chosen_reader)
        self._follow_the_guests()

    def hear(self, heard: Input) -> None:
        super().hear(heard)
        self._follow_the_guests()

    def settle(self) -> None:
        """Somebody may have been seated from the list of players, or the other rules chosen."""
        super().settle()
        self.choose("lively", self.lively)
        self._follow_the_guests()

    def prefetch(self) -> Iterator[Prefetch]:
        yield background_job(lambda: self.ui.bundled.puzzlers)
        yield background_job(lambda: self.ui.bundled.puzzlers_in(language()))
        for card in (*self.ui.bundled.puzzlers, *self.ui.bundled.puzzlers_in(language())):
            yield background_job(partial(decks.key, card))

    def contents(self) -> list[Choice]:
        tip = tr("Choose how much of the deck comes from your own packs of Puzzlers.")
        packs = Option(
            "packs", own_share_in_brief(self.ui), lambda: self.ui.screens.push(PacksScreen(self.ui)), tip=tip
        )
        return [*super().contents(), Choice(tr("Our own Puzzlers"), packs)]

    def about_the_guests(self) -> list[Option]:
        tip = tr("Give anybody their own kinds of Puzzler, or their own time limit.")
        own = Option("preferences", tr("Each player’s Puzzlers"), self._choose_preferences, tip=tip)
        return [*super().about_the_guests(), *[own] * any(not place.bot for place in self.guests.places)]

    def look_again(self) -> None:
        super().look_again()
        look_at_packs(self.ui)
        self.busy = True

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.busy = keep_reading(self.ui)

    def draw_level(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        tip = tr("This guest’s Puzzlers: Little One (5 to 6, no reading), Child (7 to 10), Family or Expert.")
        level, choose = self.guests.level_of(place), partial(self.guests.set_level, place)
        stepper(canvas, key, box, level_choices(), level, choose, tip)

    def draw_more_options(self, canvas: Canvas, box: Box) -> None:
        """The way to them, under what has been changed there."""
        kinds = self._kinds_in_brief()
        changed = [*unusual(self.options), *[kinds] * bool(kinds)]
        words, advice = box.trimmed(bottom=80), self._advice()
        if advice:
            tall = canvas.grown(62, 96)
            canvas.text(advice, words.strip(-tall, tall), theme.CAPTION.sized(26).coloured(theme.MINT))
            words = words.trimmed(bottom=tall + 4)
        summary = listed(changed, COMMA) if changed else tr("All else is set for a good first game.")
        canvas.text(summary, words, theme.CAPTION.sized(28))
        tip = tr("The Ghost, Hints, rolls, the judge, a time limit, house rules and kinds of Puzzler.")
        more = Option("options", tr("More options"), self._open_options, tip=tip)
        button(canvas, box.strip(-72, 68, canvas.grown(60, 300)), more)

    def _open_options(self) -> None:
        *rows, house = (partial(self.draw_option, name=name) for name in OPTION_ROWS)

        def buttons() -> list[Option]:
            each = Option(
                "each-rule",
                tr("Each house rule"),
                self._choose_each,
                tip=tr("Turn the house rules on or off one by one."),
            )
            return [self.kinds_option(), each]

        self.ui.screens.push(OptionsScreen(self.ui, [*rows, self._draw_judge, house], buttons, self._advice))

    def draw_option(self, canvas: Canvas, row: Box, name: str) -> None:
        _, label, choices, tip = OPTION_ROWS[name]
        place = labelled(canvas, row, tr(label), 0.6)
        value, choose = getattr(self.options, name), partial(self.choose, name)
        stepper(canvas, name, place, translated(choices), value, choose, tr(tip))

    def kinds_option(self) -> Option:
        label = self._kinds_in_brief() or tr("Puzzlers: all kinds")
        return Option("kinds", label, self._choose_kinds, tip=tr("Switch kinds of Puzzler on or off."))

    def _kinds_in_brief(self) -> str:
        """Nothing while they are all on."""
        offered = kinds_for(self.guests.seats)
        on = kinds_on(offered, self.options.without_kinds)
        return tr_n("Puzzlers: {count} kind", "Puzzlers: {count} kinds", len(on)) if on != offered else ""

    def _draw_judge(self, canvas: Canvas, row: Box) -> None:
        """With a Reader, the label gives way to the choice of who that is."""
        options = self.options
        judge = Judge.of(options)
        place = labelled(canvas, row, "" if judge.reader else tr("Judge"), 0.6)
        choices = [(value, tr(label)) for value, (label, _) in JUDGES.items()]
        stepper(canvas, "reader", place, choices, judge, self._choose_judge, tr(JUDGES[judge][1]))
        if judge.reader:
            names, chosen = Names(self.ui.cast, self.booking.board, self.guests.seats), options.chosen_reader
            tip = (
                tr("You take turns to read.")
                if chosen is None
                else tr("The Reader is {name}.", name=names(chosen))
            )

            def ask() -> None:
                self.ui.screens.push(ReaderPicker(self.ui, names, chosen, self._choose_reader))

            button(
                canvas,
                row.trimmed(right=place.width + 12),
                Option("who-reads", tr("Who reads?"), ask, tip=tip),
            )

    def _choose_judge(self, judge: Judge) -> None:
        self.options = replace(self.options, reader=judge.reader, aloud=judge.aloud)
        self._follow_the_guests()

    def _choose_reader(self, seat: SeatId | None) -> None:
        self._reader = dict(enumerate(self.guests.places)).get(-1 if seat is None else seat)
        self._follow_the_guests()

    def _advice(self) -> str:
        if len(self.guests.places) == 2 and self.options.reader and self.options.hints and not self.lively:
            return tr("With two guests nobody could Steal: try the Decoder, or turn Hints off.")
        seats = self.guests.seats
        easiest = min((seat.level for seat in seats if seat.computer), default=Level.EXPERT)
        if self.options.house.no_stealing_down and any(not one.bot and one.level > easiest for one in seats):
            return tr("A computer player’s level is too low for everybody to Steal from it.")
        chosen_for_them = self.options.house == GENTLE and not self._house_chosen
        if chosen_for_them and any(seat.little_one for seat in seats):
            return tr("A Little One has sat down, so the house rules are Gentle.")
        return tr("A Child has sat down, so the house rules are Gentle.") if chosen_for_them else ""

    def choose(self, name: str, value: object) -> None:
        self.options = replace(self.options, **{name: value})
        self._house_chosen |= name == "house"

    def _follow_the_guests(self) -> None:
        places, reader = self.guests.places, self._reader
        able = [one for one, seat in zip(places, self.guests.seats, strict=True) if seat.can_read]
        reads = reader in able and self.options.reader
        self.options = replace(self.options, chosen_reader=places.index(reader) if reader and reads else None)
        if not self._house_chosen:
            self.options = replace(self.options, house=house_rules_for(self.guests.seats))

    def _choose_kinds(self) -> None:
        ui, choose = self.ui, partial(self.choose, "without_kinds")
        lesson = Option(
            "cryptic-lesson", tr("How cryptic clues work"), lambda: ui.screens.push(CrypticLesson(ui))
        )
        offered, without = kinds_for(self.guests.seats), self.options.without_kinds
        more = [lesson] * ("cryptic" in offered)
        ui.screens.push(KindsScreen(ui, tr("Kinds of Puzzler"), offered, without, choose, *more))

    def _choose_preferences(self) -> None:
        def choose(seat: SeatId, preferences: Preferences) -> None:
            self.guests.places[seat].preferences = preferences

        names = Names(self.ui.cast, self.booking.board, self.guests.seats)
        self.ui.screens.push(PreferencesScreen(self.ui, names, self.options, choose))

    def _choose_each(self) -> None:
        self.ui.screens.push(
            HouseRulesScreen(self.ui, self.house_rules, self.options.house, partial(self.choose, "house"))
        )
