# ---
# jupyter:
#   polarbook:
#     data: [us-house]
# ---

# %% [markdown]
# # The US Congress
#
# Has Congress grown more polarized, and when? Hohmann, Devriendt and Coscia (2023) answer for the
# House of Representatives in their Fig. 8. They join members who often vote together, give each
# member an ideological score, and compute [the polarization δ](definition.ipynb) of each congress.
#
# This chapter follows their method from the roll calls up. You will see how a network is cut out
# of the votes, what δ does over time, and how much of that hangs on where the cut falls.

# %% tags=["parameters"]
from typing import Literal

# The congresses to measure. The pinned data holds the 81st to the 117th House.
congresses: list[int] = list(range(81, 118))
# Which of Voteview's scores stands for a member's opinion.
opinion: Literal["nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2"] = (
    "nominate_dim1"
)
# One threshold for every congress, from 0 to 1. With none, the paper's rule finds each its own.
threshold: float | None = None
# How far the threshold is moved either way for the band around the timeline.
nudge: float = 0.01
# The Senate is not in the pinned data, so it needs `live`.
chamber: Literal["House", "Senate"] = "House"
# Take every congress from Voteview's site, not from the pinned files.
live: bool = False

# %% tags=["hide-input"]
import numpy as np
import pandas as pd

from polarbook import InputError, polarization
from polarbook.compendium.page import explore, record, save, say, show, table
from polarbook.datasets.live import voteview
from polarbook.datasets.us_house import first_year, house, ordinal
from polarbook.layout import positions
from polarbook.measures.camps import separate_components
from polarbook.measures.structure import mean_path_length, modularity
from polarbook.plots import house as plots
from polarbook.plots.networks import networks_over_histograms
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    cross_party_degrees,
    delta_or_obstacle,
    party_densities,
    party_threshold,
)

if not congresses:
    raise InputError("`congresses` is empty. Name at least one, as in [112, 113].")
if not (0 <= (threshold or 0) < 1 and 0 <= nudge < 1):
    raise InputError("`threshold` and `nudge` are shares: each must be at least 0 and below 1.")
if chamber == "Senate" and not live:
    raise InputError("The pinned data has no Senate. Add `-p live true` to take it from Voteview.")
congresses = sorted(set(congresses))

# %% [markdown]
# ## From votes to a network
#
# Any two members agree now and then, if only on naming post offices. So an edge has to mean more
# than some agreement. The paper's rule is that two members are joined when they vote together as
# often as *fellow partisans* do.
#
# Count, for each pair, the roll calls on which both said yea or both said nay, and divide by the
# largest such count in that congress. Then estimate the density of this share twice: among pairs
# from one party, and among pairs from different parties. The rule puts the threshold at the first
# share above 0.4 where the two curves cross. Pairs above the threshold are edges, all of equal
# weight, and a member left with no edge is dropped.

# %%
members, shares, thresholds, networks = {}, {}, {}, {}
for c in congresses:
    roll_calls = voteview(chamber, c) if live else house(c)
    members[c] = roll_calls.members
    shares[c] = covote_shares(roll_calls)
    thresholds[c] = threshold
    if threshold is None:
        thresholds[c] = party_threshold(shares[c], members[c]["party"])
    networks[c] = covoting_network(shares[c], thresholds[c])


# %% tags=["hide-input"]
def describe(c):
    network, party, scores = networks[c], members[c]["party"], members[c][opinion]
    measured = delta_or_obstacle(network, scores)
    moved = np.clip(thresholds[c] + np.array([-nudge, nudge]), 0, 1)
    nudged = [delta_or_obstacle(covoting_network(shares[c], t), scores)["delta"] for t in moved]
    band = pd.Series([measured["delta"], *nudged])
    parts = [np.nan] * 2 if measured["obstacle"] else separate_components(network, scores)
    return {
        "congress": c,
        "year": first_year(c),
        "nodes": len(network),
        "edges": network.edge_count,
        "cross_party_edges": cross_party_degrees(network, party).sum() // 2,
        "threshold": thresholds[c],
        **measured,
        "delta_low": band.min(),
        "delta_high": band.max(),
        "nudge": nudge,
        "band_whole": band.notna().all(),
        "path_length": mean_path_length(network),
        "party_modularity": modularity(network, party),
        "moderate_share": (scores[network.nodes].abs() <= 0.5).mean(),
        "mu": parts[0],
        "p_out": parts[1],
    }


