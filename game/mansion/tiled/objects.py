"""Rewrites an object so that it stands alone, with all that its template gives it."""

from xml.etree.ElementTree import Element, SubElement

from game.mansion.model import MapText
from game.mansion.tiled.documents import colour, finite
from game.mansion.tiled.properties import simplified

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
