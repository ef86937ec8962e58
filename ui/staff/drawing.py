"""The SVG elements that a staff is drawn with. Any words are escaped."""

import re
from xml.sax.saxutils import escape

WIDTH = 264


def printable(words: str) -> str:
    return escape(re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", words))


def shortened(words: str, most: int) -> str:
    """To so many characters with an ellipsis, at the end of a word if one fits. Nothing, if too little is left."""
    if len(words) <= most:
        return words
    kept = words[:most].rpartition(" ")[0] or words[: max(most - 1, 0)]
    return kept.rstrip(" ,;:(") + "…" if len(kept) > 2 else ""


def text(x: float, y: float, words: str, attributes: str = "", size: int = 10) -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" fill="currentColor" {attributes}>{printable(words)}</text>'
    )


def line(path: str, attributes: str = "") -> str:
    return f'<path d="{path}" stroke="currentColor" fill="none" {attributes}/>'


def svg(height: float, body: str, top: float = 0) -> str:
    return f'<svg width="{WIDTH}" height="{height:g}" viewBox="0 {top:g} {WIDTH} {height:g}">{body}</svg>'