results = pd.DataFrame(map(describe, congresses))
scored = results.dropna(subset="delta").set_index("congress")
gaps = ", ".join(
    f"the {ordinal(r.congress)} ({r.obstacle})" for r in results.itertuples() if r.obstacle
)
if scored.empty:
    raise InputError(f"No congress can be measured: {gaps}. Try a lower `threshold`.")
save(results, "house")
results["label"] = results["congress"].map(ordinal)
peak = scored["delta"].idxmax()

curves = party_densities(shares[peak], members[peak]["party"], np.linspace(0, 1, 501))
show(
    plots.densities(curves, thresholds[peak]),
    caption=f"""**Where the cut falls** (our figure). How often pairs voted alike in the
    {ordinal(peak)} {chamber}. Pairs to the right of the threshold, {thresholds[peak]:.4f}, become
    edges. {"The paper's rule found it." if threshold is None else "It was set by hand."}""",
    alt="Two density curves of how often pairs of members vote alike, one for pairs from the same "
    "party and one for pairs from different parties, with a vertical line at the threshold.",
)

# %% [markdown]
# ## Polarization over time
#
# A member's opinion is one of Voteview's scores, which lie between −1 and +1. The paper uses the
# first dimension of DW-NOMINATE, on which liberals are negative and conservatives positive. With a
# network and opinions in hand, δ is one call.

# %%
delta = polarization(networks[peak], members[peak][opinion])

# %% tags=["hide-input"]
show(
    plots.timeline(results),
    caption=f"""**After Fig. 8 of Hohmann et al., bottom row.** Polarization of the {chamber} on the
    score `{opinion}`. The pale bars are our addition: the range of δ when the threshold is moved
    down and up by {nudge:g}. They show sensitivity, and are not confidence intervals.""",
    alt=f"A line chart of polarization by congress, highest in the {ordinal(peak)} at {delta:.2f}.",
)
if gaps:
    say(f"δ is not defined for {gaps}.")
if open_ended := [ordinal(c) for c in scored.index[~scored["band_whole"]]]:
    say(f"""In the {", ".join(open_ended)}, moving the threshold leaves δ undefined on one side, so
    the bar covers only the thresholds that can be measured.""")

# %% tags=["remove-input", "defaults-only"]
paper = scored.loc[:116]
early, top, second = paper.loc[:97, "delta"], scored.loc[peak], scored["delta"].nlargest(2).index[1]
eras = [paper.loc[a:b, "delta"].mean() for a, b in [(81, 97), (98, 103), (104, 109), (110, 116)]]
record("house-early", early)
record("house-rise", eras)
record("house-peak", paper["delta"].idxmax())
record("house-maximum", paper["delta"].max())
record("house-connected", (results["obstacle"][results["congress"] <= 116] == "disconnected").sum())
say(f"""
    The paper's picture comes out again. Until the early 1980s, δ stays between {early.min():.2f}
    and {early.max():.2f}. Then it climbs, to **{delta:.2f} in the {ordinal(peak)} House**, which
    met from {first_year(peak)}. The 117th, which the paper did not cover, scores
    {scored.loc[117, "delta"]:.2f}.

    The rise is far larger than the bars; the order among recent Houses is not. A threshold only
    {nudge:g} lower or higher puts the {ordinal(peak)} at {top.delta_low:.1f} or
    {top.delta_high:.1f}, a range that takes in the {ordinal(second)}
    ({scored.loc[second, "delta"]:.2f}). Nor is the climb steady: δ falls from
    {scored.loc[110, "delta"]:.1f} to {scored.loc[111, "delta"]:.1f} between the 110th and the
    111th. The [robustness chapter](robustness.ipynb) tries other ways to build the network.
""")

