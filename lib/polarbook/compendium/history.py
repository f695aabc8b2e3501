"""Find the names that a reader meant as parameters, in the cells that the kernel has run."""

import ast
from collections.abc import Collection, Sequence

from polarbook.compendium.parameters import nearest

PAPERMILL_HEADING = "# Parameters\n"


def names_meant_as_parameters(cells: Sequence[str], declared: Collection[str]) -> set[str]:
    """Return what papermill injected, and what looks like a slip in the parameters cell.

    A reader's other cells may name whatever they like. So may the parameters cell, if it goes on
    to use the name, or if the name resembles no parameter.
    """
    for number in reversed(range(len(cells))):
        assigned, used, annotated = _names(cells[number])
        if 2 * len(annotated.intersection(declared)) >= len(declared):
            following = "".join(cells[number + 1 : number + 2])
            injected = _names(following)[0] if following.startswith(PAPERMILL_HEADING) else set()
            slips = {name for name in assigned - used if nearest(name, declared)}
            return slips | (injected - assigned)
    return set()


def _names(cell: str) -> tuple[set[str], set[str], set[str]]:
    """Return the names that a cell assigns, those that it reads, and those that it annotates."""
    try:
        tree = ast.parse(cell)
    except SyntaxError:
        return set(), set(), set()
    annotated = {ast.unparse(line.target) for line in tree.body if isinstance(line, ast.AnnAssign)}
    plain = {ast.unparse(line.targets[0]) for line in tree.body if isinstance(line, ast.Assign)}
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    used = {name.id for name in names if isinstance(name.ctx, ast.Load)}
    return {name for name in annotated | plain if name.isidentifier()}, used, annotated
