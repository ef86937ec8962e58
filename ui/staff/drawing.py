"""The SVG elements that a staff is drawn with. Any words are escaped."""

import re
from xml.sax.saxutils import escape

WIDTH = 264


def printable(words: str) -> str:
    return escape(re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", words))


def text(x: float, y: float, words: str, attributes: str = "", size: int = 10) -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" fill="currentColor" {attributes}>{printable(words)}</text>'
    )


def line(path: str, attributes: str = "") -> str:
    return f'<path d="{path}" stroke="currentColor" fill="none" {attributes}/>'


def svg(height: float, body: str, top: float = 0) -> str:
    return f'<svg width="{WIDTH}" height="{height:g}" viewBox="0 {top:g} {WIDTH} {height:g}">{body}</svg>'
