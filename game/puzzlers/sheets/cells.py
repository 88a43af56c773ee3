"""A cell's value as the spreadsheet shows it, and the signs that it has spoilt what was typed."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from game.i18n.dates import month_of, weekday_of
from game.i18n.messages import msg, tr, tr_in
from game.puzzlers.sheets.columns import ColumnRole
from game.puzzlers.sheets.grid import Row, cell_name
from game.text_files.plain_text import quoted

GENERAL, _LONG_DATE = "General", "d mmmm yyyy"  # not a message
# Each computer shows these in its own country's order, so the month is spelt out.
_LOCAL_FORMATS = {"mm-dd-yy": _LONG_DATE, "m/d/yy h:mm": f"{_LONG_DATE} h:mm"}  # not a message
_DATE_CODE = re.compile(r'"[^"]*"|\\.|[_*].|\[[^]]*\]|am/pm|y+|m+|d+|h+|s+|\.0+|.', re.IGNORECASE)
_DAY_ZERO = datetime(1899, 12, 30)

_KEPT_DIGITS = 15
_ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-Fa-f])_")
# Quoted text, an escaped sign, a currency; or what shows nothing: a colour, padding, a fill.
_LITERAL = r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].'
_FIGURES = re.compile(rf"{_LITERAL}|(?P<figures>General|[#0?.][#0?.,/ \d\\-]*(?<![ \\-])(?:E[+-]0+)?)", re.I)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)

_ERROR = re.compile(r"#(?:NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|CALC!|ERROR!)|Err:5\d\d")
# What UTF-8 becomes when it is opened as Windows-1252 and saved again.
_GARBLED = re.compile("\ufffd|Ã[¡-¼Ÿ‰]|â€[™œ\N{SMALL TILDE}“”¦]|Â[£°]")
_SHORTENED = re.compile(r"\d[.,]\d{4,}E\+\d\d")
# Not the calendar module's, which follow the computer's language.
_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"  # not a message
# Excel's own way to show 3/4 or 2-1, once it has taken it for a date.
_MAYBE_A_FRACTION = re.compile(rf"(?:0?[1-9]|1[0-2])-(?:{'|'.join(_MONTHS)})")


def cell_text(value: object, number_format: str) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(_as_kept(value), number_format)
        case date() | time() | timedelta():
            return _moment_text(value, number_format)
    return _ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), str(value))


def has_lost_digits(value: object) -> bool:
    """Whether it is so long that its end was rounded away. A round number such as 10^18 is whole."""
    if not isinstance(value, int | float) or abs(value) < 10**_KEPT_DIGITS:
        return False
    return len(_as_kept(value).normalize().as_tuple().digits) > _KEPT_DIGITS - 3


def cell_fault(row: Row, column: int, role: ColumnRole) -> str:
    """What a spreadsheet has done to it and how to mend that, or nothing if it is sound."""
    if not (text := row.cell(column).strip()):
        return ""
    if _ERROR.fullmatch(text):
        return shows_an_error(cell_name(row.number, column), text)
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        message = msg("cell {cell} has the garbled letters {text}; type them again")
        text = quoted(garbled[0])
    elif role is ColumnRole.ANSWER and _SHORTENED.fullmatch(text):
        message = msg(
            "cell {cell} has a long number cut short to {text}; format the cell as Text and type it again"
        )
    elif role in (ColumnRole.ANSWER, ColumnRole.CHOICE, ColumnRole.WRONG) and _MAYBE_A_FRACTION.fullmatch(
        text
    ):
        message = msg(
            "cell {cell} shows {text}, which may be a fraction that became a date; "
            "format the cell as Text and type it again, as 3/4 or 4 March"
        )
    else:
        return ""
    return tr(message, cell=cell_name(row.number, column), text=text)


def shows_an_error(cell: str, error: str) -> str:
    # Translators: {cell} is such as B2, and {error} such as #DIV/0!
    return tr(
        "cell {cell} shows the error {error}; mend its formula, or format the cell as Text and type it again",
        cell=cell,
        error=error,
    )


def _as_kept(value: float) -> Decimal:
    """0.1 + 0.2 is 0.3 in a spreadsheet."""
    return Decimal(f"{value:.{_KEPT_DIGITS}g}")


def _number(value: Decimal, number_format: str) -> str:
    positive, *others = number_format.split(";")
    own_sign = value < 0 and bool(others) and bool(others[0])
    pattern = others[0] if own_sign else positive
    figures = [found for found in _FIGURES.finditer(pattern) if found["figures"]]
    if len(figures) != 1 or "E" in figures[0][0] or re.search(r"\[[<>=]", number_format):
        return f"{value:f}"
    size = abs(value).scaleb(2).normalize() if "%" in re.sub(_LITERAL, "", pattern) else abs(value)
    before, after = _literal(pattern[: figures[0].start()]), _literal(pattern[figures[0].end() :])
    # A minus that is only red, or only brackets, could not be seen or typed on a card.
    if own_sign and "-" not in before:
        before, after, own_sign = before.replace("(", ""), after.replace(")", ""), False
    return f"{'-' * (value < 0 and not own_sign)}{before}{_figures(size, figures[0][0])}{after}".strip()


def _literal(pattern: str) -> str:
    return re.sub(_LITERAL, lambda found: "".join(filter(None, found.groups())), pattern)


def _figures(size: Decimal, pattern: str) -> str:
    pattern = pattern.replace("\\", "")
    if "/" in pattern:
        return _fraction(size, pattern)
    if pattern.lower() == "general":
        return f"{size:f}"
    before, _, after = pattern.partition(".")
    places = len(re.findall("[0#?]", after))
    whole, _, part = f"{_ROUNDING.quantize(size, Decimal(1).scaleb(-places)):f}".partition(".")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    whole = f"{int(whole):,}" if "," in before else _laid_out(whole.zfill(before.count("0")), before)
    return f"{whole}.{part}" if part else whole


def _laid_out(digits: str, pattern: str) -> str:
    """With the spaces and dashes of a telephone number's or a postcode's format."""
    for place, sign in enumerate(reversed(pattern)):
        if sign in " -" and 0 < place < len(digits):
            digits = digits[:-place] + sign + digits[-place:]
    return digits


def _fraction(size: Decimal, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    nearest = Fraction(size).limit_denominator(10 ** (len(below) or 1) - 1)
    parts = int(below) if below.isdigit() and int(below) else nearest.denominator
    count = round(Fraction(size) * parts)
    whole, rest = divmod(count, parts) if " " in above else (0, count)
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)


def _moment_text(value: date | time | timedelta, number_format: str) -> str:
    moment = _moment(value)
    pattern = _LOCAL_FORMATS.get(number_format, number_format).partition(";")[0]
    if "[$-F800]" in pattern.upper() or "sysdate" in pattern or pattern == GENERAL:
        pattern = _LONG_DATE
    # Translators: a spreadsheet's code for “31 October 2026”. Put any words in straight quotes.
    pattern = pattern.replace(_LONG_DATE, tr_in("a spreadsheet’s date", "d mmmm yyyy"))
    codes = _DATE_CODE.findall(pattern)
    parts = _date_parts(moment, twelve_hours="am/pm" in pattern.lower())
    texts = []
    for place, code in enumerate(codes):
        name = code.lower().replace("m", "n") if _is_minutes(codes, place) else code.lower()
        texts.append(parts.get(name) or _literal_in_moment(code))
    return "".join(texts).strip()


def _moment(value: date | time | timedelta) -> datetime:
    if isinstance(value, timedelta):
        return _DAY_ZERO + value
    if isinstance(value, time):
        return datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _is_minutes(codes: list[str], place: int) -> bool:
    """The code for a month means minutes after hours, or before seconds."""
    units = [code.lower().lstrip("[")[:1] for code in codes]
    before = [unit for unit in units[:place] if unit.isalpha()]
    after = [unit for unit in units[place + 1 :] if unit.isalpha()]
    return codes[place].lower() in ("m", "mm") and (before[-1:] == ["h"] or after[:1] == ["s"])


def _date_parts(moment: datetime, *, twelve_hours: bool) -> dict[str, str]:
    """A date may become an answer, which is judged in the table's language."""
    month, weekday = month_of(moment), weekday_of(moment)
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    counts = {"d": moment.day, "m": moment.month, "h": hour, "n": moment.minute, "s": moment.second}
    parts = {code * width: f"{count:0{width}}" for code, count in counts.items() for width in (1, 2)}
    for code, seconds in (("h", 3600), ("m", 60), ("s", 1)):
        passed = (moment - _DAY_ZERO) // timedelta(seconds=seconds)
        parts |= {f"[{code}]": str(passed), f"[{code * 2}]": f"{passed:02}"}
    parts |= {"." + "0" * width: f".{moment.microsecond:06}"[: width + 1] for width in (1, 2, 3)}
    parts |= {"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year), "ddd": weekday[:3], "dddd": weekday}
    # In English, by which a fraction that became a date is known.
    short = _MONTHS[moment.month - 1]
    return parts | {"mmm": short, "mmmm": month, "am/pm": "AM" if moment.hour < 12 else "PM"}


def _literal_in_moment(code: str) -> str:
    return "" if code[0] in "[_*" else code.removeprefix("\\").strip('"')
