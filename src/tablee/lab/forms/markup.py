"""HTML and SVG elements. Any text that is not an element is escaped."""

from html import escape


class Markup(str):
    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """`class_` and `aria_label` stand for `class` and `aria-label`."""
    listed = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    inside = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{name}{listed}>{inside}</{name}>")
