"""What Ferreira, Matos and Almeida leave open, and the columns of the tables that rerun them."""

from itertools import product
from typing import Any

from polarbook.datasets.legislatures import OVERLAP_RANGES

ATTENDANCE = {"attendance of a third": {"attendance": 1 / 3}}
EDGES = {"edges from 0.8": {"percentile": None, "min_similarity": 0.8}}
KNOWN_OBSTRUCTIONS = {"known obstructions only": {"ballots": "known obstruction"}}

NETWORK_HEADINGS = {
    "modularity": "Modularity",
    "communities": "Communities",
    "discipline": "Discipline",
    "discipline_sd": "SD",
    "nodes": "Nodes",
    "edges": "Edges",
    "components": "Components",
    "path_length": "Path",
    "mean_degree": "Degree",
    "clustering": "Clustering",
    "transitivity": "Transitivity",
    "density": "Density",
}
NETWORK_FORMATS = {"Discipline": ".1%", "SD": ".2%"} | dict.fromkeys(
    ["Communities", "Nodes", "Edges", "Components", "Degree"], ",.0f"
)
COLUMNS = {
    "country": "BR for Brazil's Chamber of Deputies, US for the House of Representatives.",
    "year": "The calendar year.",
    "rollcalls": "The number of roll calls.",
    "votes": "The votes cast by the members who pass the attendance rule.",
    "parties": "The parties of those members. A renamed party counts once.",
    "members": "The members who pass the attendance rule.",
    "dropped": "The share of those who voted whom the attendance rule removes.",
    "party_discipline": "The mean over parties of the share of votes cast with the party.",
    "party_discipline_sd": "The standard deviation of that share over parties.",
    "threshold": "The least agreement of an edge.",
    "overlap": "The least neighbourhood overlap of a strong tie.",
    "nodes": "The members who have an edge.",
    "edges": "The number of edges.",
    "components": "The number of connected components.",
    "path_length": "The mean number of steps between two members whom a path joins.",
    "mean_degree": "The mean number of edges of a member.",
    "clustering": "The mean over members of the share of their neighbours' pairs that are joined.",
    "transitivity": "The share of all connected triples that close into a triangle.",
    "density": "The share of pairs of nodes that are joined.",
    "communities": "The number of communities.",
    "modularity": "The weighted modularity of the communities.",
    "discipline": "The mean over communities of the share of votes cast with the community.",
    "discipline_sd": "The standard deviation of that share over communities.",
    "community": "The community's number within its year, from 0 for the largest.",
    "year_from": "The earlier year.",
    "year_to": "The later year.",
    "persisted": "The members who are in a polarized community in both years.",
    "persistence": "The share of the earlier year's polarized members who persisted.",
    "newcomers": "The share of the later year's polarized members who were not polarized before.",
    "nmi": "The normalised mutual information of the two years' communities.",
    "ami": "The same, adjusted so that chance scores 0.",
    "election": "Whether a newly elected chamber took its seats between the two years.",
}


def open_readings(country: str, strong_ties: bool = False) -> dict[str, dict[str, Any]]:
    """List other ways to carry out the paper, each as a change to the options of an analysis.

    The attendance rule and the start of the edges are tried alone and together. In Brazil, where
    the overlap threshold matters, each is combined with it too, and the incomplete data is tested.

    Parameters
    ----------
    country
        ``"BR"`` or ``"US"``.
    strong_ties
        Also fix the overlap threshold at the ends of the country's range.

    Returns
    -------
    dict
        For each reading's name, options of :func:`polarbook.votes.specifications.analyse_windows`.

    Examples
    --------
    >>> open_readings("US")["attendance of a third, edges from 0.8"]
    {'attendance': 0.3333333333333333, 'percentile': None, 'min_similarity': 0.8}
    """
    ends = OVERLAP_RANGES[country] if strong_ties else []
    overlaps = {f"overlap {end:.2f}": {"overlap": end} for end in ends}
    seeds = {f"seed {seed}": {"seed": seed} for seed in (1, 2, 3)}
    single: dict[str, Any] = {**ATTENDANCE, **EDGES, **overlaps}
    combined, data = (overlaps, KNOWN_OBSTRUCTIONS) if country == "BR" else ({}, {})
    readings = dict(single)
    for combination in product(["", *ATTENDANCE], ["", *EDGES], ["", *combined]):
        if names := list(filter(None, combination)):
            readings[", ".join(names)] = {k: v for name in names for k, v in single[name].items()}
    return readings | seeds | data
