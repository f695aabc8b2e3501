"""The six Twitter networks of Hohmann, Devriendt and Coscia (2023), without their account ids."""

from pathlib import Path

import numpy as np
import pandas as pd

from polarbook.datasets.sources import paths
from polarbook.errors import InputError, short_list
from polarbook.measures.opinions import network_and_opinions
from polarbook.network import Network
from polarbook.readers.network import read_network

NAMES = {
    "obamacare": "Obamacare",
    "gun_control": "Gun control",
    "abortion": "Abortion",
    "vp_debate": "VP debate",
    "second_debate": "Second debate",
    "election": "Election day",
}
SCORED = {"obamacare": "obama", "gun_control": "guncontrol"}


def scored(name: str) -> tuple[Network, np.ndarray]:
    """Load a network with the authors' opinion scores.

    Parameters
    ----------
    name : {"obamacare", "gun_control"}
        Only these have public scores.

    Returns
    -------
    network : Network
        Unweighted, with the users numbered from 0.
    opinions : numpy.ndarray
        From -1 to 1, in that order.
    """
    if name not in SCORED:
        raise InputError(f"Only {short_list(SCORED)} have pinned opinion scores, not {name!r}.")
    stem = f"twitter/scored/{SCORED[name]}"
    edges, scores = paths(f"{stem}_edgelist.csv", f"{stem}_nodevectors.csv")
    return _anonymous(pd.read_csv(edges, header=None), pd.read_csv(scores, index_col=0)["X"])


def sides(name: str) -> tuple[Network, np.ndarray]:
    """Load a network with opinions of -1 and 1. Delta on these is not the paper's number.

    Parameters
    ----------
    name : {"obamacare", "gun_control", "abortion", "vp_debate", "second_debate", "election"}

    Returns
    -------
    network : Network
        Unweighted, with the users numbered from 0.
    opinions : numpy.ndarray
        The signs of the scores, where there are any. Elsewhere 1 marks the smaller side, and
        which side is liberal is not recorded.
    """
    if name not in NAMES:
        raise InputError(
            f"No Twitter network is named {name!r}. Choose among {short_list(NAMES, 6)}."
        )
    if name in SCORED:
        network, scores = scored(name)
        return network, np.where(scores > 0, 1.0, -1.0)
    return _sides(f"twitter/sides/{name}")


def blogs() -> tuple[Network, np.ndarray]:
    """Load Adamic and Glance's political blogs of 2004.

    Returns
    -------
    network, opinions
        As :func:`sides` gives them.
    """
    return _sides("blogs")


def in_folder(folder: str | Path) -> dict[str, tuple[Network, np.ndarray]]:
    """Load your own copies of the scored networks.

    Scores need their own list of edges, because the public copies number the users differently.

    Parameters
    ----------
    folder : path
        Holds ``NAME_edgelist.csv``, and ``NAME_nodevectors.csv`` with an id and a score in its
        first two columns. ``NAME`` is as for :func:`sides`, or the authors' ``obama`` or
        ``guncontrol``.

    Returns
    -------
    dict
        For each name, a network and its opinions as :func:`scored` gives them.
    """
    found = {}
    for name in NAMES:
        for stem in (SCORED.get(name, name), name):
            pair = [Path(folder, f"{stem}_{part}.csv") for part in ("edgelist", "nodevectors")]
            if any(path.exists() for path in pair):
                network, scores, _ = read_network(*pair, node="1", opinion="2", unweighted=True)
                found[name] = _anonymous(network, scores)
    if not found:
        raise InputError(
            f"Found no scored network in {folder}. Name each pair of files NAME_edgelist.csv and "
            f"NAME_nodevectors.csv, with NAME among {short_list(NAMES, 6)}."
        )
    return found


def _sides(folder: str) -> tuple[Network, np.ndarray]:
    files = paths(f"{folder}/out_graph.txt", f"{folder}/out_community.txt")
    links, smaller = (pd.read_csv(file, sep=" ", comment="#", header=None) for file in files)
    return _anonymous(links, 2 * smaller.set_index(0)[1] - 1)


def _anonymous(edges: pd.DataFrame | Network, opinions: pd.Series) -> tuple[Network, np.ndarray]:
    network, values = network_and_opinions(edges, opinions, None)
    return Network(network.adjacency, pd.RangeIndex(len(network))), values
