"""A Sphinx extension that lets the search find the papers' tables and figures, and our options.

Sphinx's search drops numbers and dashes from a query, but it matches index entries as they stand.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

NUMBERED = re.compile(r"\b(Table|Fig)(?:ure)?s?\.? (S?\d+)(?:(?:–|-| and | to )(\d+))?")
FLAG = re.compile(r"(?<![\w-])--[a-z][\w-]+")
# A table's row is where the manual explains an option. Elsewhere it is only used.
ROW_WEIGHT = 10

_mentions: dict[str, Counter[str]] = defaultdict(Counter)


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the extension."""
    app.connect("env-before-read-docs", lambda *event: _mentions.clear())
    app.connect("doctree-read", _count_flags)
    app.connect("doctree-resolved", _add_entries)
    return {"parallel_read_safe": False, "parallel_write_safe": True}


def _count_flags(app: Sphinx, tree: nodes.document) -> None:
    for flag, weight, _ in _flags(tree):
        _mentions[flag][app.env.docname] += weight


def _add_entries(app: Sphinx, tree: nodes.document, page: str) -> None:
    places = dict(reversed(list(_captions(tree))))
    for flag, _, node in sorted(_flags(tree), key=lambda mention: -mention[1]):
        if _mentions[flag].most_common(1)[0][0] == page:
            places.setdefault(flag, node)
            if "-" in flag[2:]:
                places.setdefault(flag[2:].replace("-", "_"), node)
    entries = [("single", words, _section(node), "main", None) for words, node in places.items()]
    tree += addnodes.index(entries=entries)


def _captions(tree: nodes.document) -> Iterator[tuple[str, nodes.Element]]:
    """Find the numbers in the bold openings of captions."""
    for bold in tree.findall(nodes.strong):
        before = bold.parent.previous_sibling()
        if isinstance(before, nodes.raw) and re.search(r'caption"?>\s*$', before.astext()):
            for kind, first, last in NUMBERED.findall(bold.astext()):
                numbers = range(int(first), int(last) + 1) if last and first.isdigit() else [first]
                spellings = ["Table"] if kind == "Table" else ["Fig.", "Fig", "Figure"]
                yield from ((f"{word} {n}", bold) for word in spellings for n in numbers)


def _flags(tree: nodes.document) -> Iterator[tuple[str, int, nodes.Element]]:
    for code in tree.findall(lambda node: isinstance(node, nodes.literal | nodes.literal_block)):
        cell = code.parent.parent
        opens_a_row = isinstance(cell, nodes.entry) and cell.parent[0] is cell
        for flag in FLAG.findall(code.astext()):
            yield flag, ROW_WEIGHT if opens_a_row else 1, code


def _section(node: nodes.Element) -> str:
    while not isinstance(node, nodes.section | nodes.document):
        node = node.parent
    return next(iter(node["ids"]), "")
