"""What the games' pictures share. They use no ids or style sheets, which would clash within a notebook."""

from html import escape

INK, PAPER, GOLD = "#27403a", "#fff8e7", "#ffcb3d"


def document(width: int, height: int, description: str, parts: list[str]) -> str:
    """A picture on its own paper, so that it reads on a light page and on a dark one."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" '
        f'stroke-linecap="round" stroke-linejoin="round"><title>{escape(description)}</title>'
        f'<rect width="{width}" height="{height}" rx="14" fill="{PAPER}"/>{"".join(parts)}</svg>'
    )


def text(
    x: float,
    y: float,
    words: object,
    size: int = 13,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = False,
) -> str:
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{fill}" text-anchor="{anchor}"{weight}>'
        f"{escape(str(words))}</text>"
    )


def placed(x: float, y: float, drawing: str, transform: str = "") -> str:
    return f'<g transform="translate({x:g} {y:g}){transform}">{drawing}</g>'
