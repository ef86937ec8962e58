"""Figures by section, row and column, as Markdown and as JSON."""

import json

Figures = dict[str, dict[str, dict[str, float]]]


def _cell(value: float | None) -> str:
    if value is None or value != value:
        return ""
    return (
        f"{value:.0f}"
        if abs(value) >= 100 or isinstance(value, int)
        else f"{value:.{3 if abs(value) < 1 else 2 if abs(value) < 10 else 1}f}"
    )


def markdown(figures: Figures) -> str:
    tables = []
    for title, rows in figures.items():
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        cells = [[title, *(column.replace("_", " ") for column in columns)]]
        cells += [[name, *(_cell(row.get(column)) for column in columns)] for name, row in rows.items()]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        tables.append("\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells))
    return "\n\n".join(tables)


def as_json(figures: Figures) -> str:
    """A figure that could not be measured is null."""
    return json.dumps(json.loads(json.dumps(figures), parse_constant=lambda _: None))