# %% [markdown]
# ## What the networks look like
#
# δ grows when opinions move apart, and when the ties between people who disagree thin out. The
# histograms below show the first, and the drawings the second.

# %% tags=["hide-input"]
drawn = range(81, 117, 7)  # The paper's six, or else six spread over those measured.
if not set(drawn) <= set(scored.index):
    drawn = scored.index[np.unique(np.linspace(0, len(scored) - 1, 6).round().astype(int))]
drawings = [
    (networks[c], positions(networks[c]), members[c][opinion][networks[c].nodes].to_numpy())
    for c in drawn
]
titles = [f"{ordinal(c)} ({first_year(c)}): δ = {scored.loc[c, 'delta']:.2f}" for c in drawn]
show(
    networks_over_histograms(drawings, titles, scale=f"Opinion ({opinion})", who="Members"),
    caption="""**After Fig. 8 of Hohmann et al., top rows.** Co-voting networks, each over its
    members' opinions. An edge takes the mean colour of its ends.""",
    alt="Drawings of co-voting networks with members coloured from blue to red by their score, "
    "each above a histogram of those scores.",
)
show(
    plots.anatomy(results),
    caption="""**The networks in numbers** (compare the paper's Table S4). Modularity is 0 when
    party says nothing about who is joined, and nears 0.5 for two equal parties with no edge
    between them.""",
    alt="Four line charts over time: edges, cross-party edges, mean path length and modularity.",
)

# %% tags=["remove-input", "defaults-only"]
record("house-paths", [paper["path_length"].min(), paper["path_length"].max()])
record("house-short-paths", paper["path_length"])
record("house-moderates", [paper["moderate_share"].min(), paper["moderate_share"].max()])
bridges = paper["cross_party_edges"]
record("house-cross-party", [bridges.loc[:97].mean(), bridges.loc[98:].mean()])
four_most = cross_party_degrees(networks[peak], members[peak]["party"]).nlargest(4)
assert members[peak]["party"][four_most.index].nunique() == 1, "or an edge could count twice"
say(f"""
    What changes most is the middle. Before the 98th, a House has {bridges.loc[:97].mean():,.0f}
    cross-party edges on average. The {ordinal(peak)} has **{top.cross_party_edges}, out of
    {top.edges:,}**. That is why its δ is high, and also why it is fragile: just four members
    hold one end of {four_most.sum()} of them.

    Even so, the networks stay small worlds. Two members are on average between
    {paper["path_length"].min():.2f} and {paper["path_length"].max():.2f} steps apart, and in every
    House from {paper["moderate_share"].min():.1%} to {paper["moderate_share"].max():.1%} of the
    scores lie within ±0.5.

    Opinion and structure move together. Take the sides' mean distance from zero as the opinion
    component, and the density of edges between two fitted camps as the structural one. Over the
    paper's {len(paper)} Houses their correlation is {paper["mu"].corr(paper["p_out"]):.2f}: as the
    parties move apart, the ties between them thin out.
""")

# %% [markdown]
# ## Who holds it together?
#
# Cross-party edges are not spread evenly over the members. Pick a congress to see who has them.

# %% tags=["hide-input"]
everyone = pd.concat(
    pd.DataFrame(
        {
            "congress": c,
            "name": members[c]["name"],
            "party": members[c]["party"],
            "rank": members[c][opinion][networks[c].nodes].rank(method="first").astype(int),
            "ties": cross_party_degrees(networks[c], members[c]["party"]),
        },
        index=networks[c].nodes,
    )
    for c in scored.index
)
explore(
    plots.explorer(scored.reset_index(), everyone),
    caption=f"""**The members, congress by congress** (our figure, opening on the {ordinal(peak)}).
    Top: δ. Middle: every member, in order of score; hover for a name. Bottom: the eight with most
    cross-party edges.""",
    alt="An interactive chart: polarization by congress, and for the chosen congress each member's "
    "number of cross-party edges, with the eight highest named.",
)

