# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
# ---

# %% [markdown]
# # The US Congress
#
# Has Congress grown more polarized, and when? Hohmann, Devriendt and Coscia (2023) answer for the
# House of Representatives in their Fig. 8. They join members who often vote together, give each
# member an ideological score, and compute [the polarization δ](definition.ipynb) of each congress.
#
# This chapter follows their method from the roll calls up. You will see how a network is built
# from the votes, what δ does over time, and how much of that depends on one threshold.

# %% tags=["hide-input"]
from typing import Literal, Optional

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import shortest_path

from polarbook import InputError, polarization
from polarbook.analyses.congress import COLUMNS, Congress, congress_table
from polarbook.compendium.page import (
    begin,
    explore,
    finish,
    is_default,
    record,
    save,
    say,
    show,
    table,
)
from polarbook.datasets import us_congress
from polarbook.datasets.live import voteview
from polarbook.datasets.us_house import first_year, ordinal
from polarbook.layout import positions
from polarbook.measures.structure import mean_path_length
from polarbook.plots import house as plots
from polarbook.plots.house_explorer import explorer
from polarbook.plots.networks import networks_over_histograms
from polarbook.progress import progress
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    obstacle,
    party_densities,
    party_threshold,
)

Chamber = Literal["House", "Senate"]
Score = Literal["nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2"]

# %% tags=["parameters"]
congresses: list[int] = list(range(81, 118))  # Pinned: Houses 81 to 117, Senates 81 to 119.
opinion: Score = "nominate_dim1"  # Which of Voteview's scores stands for a member's opinion.
threshold: Optional[float] = None  # One threshold for all, 0 to 1, in place of the paper's rule.
nudge: float = 0.01  # How far the threshold is moved either way, to show how much it matters.
chamber: Chamber = "House"  # House or Senate.
live: bool = False  # Take every congress from Voteview's site, not from the pinned files.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("house")
if not congresses:
    raise InputError("`congresses` is empty. Name at least one, as in `congresses=[112, 113]`.")
if not (0 <= (threshold or 0) < 1 and 0 <= nudge < 1):
    raise InputError("`threshold` and `nudge` are shares: each must be at least 0 and below 1.")
load = voteview if live else us_congress.roll_calls
as_in_paper = chamber == "House" and opinion == "nominate_dim1" and threshold is None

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
# weight, and a member left with no edge is dropped. The paper gives the rule in one sentence, and
# these details come from the authors' scripts.

# %%
built = {}
for number in progress(sorted(set(congresses)), "Building networks"):
    roll_calls = load(chamber, number)
    shares = covote_shares(roll_calls)
    cut = party_threshold(shares, roll_calls.members["party"]) if threshold is None else threshold
    network = covoting_network(shares, cut)
    built[number] = Congress(first_year(number), roll_calls.members, shares, cut, network)

# %% [markdown]
# A member's opinion is one of Voteview's scores, which lie between −1 and +1. The paper uses the
# first dimension of DW-NOMINATE, on which liberals are negative and conservatives positive. With a
# network and opinions in hand, δ is one call. It is undefined if the network is in pieces, or if
# one of its members has no score.

# %%
deltas = {
    number: polarization(congress.network, congress.members[opinion])
    for number, congress in built.items()
    if not obstacle(congress.network, congress.members[opinion])
}
results = congress_table(built, deltas, opinion, nudge)

# %% tags=["hide-input"]
undefined = results[results["obstacle"] != ""]
gaps = ", ".join(f"the {ordinal(row.congress)} ({row.obstacle})" for row in undefined.itertuples())
if not deltas:
    scores_missing = (undefined["obstacle"] == "missing score").all()
    remedy = "another `opinion`" if scores_missing else "a lower `threshold`"
    raise InputError(f"No congress can be measured: {gaps}. Try {remedy}.")
save(results, "house", columns=COLUMNS)
measured = results.set_index("congress").loc[list(deltas)]
peak = measured["delta"].idxmax()
highest = built[peak]
curves = party_densities(highest.shares, highest.members["party"], np.linspace(0, 1, 501))

