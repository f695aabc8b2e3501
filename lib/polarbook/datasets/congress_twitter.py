"""The 117th US Congress on Twitter (Fink, Omodt, Zinnecker and Sprint 2023), with its scores."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from ruamel.yaml import YAML

from polarbook.datasets import us_congress
from polarbook.datasets.cache import parsed
from polarbook.network import Network


def members() -> pd.DataFrame:
    """Describe the accounts that could be matched to a member with a score.

    Returns
    -------
    DataFrame
        By Twitter handle: ``name``, ``party``, ``state``, ``chamber`` and Voteview's scores, such
        as ``nominate_dim1``. Someone who changed party is listed as at their last vote.
    """
    seats = pd.concat(
        us_congress.roll_calls(chamber, 117).by_person().members.assign(chamber=chamber)
        for chamber in ("House", "Senate")
    )
    return _accounts()[0].join(seats, on="person", how="inner").dropna(subset="nominate_dim1")


def scored() -> tuple[Network, np.ndarray]:
    """Load who retweets, quotes, replies to or mentions whom, and each member's score.

    Returns
    -------
    network : Network
        Unweighted, among the handles of :func:`members`.
    opinions : numpy.ndarray
        The first dimension of DW-NOMINATE, in the order of ``network.nodes``.
    """
    accounts, ties = _accounts()
    scores = members()["nominate_dim1"]
    whole = Network.from_edges(ties[:, 0], ties[:, 1], None, accounts.index)
    network = whole.subnetwork(whole.nodes.isin(scores.index))
    return network, scores[network.nodes].to_numpy()


def _accounts() -> tuple[pd.DataFrame, np.ndarray]:
    files = "congress.edgelist", "congress_network_data.json", "legislators-social-media.yaml"
    return parsed(_read, *(f"congress-twitter/{file}" for file in files))


def _read(edges: Path, accounts: Path, legislators: Path) -> tuple[pd.DataFrame, np.ndarray]:
    handles = pd.Index(json.loads(accounts.read_bytes())[0]["usernameList"], name="handle")
    people = {
        entry["social"]["twitter"].lower(): entry["id"]["bioguide"]
        for entry in YAML(typ="safe").load(legislators.read_bytes())
        if "twitter" in entry["social"]
    }
    ties = np.loadtxt(edges, dtype=int, usecols=(0, 1))
    return pd.DataFrame({"person": handles.str.lower().map(people)}, handles), ties
