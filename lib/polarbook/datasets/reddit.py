"""Six discussion groups on Reddit (Oswald, Schulz and Lorenz-Spreen 2025), without their ids."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from polarbook.datasets.sources import paths
from polarbook.network import Network, as_network

ISSUE = "issue_attitudes_"


@dataclass(frozen=True, eq=False, repr=False)
class Group:
    """The largest connected part of one group. Its people are numbered from 0.

    Attributes
    ----------
    network : Network
        Unweighted: two people are joined if either replied to the other.
    edges : DataFrame
        The same edges in the order of ``network.edges()``, with ``source``, ``target``, the number
        of ``replies``, and ``hostility``: their mean toxicity, as a classifier scored it.
    opinions : Series
        Where each person placed themselves, from -1 (left) to 1 (right).
    issues : DataFrame
        Their answers on twenty issues, from -1 to 1. A few are missing.
    """

    network: Network
    edges: pd.DataFrame
    opinions: pd.Series
    issues: pd.DataFrame


def groups() -> dict[int, Group]:
    """Load the groups.

    Replies to oneself, and those without a toxicity score or a surveyed author, are left out.

    Returns
    -------
    dict
        Each `Group` by its number, from 1 to 6.
    """
    comments, survey = map(
        pd.read_csv, paths("reddit/discussions_anon.csv", "reddit/pre_survey_anon.csv")
    )
    people = pd.Index(survey["ParticipantID"])
    comments["source"] = people.get_indexer(comments["ParticipantID"])
    authors = comments.set_index("comment_id")["source"]
    replies = comments.join(authors.rename("target"), on="parent_id", how="inner")
    replies = replies.query("source >= 0 and target >= 0 and source != target")
    by_group = replies.dropna(subset="comment_toxicity").groupby("subreddit")
    return {int(name[-1]): _group(rows, survey) for name, rows in by_group}


def _group(replies: pd.DataFrame, survey: pd.DataFrame) -> Group:
    whole = as_network(replies[["source", "target"]]).largest_component()
    ends = np.sort([whole.nodes.get_indexer(replies[end]) for end in ("source", "target")], axis=0)
    pairs = replies.assign(source=ends[0], target=ends[1]).query("source >= 0")
    toxicity = pairs.groupby(["source", "target"], as_index=False)["comment_toxicity"]
    answers = survey.iloc[whole.nodes].reset_index(drop=True)
    issues = answers.filter(like=ISSUE).rename(columns=lambda name: name.removeprefix(ISSUE))
    return Group(
        Network(whole.adjacency, answers.index),
        toxicity.agg(replies="size", hostility="mean"),
        (answers["leftright"].rename("opinion") - 6) / 5,
        (issues - 3.5) / 2.5,
    )