# %% tags=["remove-input"]
origin = "The paper's rule found it." if threshold is None else "It is the parameter `threshold`."
show(
    plots.densities(curves, highest.threshold),
    caption=f"""**Where the threshold falls** (our figure). How often pairs voted alike in the
    {ordinal(peak)} {chamber}. Pairs to the right of the threshold, {highest.threshold:.4f}, become
    edges. {origin}""",
    alt="Two density curves of how often pairs of members vote alike, one for pairs from the same "
    "party and one for pairs from different parties, with a vertical line at the threshold.",
    numbers=curves.iloc[::25]
    .set_axis(["Same party", "Different parties"], axis=1)
    .reset_index(names="Share"),
)

# %% [markdown]
# ## Polarization over time

# %% tags=["remove-input"]
source = "By the method of Hohmann et al., with this run's settings."
if is_default():
    source = "Fig. 8 of Hohmann et al., bottom row, recomputed."
show(
    plots.timeline(results),
    caption=f"""**{source}** Polarization of the {chamber} on the score `{opinion}`. The pale bars
    are our addition: the range of δ when the threshold is moved down and up by {nudge:g}. They show
    sensitivity, and are not confidence intervals. The values are in the last table.""",
    alt=f"""A chart of polarization by congress. Its highest value is {deltas[peak]:.2f}, in the
    {ordinal(peak)}.""",
)
if gaps:
    say(f"δ is not defined for {gaps}.")
if open_ended := [ordinal(number) for number in measured.index[~measured["band_whole"]]]:
    say(f"""In the {", ".join(open_ended)}, δ is undefined at a moved threshold, so the bar covers
    only the thresholds that can be measured.""")

# %% tags=["hide-input"]
if is_default():
    paper = measured.loc[:116]
    early = paper.loc[:97, "delta"]
    periods = [(81, 97), (98, 103), (104, 109), (110, 116)]
    by_period = [paper.loc[first:last, "delta"].mean() for first, last in periods]
    record("house-early", early.mean(), readings={"with the 98th": paper.loc[:98, "delta"].mean()})
    record("house-rise", by_period)
    record("house-peak", paper["delta"].idxmax())
    record("house-maximum", paper["delta"].max())
    record(
        "house-connected", (undefined.query("congress <= 116")["obstacle"] == "disconnected").sum()
    )

# %% tags=["remove-input"]
if is_default():
    top, second = measured.loc[peak], measured["delta"].nlargest(2).index[1]
    fall = measured["delta"].diff().idxmin()
    assert peak == 113 and by_period == sorted(by_period) and not gaps
    assert top.delta_low < deltas[second] and top.delta_low > 4 * early.mean()
    say(f"""
    The paper's picture comes out again, and every network is in one piece. Before the 98th House, δ
    averages {early.mean():.2f} and stays between {early.min():.2f} and {early.max():.2f}; the paper
    says around 1. In three later periods of six or seven Houses it averages {by_period[1]:.1f},
    {by_period[2]:.1f} and {by_period[3]:.1f}. The highest is **{deltas[peak]:.2f}, in the
    {ordinal(peak)} House**, which met from {highest.year}; the paper says more than 8, in the same
    House. The 117th, which the paper did not cover, scores {deltas[117]:.2f}.

    The rise is far larger than the bars; the lead of the {ordinal(peak)} is not. A threshold only
    {nudge:g} lower or higher puts it at {top.delta_low:.1f} or {top.delta_high:.1f}, a range that
    takes in the {ordinal(second)} ({deltas[second]:.2f}). Nor is the climb steady: δ falls from
    {deltas[fall - 1]:.1f} to {deltas[fall]:.1f} between the {ordinal(fall - 1)} and the
    {ordinal(fall)}. The [robustness chapter](robustness.ipynb) tries other ways to build the
    network, and [the next chapter](senate.ipynb) tries the Senate.
    """)

# %% [markdown]
# ## What the networks look like
#
# δ grows when opinions move apart, and when the ties between people who disagree thin out. A
# histogram of the scores shows the first, and a drawing of the network the second.
#
# We also count the edges *across the aisle*, which join the two sides of the chamber. An
# independent, or a member of a third party, sits with the major party that they vote with more, so
# their many ties to that party do not count.

