from collections import defaultdict
from itertools import combinations
from statistics import mean

import networkx as nx
import numpy as np
import pandas as pd
import pyreadr
import pytest

from polarbook import voting_communities
from polarbook.analyses import legislature
from polarbook.errors import InputError
from polarbook.votes import timeline
from polarbook.wording import legislature as words


@pytest.fixture
def votes():
    """Two noisy parties, a loner and a truant, in two sessions that cross New Year."""
    rng, rows = np.random.default_rng(0), []
    for call, day in enumerate(pd.date_range("2019-07-01", periods=72, freq="10D")):
        lines = dict(zip("LRX", rng.choice(["yes", "no", "abstain"], 3), strict=True))
        for member in [*(f"{party}{k}" for party in "LR" for k in range(10)), "X", "Late"]:
            vote = lines[member[0]] if rng.random() < 0.9 else rng.choice(["yes", "no"])
            if rng.random() < (0.3 if member == "Late" else 0.95):
                rows.append((member, member[0], call, vote, day, 1 + call // 36))
    return pd.DataFrame(rows, columns=["member", "party", "rollcall", "vote", "date", "session"])


def check_with_loops(found, votes, session):
    """Repeat one window with dicts and networkx, taking only the division from `found`."""
    votes, cast = votes[votes["session"] == session], defaultdict(dict)
    for member, call, vote in votes[["member", "rollcall", "vote"]].to_numpy():
        cast[member][call] = vote
    calls = votes["rollcall"].nunique()
    regulars = [member for member in cast if 3 * len(cast[member]) >= 2 * calls]
    agreement, graph = {}, nx.Graph()
    for a, b in combinations(regulars, 2):
        both = cast[a].keys() & cast[b].keys()
        share = sum(cast[a][call] == cast[b][call] for call in both) / len(both)
        agreement[a, b] = agreement[b, a] = share
        if share >= 0.8:
            graph.add_edge(a, b, weight=share)
    row, strong = found.windows.set_index("window").loc[session], nx.Graph()
    for a, b, weight in graph.edges(data="weight"):
        ours, theirs = set(graph[a]) - {b}, set(graph[b]) - {a}
        if len(ours & theirs) / max(len(ours | theirs), 1) >= row["overlap"]:
            strong.add_edge(a, b, weight=weight)

    placed = found.assignments.query("window == @session").set_index("member")
    assert set(placed.index) == set(regulars)
    for network, prefix in (graph, ""), (strong, "polarized_"):
        groups = map(set, placed.groupby(f"{prefix}community").groups.values())
        quality = nx.community.modularity(network, groups)
        peer = nx.community.modularity(network, nx.community.louvain_communities(network, seed=0))
        assert row[f"{prefix}edges"] == network.number_of_edges()
        assert row[f"{prefix}modularity"] == pytest.approx(quality)
        assert quality > peer - 0.02

    status = found.left_out.query("window == @session").groupby("status")["member"].agg(set)
    assert status.get("absent", set()) == cast.keys() - regulars
    assert status.get("no edge", set()) == set(regulars) - set(graph)
    assert status.get("no strong tie", set()) == set(graph) - set(strong)
    assert row["unaligned"] == len(regulars) - len(graph)
    blocs = placed.query("status == 'in a bloc'").groupby("bloc").groups
    assert row["blocs"] == len(blocs)
    for member, about in placed.iterrows():
        assert about["attendance"] == pytest.approx(len(cast[member]) / calls)
        if about["status"] != "in a bloc":
            means = {k: mean(agreement[member, other] for other in blocs[k]) for k in blocs}
            assert about["nearest_agreement"] == pytest.approx(max(means.values()))
            assert means[about["nearest_bloc"]] == pytest.approx(max(means.values()))

    weights = np.array([[agreement.get((a, b), 0) for a in regulars] for b in regulars])
    line = placed["position"][regulars].to_numpy()
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, rcond=1e-10)
    delta = found.delta.set_index("window")["delta"][session]
    assert delta == pytest.approx((line @ inverse @ line) ** 0.5)


def test_against_loops(votes):
    found = voting_communities(votes, by="session")
    for session in 1, 2:
        check_with_loops(found, votes, session)
    assert found.left_out["member"].tolist() == ["X", "Late"] * 2
    assert "Attending, but in no bloc: X." in words.answer(found)
    assert not words.cautions(found)


def test_the_un_against_loops(pinned):
    votes, calls = (
        pyreadr.read_r(pinned / "un" / f"{name}.rda")[name]
        for name in ("un_votes", "un_roll_calls")
    )
    calls = calls[calls["session"].isin([5, 25, 74])][["rcid", "session", "date"]]
    votes = votes.merge(calls).rename(columns={"country": "member", "rcid": "rollcall"})
    found = voting_communities(votes.drop(columns="country_code"), by="session", draws=0)
    for session in 5, 25, 74:
        check_with_loops(found, votes, session)


def test_a_short_window_is_listed_and_not_analysed(votes):
    found = voting_communities(votes[votes["rollcall"] < 20], draws=0)
    assert found.windows["window"].tolist() == [2019]
    assert found.skipped[["window", "rollcalls"]].values.tolist() == [[2020, 1]]
    assert "Not analysed in 2020: fewer than 10 roll calls." in words.cautions(found)


def test_random_votes_are_called_like_chance(votes):
    shuffled = votes.assign(vote=np.random.default_rng(0).permutation(votes["vote"]))
    found = voting_communities(shuffled, by="all", percentile=70, draws=0)
    assert found.windows["like_chance"].item()
    assert "like chance" in words.summary(found)["Note"].item()


def test_a_low_threshold_comes_with_one_that_divides(votes):
    row = voting_communities(votes, by="all", min_similarity=0.1).windows.iloc[0]
    again = voting_communities(votes, by="all", min_similarity=row["suggested_threshold"])
    assert row["undivided"]
    assert not again.windows["undivided"].item()
    assert again.windows["modularity"].item() == pytest.approx(row["suggested_modularity"])


def test_an_earlier_name_of_a_bloc_carries_its_id(votes):
    renamed = votes["party"].mask((votes["session"] == 2) & (votes["party"] == "L"), "New")
    ended = votes.assign(party=renamed).query("session == 1 or party != 'X'")
    ended.loc[ended["member"] == "X", "vote"] = "abstain"
    found = voting_communities(ended.query("party != 'R'"), by="session", draws=0)
    assert words.outsiders(found).set_index("Name")["Nearest bloc"]["X"] == "L (id 0)"


def test_the_order_of_the_rows_changes_nothing(votes):
    first, second = (voting_communities(t) for t in (votes, votes.sample(frac=1, random_state=0)))
    for name in "windows", "assignments", "delta":
        pd.testing.assert_frame_equal(getattr(first, name), getattr(second, name))


def test_limits(votes, monkeypatch):
    monkeypatch.setattr(timeline, "MOST_CHOICES", 21 * 72 * 3 - 1)
    monkeypatch.setattr(legislature, "MOST_PAIRS", 210)
    found = voting_communities(votes, by="all")
    assert found.delta["obstacle"].item() == "too many votes in one window"
    assert found.windows["blocs"].item() == 2
    with pytest.raises(InputError, match="420 pairs"):
        voting_communities(votes, by="session")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"percentile": 50, "min_similarity": 0.5}, "not both"),
        ({"by": "term"}, "no column 'term'"),
        ({"years": (1990, 1991)}, "from 2019 to 2021"),
        ({"min_rollcalls": 100}, "No window has 100"),
        ({"resample": "week"}, "`resample`"),
        ({"attendance": 67}, "`attendance`"),
        ({"engine": "leiden"}, "`engine`"),
        ({"overlap_range": (0.5, 0.1)}, "`overlap_range`"),
    ],
)
def test_a_mistaken_option_is_named(votes, options, message):
    with pytest.raises(InputError, match=message):
        voting_communities(votes, **options).windows  # noqa: B018
