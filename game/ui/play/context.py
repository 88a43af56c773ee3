"""What the screens of one game share, whichever game it is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Protocol

from game.engine.chance import Chance
from game.engine.roaming.options import Options
from game.engine.rules import Action, Event, GameView, Intervention, Over
from game.engine.seats import SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_n
from game.table.log import SeatChange
from game.table.names import Names
from game.table.table import AnyTable
from game.ui.audio import Tune
from game.ui.banter.close_call import CloseCall
from game.ui.board.pictures import HousePictures
from game.ui.host.host import Host
from game.ui.menus.how_to_play import HowToPlay, Primer
from game.ui.menus.services import HomeServices
from game.ui.play.change_players import ChangePlayers
from game.ui.play.ensemble import Ensemble, all_are_close
from game.ui.play.log import LogLine, LogScreen, Narrator, seat_change_line
from game.ui.play.pause import Pause
from game.ui.play.skipping import SKIP, Skipping
from game.ui.play.tip import Tip
from game.ui.playlist import Situation
from game.ui.render.prefetcher import Prefetch
from game.ui.screen import Screen, Services
from game.ui.staging.cutscene import Cutscene
from game.ui.staging.shots import Shot
from game.ui.widgets.buttons import Option


class AnyDirector(Protocol):
    """What a context asks of its director."""

    def follow(self, events: Sequence[Event]) -> None: ...
    def await_decision(self) -> None: ...
    def opening(self) -> Sequence[Shot]: ...
    def prefetch(self) -> Iterator[Prefetch]: ...
    def tips(self, screen: Screen) -> Iterable[Tip]: ...


class GameContext:
    """The screens' side of a table. It passes on what they do, and tells the director what came of it.

    `view` is the table's public view, and `before` is how it stood before the latest action.
    """

    primer: ClassVar[Primer]
    director: AnyDirector
    what_is_near = msg("An accusation may come soon.")
    """Under the warning that somebody is close to winning."""
    theme = Tune.WALTZ
    sequel: Option | None = None
    """What its ending offers in place of a rematch, if it is part of something longer."""

    def __init__(self, ui: HomeServices, table: AnyTable, house: HousePictures) -> None:
        self.ui: Services = ui
        self._menus = ui
        """A game's screens get only `ui`. The family's files are for the menus that they may open."""
        self.table = table
        self.house = house
        self.view: GameView = table.view()
        self.before = self.view
        self.names = Names(ui.cast, self.view.board, self.view.seats)
        self.host = Host(Chance(seed := ui.new_seed()))
        self.ensemble = Ensemble(ui, self.names, self.view, Chance(-seed), self.close_calls)
        self.honoured: GameView | None = None
        """The ending whose awards have been given."""
        self.paused_unwatched = False
        """Whether the game has paused itself since the window was last watched."""
        self._called: tuple[SeatId | None, SeatId | None] = None, None
        """Whose turn it was, and who was up, when the turn was last called."""
        casts = dict([(None, ui.user_content.bundled_cast()), *enumerate(table.casts)])
        self._narrator = Narrator(self.word, self.names, casts, ui.user_content.names.translated)

    def reword(self) -> None:
        """After a change of language. All its screens share the one `names`."""
        self.names.cast = self._menus.cast
        self.ensemble.reword(self.names.cast)

    @property
    def title(self) -> str:
        return self.primer.title(self._menus)

    @property
    def lively(self) -> bool:
        """Whether this game is played by the Lively rules."""
        return False

    @property
    def puzzler_options(self) -> Options | None:
        """What the table chose, in a game that has Puzzlers."""
        return None

    @property
    def story(self) -> Sequence[LogLine]:
        return self._narrator.tell(self.table.story)

    @property
    def story_before(self) -> Sequence[LogLine]:
        """For while the latest action is still being shown."""
        return self._narrator.tell(self.table.story_before)

    def word(self, event: Event, names: Names) -> str:
        """An event's line in the log. Each part of a game words its own, and leaves the rest to `super`."""
        assert isinstance(event, SeatChange), event
        return seat_change_line(event, names)

    @property
    def people_in_play(self) -> bool:
        """Once every person is out, the computer players need wait for nobody."""
        return any(not one.computer and seat not in self.view.out for seat, one in enumerate(self.view.seats))

    def act(self, action: Action) -> None:
        """For a public screen. All share one mouse, so a press counts as made by whoever may make it."""
        self.act_for(self.table.actor(action), action)

    def act_for(self, seat: SeatId | None, action: Action) -> None:
        self._prepare_table()
        self._show(self.table.act(seat, action))

    def act_in_turn(self, *actions: Action) -> None:
        """Several actions for one press, which are shown as one."""
        self._prepare_table()
        self._show(
            [event for action in actions for event in self.table.act(self.table.actor(action), action)]
        )

    def let_bot_act(self) -> None:
        if self.table.bot_to_move is not None:
            self._prepare_table()
            self._show(self.table.let_bot_act())

    def intervene(self, *interventions: Intervention) -> None:
        """Whatever was on show is dropped, and the game is shown afresh."""
        self._prepare_table()
        for intervention in interventions:
            self.table.intervene(intervention)
        self._show_afresh()

    def skip_to_the_end(self) -> None:
        def done() -> None:
            # None of its screens was there to hear of a change of language.
            self.reword()
            self._show_afresh()

        self.ui.screens.show(Skipping(self.ui, self.table, done))

    def _prepare_table(self) -> None:
        """Tells it of any setting that bears on what is about to be done."""

    def _show(self, events: Sequence[Event]) -> None:
        self.before, self.view = self.view, self.table.view()
        self.director.follow(events)

    def _show_afresh(self) -> None:
        self.view = self.before = self.table.view()
        self.director.await_decision()

    def play_theme(self) -> None:
        """As the game opens, and at its ending."""
        self.ui.playlist.begin(Situation(self.theme))

    def standings(self) -> list[str]:
        """How the game stands, for the screen reader."""
        return []

    @property
    def turn(self) -> SeatId:
        """The seat whose turn it is. A game in which others decide out of turn says so for itself."""
        return self.table.decider or 0

    def call_the_turn(self) -> None:
        """If somebody else is now up. A computer player's say on another's turn is over too soon to call."""
        if isinstance(self.view.pending, Over):
            self.ui.turn_call.end()
        if (up := self.table.decider) is None or (self.turn, up) == self._called:
            return
        if up != self.turn:
            if self.view.seats[up].computer:
                return
            # Translators: in large letters, when a decision falls to somebody whose turn it is not.
            text = tr("Over to {name}", name=self.names(up))
        elif self._called[0] == up:
            # Translators: in large letters, when a turn goes on after somebody else's decision.
            text = tr("Back to {name}", name=self.names(up))
        else:
            text = tr("{name}’s turn", name=self.names(up))
        self._called = self.turn, up
        self.ui.turn_call.call(self.names.guest(up), text)

    def close_calls(self, before: GameView, view: GameView) -> list[CloseCall]:
        """The warnings that are due in `view`, and were not `before`."""
        fresh = [seat for seat in view.close_to_winning if seat not in before.close_to_winning]
        if not fresh:
            return []
        if len(view.close_to_winning) > 1 and all_are_close(view):
            # Translators: a banner, when every player is close to winning.
            heading, fresh = tr("Neck and neck!"), list(view.close_to_winning)
        elif len(fresh) == 1:
            heading = tr("Close to winning: {name}!", name=self.names(fresh[0]))
        else:
            heading = tr_n(
                "{count} guest is close to winning!", "{count} guests are close to winning!", len(fresh)
            )
        return [CloseCall(heading, tr(self.what_is_near), tuple(map(self.names.guest, fresh)))]

    def who_is_close(self, view: GameView) -> list[str]:
        """For the screen reader, which cannot see the crowns."""
        return [tr("Close to winning: {name}!", name=self.names(seat)) for seat in view.close_to_winning]

    def whose_turn(self, seat: SeatId) -> str:
        over = isinstance(self.view.pending, Over)
        return tr("The game is over.") if over else tr("It is {name}’s turn.", name=self.names(seat))

    def leave(self) -> None:
        self._menus.leave_game()

    def open_help(self) -> None:
        self.ui.screens.push(HowToPlay(self._menus, [self.primer], lively=self.lively))

    def open_log(self) -> None:
        opening = self.watch_opening if self.director.opening() else None
        self.ui.screens.push(LogScreen(self.ui, lambda: self.story, self.names, opening))

    def watch_opening(self) -> None:
        screens = self.ui.screens
        screens.push(Cutscene(self.ui, self.director.opening, self.view.seats, screens.close_top))

    def pause(self) -> None:
        self.ui.screens.push(Pause(self._menus, self.primer, self.pause_options, lively=self.lively))

    def pause_options(self) -> list[Option]:
        def change_players() -> None:
            self.ui.screens.push(
                ChangePlayers(self._menus, self.names, self.view.seats, self.intervene, self.puzzler_options)
            )

        tip = sentences(
            tr("Hand a seat to a computer player, or take it back."),
            tr("Or change a level, the kinds of Puzzler or a time limit.") if self.puzzler_options else "",
        )
        return [
            Option(
                "log",
                tr("The story so far"),
                self.open_log,
                tip=tr("All that has happened, for somebody who looked away."),
            ),
            Option("change-players", tr("Change the players"), change_players, tip=tip),
            *([] if self.people_in_play else [Option(SKIP, tr("Skip to the end"), self.skip_to_the_end)]),
        ]