# %% tags=["remove-input"]
drawn = list(range(81, 117, 7))  # The paper's six, or else up to six spread over those measured.
if not set(drawn) <= set(deltas):
    drawn = measured.index[np.unique(np.linspace(0, len(deltas) - 1, 6).round().astype(int))]
drawings = [
    (
        shown.network,
        positions(shown.network),
        shown.members.loc[shown.network.nodes, opinion].to_numpy(),
    )
    for shown in map(built.get, drawn)
]
titles = [f"{ordinal(number)} ({first_year(number)}): δ = {deltas[number]:.2f}" for number in drawn]
source = "Fig. 8 of Hohmann et al., top rows, recomputed" if is_default() else "Co-voting networks"
show(
    networks_over_histograms(drawings, titles, scale=f"Opinion ({opinion})", who="Members"),
    caption=f"""**{source}.** Each {chamber} is drawn above its members' opinions. An edge takes the
    mean colour of its ends. The sizes of the networks are in the last table.""",
    alt="Drawings of co-voting networks with members coloured from blue to red by their score, "
    "each above a histogram of those scores.",
)
if len(results) > 2:
    show(
        plots.anatomy(results),
        caption="""**The networks in numbers** (our figure). Modularity is 0 when party says nothing
        about who is joined, and nears 0.5 for two equal parties with no edge between them. The
        values are in the last table.""",
        alt="Four charts over time: edges, edges across the aisle, path length and modularity.",
    )

# %% tags=["hide-input"]
if is_default():
    bridges = paper["cross_party_edges"]
    before, after = bridges.loc[:97].mean(), bridges.loc[98:].mean()
    record("house-cross-party", [before, after])
    four_most = highest.ties_across_aisle.nlargest(4)
    correlation = paper["mu"].corr(paper["p_out"])

# %% tags=["remove-input"]
if is_default():
    assert highest.members.loc[four_most.index, "party"].nunique() == 1, "an edge could count twice"
    assert before > 2 * after and correlation < -0.5
    say(f"""
    Edges across the aisle have become scarce, as the paper says. A House has {before:,.0f} of them
    on average before the 98th, and {after:,.0f} from then to the 116th. The {ordinal(peak)} has
    **{top.cross_party_edges}, out of {top.edges:,} edges**, and just four members hold one end of
    {four_most.sum()} of them.

    Opinion and structure move together. Take the sides' mean distance from zero as the opinion
    component, and the density of edges between two fitted camps as the structural one. Over the
    paper's {len(paper)} Houses their correlation is {correlation:.2f}: as the parties move apart,
    the ties between them thin out.

    The paper gives two reasons why δ is nevertheless low in the House: short paths, and moderate
    scores.
    """)

# %% tags=["hide-input"]
if is_default():
    paths = paper["path_length"]
    record("house-paths", [paths.min(), paths.max()])
    longest = built[paths.idxmax()]
    nudged_path = mean_path_length(covoting_network(longest.shares, longest.threshold + nudge))

# %% tags=["remove-input"]
if is_default():
    assert 0.9 * 1.95 < paths.max() < nudged_path < 1.95
    say(f"""
    **Path length.** Two members are on average from {paths.min():.2f} to {paths.max():.2f} steps
    apart, where the paper says about 1.5 to 1.95. Our upper end is lower, though within the 10%
    that we allow for "about". It depends on a few edges: a threshold {nudge:g} higher takes the
    {ordinal(paths.idxmax())} from {paths.max():.2f} to {nudged_path:.2f}.
    """)


# %% tags=["hide-input"]
def steps_between_wings(congress, sizes=(5, 20, 100)):
    """The mean number of steps from so many of the most liberal to as many most conservative."""
    order = np.argsort(
        congress.members.loc[congress.network.nodes, opinion].to_numpy(), stable=True
    )
    left = order[: max(sizes)]
    steps = shortest_path(congress.network.adjacency, "D", unweighted=True, indices=left)
    return {size: steps[:size, order[-size:]].mean() for size in sizes}