# %% tags=["hide-input"]
PAIRS = {("McGovern", "Gaetz"): 14, ("McAdams", "Fitzpatrick"): 0.2}

if chamber == "House" and 116 in scored.index:
    house_116 = members[116].loc[networks[116].nodes]
    surnames = house_116["name"].str.split(",").str[0].str.upper()
    by_surname = dict(zip(surnames, house_116[opinion], strict=True))
    score_of = {name: by_surname.get(name.upper()) for pair in PAIRS for name in pair}
    left = house_116["party"] == "Democrat"
    experiment = pd.DataFrame(
        {
            "pair": f"{democrat} and {republican}",
            "gap": abs(score_of[republican] - score_of[democrat]),
            "delta": polarization(
                networks[116], np.where(left, score_of[democrat], score_of[republican])
            ),
            "published": published,
        }
        for (democrat, republican), published in PAIRS.items()
        if None not in score_of.values()
    )
    if len(experiment):
        save(experiment, "house_stand_ins")
        say("""
            ## How high could it go?

            To give δ a scale, the paper keeps the network of the 116th House and replaces its
            members' opinions. Every Democrat takes the score of one Democrat, and everyone else
            that of one Republican: first a pair from the wings, then a pair from the centre.
        """)
        table(
            experiment.set_axis(["Stand-ins", "Gap in score", "δ here", "δ published"], axis=1),
            caption="**Two members stand in for their parties** on the network of the 116th House.",
            formats={"δ published": "g"},
        )

# %% tags=["remove-input", "defaults-only"]
wings, centre = experiment.itertuples()
record("house-wings", wings.delta)
record("house-centre", centre.delta)
by_party = house_116.groupby("party")[opinion]
closest = [by_party.max()["Democrat"], by_party.min()["Republican"]]
record("house-most-moderate", np.subtract([score_of["McAdams"], score_of["Fitzpatrick"]], closest))
say(f"""
    Here we differ from the paper, and we could not find out why. When opinions take just two
    values, δ is proportional to the gap between them, whatever the network. The two gaps stand in
    the ratio {wings.gap / centre.gap:.1f}, and so do our two results; the published results stand
    in the ratio {wings.published / centre.published:.0f}. So on these scores no single network
    gives both published values. The authors may have had other scores, or have changed the network
    along with the opinions; their smaller value is close to the bare gap, {centre.gap:.2f}.
    Their timeline does not depend on this experiment.
""")

# %% [markdown]
# ## Congress by congress

# %% tags=["hide-input"]
COLUMNS = {
    "label": "Congress",
    "year": "From",
    "threshold": "Threshold",
    "nodes": "Members",
    "edges": "Edges",
    "cross_party_edges": "Cross-party",
    "path_length": "Path length",
    "party_modularity": "Party modularity",
    "delta": "δ",
}
table(
    results[list(COLUMNS)].rename(columns=COLUMNS),
    caption=f"**Each {chamber} network and its polarization.**",
    formats={"Threshold": ".4f", "Edges": ",", "Cross-party": ","},
)

# %% [markdown]
# The scores are themselves estimated from roll calls, so opinions and edges are not independent
# evidence here, as they can be in a social network. For that reason, and because the scale of the
# scores differs, these values should not be set beside [those from Twitter](twitter.ipynb).
#
# ## Try this
#
# A DW-NOMINATE score is fixed for a whole career, while a Nokken–Poole score can move between
# congresses:
#
# ```bash
# polarbook run house -p opinion nokken_poole_dim1
# ```
#
# Give two Houses the same threshold, and see which is the more polarized:
#
# ```bash
# polarbook run house -p congresses '[113, 114]' -p threshold 0.56
# ```
#
# Measure the Senate, from Voteview's site:
#
# ```bash
# polarbook run house -p chamber Senate -p live true -p congresses '[116, 117, 118]'
# ```
