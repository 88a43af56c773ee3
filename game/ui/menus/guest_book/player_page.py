"""One player's page: their record and awards, what they are best at, and how they have come on."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.seats import MOST_SEATS
from game.i18n.dates import long_date
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr, tr_n
from game.table.awards.words import word_award
from game.table.games import GAMES, offered_games
from game.table.names import LEVELS
from game.table.player_record import FEWEST_OF_A_KIND, PlayerRecord, Share, Signer, Trend
from game.ui.menus.guest_book.book import LEFT, RIGHT, Inks, OpenBook, rule_under
from game.ui.menus.guest_book.register import GameRegister
from game.ui.menus.guest_book.words import medallion
from game.ui.menus.players import ask_to_delete
from game.ui.menus.preferences import EVERY_KIND
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.theme import Align
from game.ui.widgets.buttons import Option
from game.ui.widgets.ornaments import cameo, ink_flourish
from game.ui.widgets.rosette import rosette

TRENDS = {
    Trend.UP: msg("Coming on nicely at {level} Puzzlers."),
    Trend.STEADY: msg("Holding steady at {level} Puzzlers."),
    Trend.DOWN: msg("{level} Puzzlers have been putting up a fight lately."),
}
MOST_ROSETTES = 8


class GuestBookPlayer(OpenBook):
    """It has no next leaf, so that two players are never side by side. `deleted` is called once they are."""

    leaves = 1

    def __init__(
        self, ui: HomeServices, who: Signer, record: PlayerRecord, deleted: Callable[[str], None]
    ) -> None:
        super().__init__(ui)
        self._who, self._record, self._deleted = who, record, deleted
        self._awards, self._headway = record.awards, record.headway
        self._puzzlers = record.puzzlers
        self.reword()

    def reword(self) -> None:
        self._best = [(_kind_name(kind), share) for kind, share in self._record.best_kinds]
        self._progress = _progress(self._record)

    def options(self) -> Sequence[Option]:
        name, ui = self._who.name, self.ui
        games = GameRegister(ui, name, self._record.games)
        theirs = [Option("their-games", tr("Their games"), partial(ui.screens.push, games))]
        delete = Option("delete", tr("Delete"), partial(ask_to_delete, ui, name, self._leave), theme.WINE)
        return [*theirs * bool(self._record.games), delete]

    def _leave(self) -> None:
        self.back()
        self._deleted(self._who.name)

    def spoken(self) -> Sequence[str]:
        games = offered_games()
        rows = [*map(self._game_line, games), *((kind, _out_of(share)) for kind, share in self._best)]
        lines = [tr("{subject}: {figures}", subject=subject, figures=figures) for subject, figures in rows]
        best = [tr("Best at"), *lines[len(games) :]] if self._best else []
        return [self._who.name, self._since(), *lines[: len(games)], self._honours(), *best, self._progress]

    def write(self, canvas: Canvas, inks: Inks) -> None:
        cameo(canvas, LEFT.column(0, 150).strip(0, 170), self._who.guest)
        top = LEFT.trimmed(left=172)
        canvas.text(self._who.name, top.strip(0, 80), inks.title.left)
        canvas.text(self._since(), top.strip(80, 92), inks.note.left)
        for row, key in zip(LEFT.strip(186, 416).rows(len(GAMES), 6), offered_games(), strict=False):
            canvas.read_together(row)
            canvas.picture(medallion(key), row.column(34, 82))
            (title, figures), (upper, lower) = self._game_line(key), row.trimmed(left=172).inset(0, 3).rows(2)
            canvas.text(title, upper, inks.name.left)
            canvas.text(figures, lower, inks.body.left)
            rule_under(canvas, row.moved(0, 2))
        shown = self._awards[:MOST_ROSETTES]
        for place, award in zip(LEFT.strip(620, 120).columns(len(shown) or 1, 6, 96), shown, strict=False):
            rosette(canvas, place, self._who.guest, award.key)
        canvas.text(self._honours(), LEFT.trimmed(top=742 if shown else 620), inks.body)
        self._write_best(canvas, RIGHT.strip(0, 370), inks)
        ink_flourish(canvas, RIGHT.strip(384, 30))
        self._write_progress(canvas, RIGHT.trimmed(top=430), inks)

    def _write_best(self, canvas: Canvas, box: Box, inks: Inks) -> None:
        canvas.text(tr("Best at"), box.strip(6, 56), inks.heading)
        room = box.trimmed(top=70, bottom=56)
        if not self._best:
            early = tr(
                "Too early to say. It takes {count} tries at each of two kinds of Puzzler, and a success.",
                count=FEWEST_OF_A_KIND,
            )
            canvas.text(early, room.inset(30, 0), inks.note)
        for row, (kind, share) in zip(room.rows(3, 6), self._best, strict=False):
            _draw_share(canvas, row, inks, kind, share)
        if solved := self._puzzlers.solved:
            total = tr_n("{count} Puzzler solved in all", "{count} Puzzlers solved in all", solved)
            canvas.text(total, box.strip(-50, 50), inks.note)

    def _write_progress(self, canvas: Canvas, box: Box, inks: Inks) -> None:
        canvas.text(tr("Then and now"), box.strip(0, 56), inks.heading)
        room = box.trimmed(top=64)
        if self._headway:
            first, second = room.strip(0, 160).rows(2, 6)
            _draw_share(canvas, first, inks, tr("At first"), self._headway.at_first)
            _draw_share(canvas, second, inks, tr("Lately"), self._headway.lately)
            room = room.trimmed(top=170)
        canvas.text(self._progress, room.inset(20, 0), inks.hand if self._headway else inks.note)

    def _since(self) -> str:
        if not self._record.games:
            return tr("Has yet to sign the book")
        return tr("First signed the book on {date}", date=long_date(self._record.games[-1].day))

    def _game_line(self, key: str) -> tuple[str, str]:
        played, won, earlier = self._record.played[key], self._record.won[key], self._record.earlier_wins[key]
        parts = [tr_n("{count} played", "{count} played", played)] * bool(played)
        parts += [tr_n("{count} won", "{count} won", won)] * bool(won)
        parts += [tr_n("{count} earlier win", "{count} earlier wins", earlier)] * bool(earlier)
        return self.ui.title_of(GAMES[key]), listed(parts) if parts else tr("None in the book")

    def _honours(self) -> str:
        if not self._awards:
            return tr("Every game ends with an award.")
        newest = word_award(self._awards[0], [self._who.name] * MOST_SEATS).title
        return tr_n(
            "{count} award so far: {newest}.",
            "{count} different awards. The newest is {newest}.",
            len(self._awards),
            newest=newest,
        )


def _kind_name(kind: str) -> str:
    return tr(EVERY_KIND[kind][0]) if kind in EVERY_KIND else tr("Home-made")


def _out_of(share: Share) -> str:
    return tr("{solved} of {tried}", solved=share.solved, tried=share.tried)


def _progress(record: PlayerRecord) -> str:
    said = []
    if levels := record.levels:
        first, now = (tr(LEVELS[level]) for level in levels)
        said.append(tr("Has gone up from {first} to {now}.", first=first, now=now))
    if headway := record.headway:
        said.append(tr(TRENDS[headway.trend], level=tr(LEVELS[headway.level])))
    return sentences(*said) or tr(
        "After a few more games with Puzzlers, this will show how far they have come."
    )


def _draw_share(canvas: Canvas, row: Box, inks: Inks, label: str, share: Share) -> None:
    canvas.read_together(row)
    canvas.text(label, row.column(0, 270), inks.name.left)
    canvas.text(_out_of(share), row.column(-230, 230), inks.body._replace(align=Align.RIGHT))
    bar = Box.around(row.trimmed(left=284, right=canvas.grown(180, 240)).centre, canvas.grown(342, 282), 28)
    if share.solved:
        canvas.rounded(bar.column(0, max(bar.height, bar.width * share.rate)), theme.TEAL, 14)
    canvas.rounded(bar, theme.FADED_INK, 14, outline=2)