if is_default():
    by_size = pd.DataFrame(steps_between_wings(built[number]) for number in paper.index)
    wing_steps = by_size[20]
    readings = {f"wings of {size} members": by_size[size].mean() for size in (5, 100)}
    readings["any two members, as the paper measures it"] = paths.mean()
    record("house-short-paths", wing_steps.mean(), readings=readings)

# %% tags=["remove-input"]
if is_default():
    assert paths.max() < 2 <= min(wing_steps.min(), by_size.mean().min())
    say(f"""
    From its path lengths the paper infers that even extreme members are under two steps apart. That
    holds for two members picked at random ({paths.mean():.2f} steps, averaged over the Houses). It
    does not hold between the 20 most liberal and the 20 most conservative, who are
    {wing_steps.mean():.2f} steps apart, and at least {wing_steps.min():.2f} in every House. Wings
    of 5 or of 100 members give {by_size[5].mean():.2f} and {by_size[100].mean():.2f}.
    """)

# %% tags=["hide-input"]
if is_default():
    moderates = paper["moderate_share"].agg(["min", "max"])
    all_scores = [built[number].members[opinion].dropna() for number in paper.index]
    of_everyone = pd.Series([(scores.abs() <= 0.5).mean() for scores in all_scores])
    readings = {
        "members with no edge included": of_everyone.agg(["min", "max"]),
        "percentages rounded down": np.floor(100 * moderates) / 100,
    }
    record("house-moderates", moderates, readings=readings)

# %% tags=["remove-input"]
if is_default():
    assert readings["percentages rounded down"].tolist() == [0.67, 0.93]
    say(f"""
    **Moderate scores.** Depending on the House, {moderates["min"]:.1%} to {moderates["max"]:.1%} of
    the scores lie within ±0.5. The paper says 67% to 93%, which are these shares rounded down.
    Counting the members with no edge too gives {of_everyone.min():.1%} to {of_everyone.max():.1%}.
    """)

# %% [markdown]
# ## Who holds it together?
#
# Edges across the aisle keep the network in one piece. Pick a congress to see who has them.

# %% tags=["hide-input"]
everyone = pd.concat(
    congress.members.loc[congress.network.nodes, ["name", "party"]].assign(
        congress=number,
        rank=congress.members.loc[congress.network.nodes, opinion].rank(method="first"),
        ties=congress.ties_across_aisle,
    )
    for number, congress in built.items()
    if number in deltas
)

# %% tags=["remove-input"]
explore(
    explorer(measured.reset_index(), everyone, opinion),
    caption=f"""**The members, congress by congress** (our figure, opening on the {ordinal(peak)}).
    Top: δ; choose a congress there or in the menu. Middle: every member, in order of score; point
    at one or tap for the name. Bottom: the eight with most edges across the aisle, and anyone tied
    with the eighth. Members with no such edge are not listed.""",
    alt="An interactive chart: polarization by congress, and for the chosen congress each member's "
    "number of edges across the aisle, with the highest named.",
)

# %% tags=["hide-input"]
PUBLISHED = {("McGovern", "Gaetz"): 14, ("McAdams", "Fitzpatrick"): 0.2}


def member_id(surname):
    names = built[116].members["name"]
    return names.index[names.str.upper().str.startswith(f"{surname.upper()},")][0]


def stand_ins(democrat, republican):
    """Delta of the 116th House when two members stand in for their parties."""
    house = built[116]
    is_democrat = house.members.loc[house.network.nodes, "party"] == "Democrat"
    left, right = member_id(democrat), member_id(republican)
    scores = house.members.loc[np.where(is_democrat, left, right), opinion].to_numpy()
    # If everyone also votes like their stand-in, all are joined, or else the parties are cut apart.
    joined = house.shares.loc[left, right] > house.threshold
    everyone_joined = 1 - np.eye(len(scores))
    return {
        "pair": f"{democrat} and {republican}",
        "gap": np.ptp(scores),
        "delta": polarization(house.network, scores),
        "published": PUBLISHED[democrat, republican] if as_in_paper else np.nan,
        "delta_same_votes": polarization(everyone_joined, scores) if joined else np.inf,
    }


