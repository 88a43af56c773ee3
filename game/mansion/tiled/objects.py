"""Rewrites an object so that it stands alone, with what its template gives, and its properties as text."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from game.i18n.messages import tr
from game.mansion.limits import LONGEST_PROPERTY, LONGEST_WORD
from game.mansion.model import MapText
from game.mansion.things import PROPERTIES, STRAY, likeliest, plain
from game.mansion.tiled.documents import colour, finite

_OURS = {plain(name): name for name in PROPERTIES}
_MOST_STRAYS = 5


def simplified(element: Element) -> Element:
    """A copy with its class under `type`, whichever way Tiled wrote it, and no child but our properties."""
    copy = Element(element.tag, element.attrib)
    copy.set("type", (element.get("type") or element.get("class", ""))[:LONGEST_WORD])
    copy.set("name", element.get("name", "")[:LONGEST_WORD])
    if element.find("properties") is not None:
        listed = SubElement(copy, "properties")
        for name, value in _ours(element).items():
            SubElement(listed, "property", name=name, value=value)
    return copy


def inherited(*generations: Mapping[str, object]) -> dict[str, str]:
    """Each overrides the one before it, if only to leave a property empty."""
    merged = {name: value for properties in generations for name, value in properties.items()}
    return {
        name: str(value or "")
        for name, value in merged.items()
        if (value and name in PROPERTIES) or name.startswith(STRAY)
    }


def _ours(element: Element) -> dict[str, str]:
    found: dict[str, str] = {}
    strays: list[str] = []
    for entry in element.iterfind("properties/property"):
        written, value = entry.get("name", "")[:LONGEST_WORD], _value(entry)
        if name := _OURS.get(plain(written)):
            if found.setdefault(name, value) != value:
                strays.append(written)
        elif likeliest(written, PROPERTIES):
            strays.append(written)
    return found | {STRAY + name: "" for name in strays[:_MOST_STRAYS]}


def _value(entry: Element) -> str:
    """What the game cannot use becomes a few words, for a mistake to quote."""
    if entry.get("type") == "class":
        # Translators: these three stand for the value of a property in Tiled.
        return tr("a class")
    if entry.get("type") == "list":
        return tr("a list")
    value = (entry.get("value") or entry.text or "").strip()
    return value if len(value) <= LONGEST_PROPERTY else tr("over {most:,} letters", most=LONGEST_PROPERTY)


_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_INHERITED = (
    *("name", "type", "gid", "width", "height", "rotation", "visible", "opacity"),
    *("shape", "left", "top"),
)


def simplified_object(element: Element) -> Element:
    """`shape` names its shape. A polygon becomes its bounds, from `left` and `top` of its position."""
    copy = simplified(element)
    if (shape := next((child for child in element if child.tag in _SHAPES), None)) is not None:
        copy.set("shape", shape.tag)
        if shape.tag == "text":
            copy.append(shape)
        elif points := shape.get("points", "").split():
            xs, ys = zip(*(map(finite, point.split(",")) for point in points), strict=True)
            copy.attrib |= {"left": str(min(xs)), "width": str(max(xs) - min(xs))}
            copy.attrib |= {"top": str(min(ys)), "height": str(max(ys) - min(ys))}
    return copy


def detached(own: Element, template: Element) -> Element:
    """Both are simplified. What the object leaves empty comes from the template, but for its position."""
    given = {name: template.attrib[name] for name in _INHERITED if name in template.attrib}
    merged = Element("object", given | {name: value for name, value in own.items() if value})
    SubElement(merged, "properties").extend([*template.iter("property"), *own.iter("property")])
    merged.extend(own.findall("text") or template.findall("text"))
    return merged


def writing(text: Element) -> MapText:
    def ticked(name: str) -> bool:
        return text.get(name) == "1"

    return MapText(
        text.text or "",
        finite(text.get("pixelsize", 16)),
        colour(text.get("color", "#000000")),
        text.get("halign", "left"),
        text.get("valign", "top"),
        *map(ticked, ("wrap", "bold", "italic", "underline", "strikeout")),
    )
