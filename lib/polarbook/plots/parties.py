"""Colours that parties, communities and blocs keep from year to year, and their legend."""

import textwrap
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from polarbook.plots import style
from polarbook.votes.communities import NO_PARTY_NAME, Communities

# Brazil's main parties in the order of the book's colours; a slash joins one party's names.
_BRAZIL = "PSDB PT PMDB/MDB PFL/DEM PPB/PP PSB PL/PR PTB PDT PSD PCdoB PPS"
CUSTOMARY = {"Democrat": style.BLUE, "Republican": style.RED, "PSOL": style.INK} | {
    party: colour
    for names, colour in zip(_BRAZIL.split(), style.CATEGORIES, strict=False)
    for party in names.split("/")
}
OTHERS = "#a9aeb4"


def party_colours(windows: Mapping[Any, Communities]) -> dict[str, str]:
    """Colour the largest parties of some windows, largest first, while colours last."""
    seats: Counter[str] = Counter()
    for found in windows.values():
        seats.update(found.roll_calls.members["party"].dropna().astype(str))
    ranked = sorted(seats, key=lambda party: (-seats[party], party))
    taken = {CUSTOMARY[party] for party in ranked if party in CUSTOMARY}
    taken |= set(style.CATEGORIES[:2]) if taken & {style.BLUE, style.RED} else set()
    free = (colour for colour in style.CATEGORIES if colour not in taken)
    return {party: colour for party in ranked if (colour := CUSTOMARY.get(party) or next(free, ""))}


def community_colours(windows: Mapping[Any, Communities]) -> dict[Any, list[str]]:
    """Give each community its largest party's colour, paler if that party leads a larger one.

    Where no member has a party, a community keeps the colour that most of its members last had.
    """
    parties, colours = party_colours(windows), {}
    worn: dict[Any, str] = {}
    for window, found in windows.items():
        leaders = found.make_up.groupby("community")["party"].first()
        bases = [parties.get(party, OTHERS) for party in leaders]
        if not parties and (leaders == NO_PARTY_NAME).all():
            bases = []
            for _, ids in sorted(found.labels.groupby(found.labels).groups.items()):
                past = Counter(worn[member] for member in ids if member in worn).most_common()
                choices = [*(colour for colour, _ in past), *style.CATEGORIES]
                bases.append(next((colour for colour in choices if colour not in bases), OTHERS))
                worn |= dict.fromkeys(ids, bases[-1])
        colours[window] = [_paler(base, bases[:k].count(base)) for k, base in enumerate(bases)]
    return colours


def bloc_colours(blocs: pd.DataFrame) -> tuple[pd.Series, dict[str, str]]:
    """Return a colour for each row of `blocs`, and a legend. The main blocs each have their own."""
    full, colours, key = blocs[~blocs["fragment"]], dict[int, str](), dict[str, str]()
    seats = full.groupby("bloc")["members"].sum().nlargest(len(style.CATEGORIES) - 2)
    names = full.groupby("bloc")["bloc_name"].last()[seats.index]
    wanted = [CUSTOMARY.get(name.split(" + ")[0]) for name in names]
    reserved = {*wanted, *(style.CATEGORIES[:2] if {style.BLUE, style.RED} & {*wanted} else [])}
    free = [colour for colour in style.CATEGORIES if colour not in reserved]
    for (bloc, name), colour in zip(names.items(), wanted, strict=True):
        unused = (c for c in (colour, *free, *style.CATEGORIES) if c and c not in key.values())
        colours[bloc] = key[f"{name} (id {bloc})" if name in key else name] = next(unused)
    if not blocs["bloc"].isin(colours).all():
        key["Smaller groups"] = OTHERS
    return blocs["bloc"].map(lambda bloc: colours.get(bloc, OTHERS)), key


def legend(figure: Figure, colours: Mapping[str, str]) -> None:
    """Add a legend below a figure, with every name whole, and make the figure taller for it."""
    if colours:
        names = [wrapped(name, 38) for name in colours]
        longest = max(len(line) for name in names for line in name.split("\n"))
        columns = min(88 // (longest + 5), len(names))
        patches = [Patch(color=colour) for colour in colours.values()]
        key = figure.legend(
            patches, names, loc="outside lower center", ncols=columns, handlelength=1
        )
        figure.set_figheight(figure.get_figheight() + key.get_window_extent().height / figure.dpi)


def wrapped(name: object, width: int) -> str:
    """Break a name from a file into lines, so that none has to be cut short."""
    return style.literal(textwrap.fill(str(name), width, break_long_words=True))


def _paler(colour: str, steps: int) -> str:
    return to_hex(tuple(1 - (1 - np.array(to_rgb(colour))) * max(0.62**steps, 0.3)))