experiment = pd.DataFrame()
if chamber == "House" and 116 in deltas and not live:
    experiment = pd.DataFrame(stand_ins(*pair) for pair in PUBLISHED)
    meanings = {
        "pair": "The Democrat and the Republican who stand in for the parties of the 116th House.",
        "gap": "The difference between their scores.",
        "delta": "δ when everyone takes their stand-in's score, on the real network.",
        "published": "The paper's value. Empty unless the run has the paper's score and threshold.",
        "delta_same_votes": "δ when everyone also takes their stand-in's votes.",
    }
    save(experiment, "house_stand_ins", columns=meanings)

# %% tags=["remove-input"]
if len(experiment):
    say("""
    ## How high could it go?

    To give δ a scale, the paper lets two members of the 116th House stand in for their parties:
    first a pair from the wings of DW-NOMINATE's first dimension, then a pair from its centre. We
    keep the network, give every Democrat the score of the one, and everyone else that of the other.
    The paper could also mean that everyone votes like their stand-in, so we try that too.
    """)
    headings = {
        "pair": "Stand-ins",
        "delta": "δ",
        "published": "δ published",
        "delta_same_votes": "δ with their votes too",
        "gap": "Gap in score",
    }
    table(
        experiment[list(headings)].dropna(axis=1).rename(columns=headings),
        caption=f"""**Two members stand in for their parties** in the 116th House, on the score
        `{opinion}`. δ is infinite if no edge joins the parties.""",
        formats={"δ published": "g"},
    )

# %% tags=["hide-input"]
if is_default():
    wings, centre = experiment.itertuples()
    record("house-wings", wings.delta, readings={"with their votes too": wings.delta_same_votes})
    record("house-centre", centre.delta, readings={"with their votes too": centre.delta_same_votes})

# %% tags=["remove-input"]
if is_default():
    assert wings.delta < 13.5 < 14.5 < wings.delta_same_votes
    assert centre.delta_same_votes < 0.15 < 0.25 < centre.delta
    say(f"""
    We get {wings.delta:.1f} and {centre.delta:.1f} where the paper has 14 and 0.2, and we could not
    find out why. When opinions take just two values, δ is proportional to the gap between them,
    whatever the network. The two gaps stand in the ratio {wings.gap / centre.gap:.1f}, and the
    published results in the ratio {wings.published / centre.published:.0f}, so on these scores no
    single network gives both. If we replace the votes too, the first value is too high and the
    second too low. The paper's timeline does not depend on this experiment.
    """)

# %% tags=["hide-input"]
if is_default():
    by_party = built[116].members.groupby("party")[opinion]
    most_central = np.array([by_party.max()["Democrat"], by_party.min()["Republican"]])
    named = built[116].members.loc[[member_id("McAdams"), member_id("Fitzpatrick")], opinion]
    record("house-most-moderate", named - most_central)

# %% tags=["remove-input"]
if is_default():
    assert (named == most_central).all()
    say(f"""McAdams ({named.iloc[0]:.3f}) and Fitzpatrick ({named.iloc[1]:.3f}) are indeed the most
    conservative Democrat and the most liberal Republican of that House.""")

# %% [markdown]
# ## Congress by congress

# %% tags=["remove-input"]
HEADINGS = {
    "congress": "Congress",
    "delta": "δ",
    "delta_low": "δ low",
    "delta_high": "δ high",
    "year": "From",
    "threshold": "Threshold",
    "nodes": "Members",
    "edges": "Edges",
    "cross_party_edges": "Across the aisle",
    "path_length": "Path length",
    "party_modularity": "Party modularity",
}
table(
    results.assign(congress=results["congress"].map(ordinal))[list(HEADINGS)].rename(
        columns=HEADINGS
    ),
    caption=f"""**Each {chamber} network and its polarization.** Low and high are the ends of the
    pale bars in the timeline.""",
    formats={"Threshold": ".4f", "Edges": ",", "Across the aisle": ","},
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
# See who holds the Senate together. Add `-p live true` for congresses that are not pinned:
#
# ```bash
# polarbook run house -p chamber Senate -p congresses '[116, 117, 118]'
# ```

# %% tags=["hide-input"]
finish()
