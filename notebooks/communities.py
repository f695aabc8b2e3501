# ---
# jupyter:
#   polarbook:
#     data: [us-house, brazil]
# ---

# %% [markdown]
# # Ideological communities in Brazil and the US
#
# The US House has two parties. Brazil's Chamber of Deputies has dozens, which govern in
# coalitions. If we ignore the party labels and look only at who votes with whom, how many camps
# does each chamber have, and how sharply are they divided?
#
# This is the first question of Ferreira, Matos and Almeida (2018). We rerun their method on the
# roll calls of both chambers, a year at a time, in four steps:
#
# 1. keep the members who **attend**;
# 2. measure the **agreement** of every pair;
# 3. join the pairs above a **threshold**;
# 4. find the **communities** of that network.
#
# You will see their Tables 1 and 2 and their Fig. 1 recomputed, the networks themselves, and the
# parties inside each community. Our copy of the paper lost most of its tables' cells, so the
# comparison is with the numbers in its text.

# %% tags=["parameters"]
from typing import Literal

# The chambers: Brazil's Chamber of Deputies and the US House of Representatives.
countries: list[Literal["BR", "US"]] = ["BR", "US"]
# The years, one network each. The pinned data has 2003-2017 for Brazil and 1999-2022 for the US.
years: list[int] = list(range(2003, 2018))
# The share of a year's roll calls on which a member must have voted.
attendance: float = 2 / 3
# Pairs below this percentile of agreement get no edge. A country left out keeps the paper's.
percentiles: dict[Literal["BR", "US"], float] = {"BR": 90, "US": 55}
# The years whose networks are drawn and members saved; the last year if none is in `years`.
drawn: list[int] = [2005, 2015]
# The seed of the Louvain method.
seed: int = 0
# Download the years that the pinned data lacks, from Voteview and the Câmara dos Deputados.
live: bool = False

# %% tags=["hide-input"]
import numpy as np
import pandas as pd

from polarbook.compendium.page import record, save, say, show, table
from polarbook.datasets import brazil
from polarbook.datasets.legislatures import NAMES, PERCENTILES, chambers, of_country, tabulate
from polarbook.layout import positions
from polarbook.plots import communities as plots
from polarbook.plots.parties import community_colours
from polarbook.sweeps import sweep
from polarbook.votes.agreement import (
    agreement,
    agreement_network,
    pair_values,
    percentile_threshold,
)
from polarbook.votes.communities import Communities
from polarbook.votes.louvain import louvain
from polarbook.votes.pipeline import overview
from polarbook.votes.windows import attending

countries = list(dict.fromkeys(countries))
percentiles = PERCENTILES | percentiles

# %% [markdown]
# ## The votes
#
# A US representative votes yes or no. A Brazilian deputy has a third choice, *obstruction*:
# declining to count towards the quorum, in order to stop the vote. The paper treats it as a vote,
# because it is a deliberate act of opposition. Absence and abstention are not votes.

# %%
windows = chambers(countries, years, live)

# %% tags=["remove-input"]
if pinned := [year for year in of_country(windows, "BR") if year in brazil.YEARS]:
    coverage = brazil.coverage().set_index("year").loc[pinned].reset_index()
    save(coverage, "communities_coverage")
    known = np.average(coverage["paired"], weights=coverage["rollcalls"])
    say(f"""
        Our record of Brazil is not complete. Our fullest [source](../book/data.md) has only yes and
        no, so we restore obstructions from two others, pairing roll calls by their date and by
        who voted how. That covers {known:.0%} of the roll calls. On the rest, a deputy who
        obstructed looks absent, which lowers the attendance of whoever was in opposition.
    """)
    headings = ["Year", "Listed", "In our data", "Obstructions known", "Obstructions among votes"]
    table(
        coverage.set_axis(headings, axis=1),
        caption="""**How complete Brazil's data is (ours).** *Listed* counts the open roll calls
        in the Chamber's own register of plenary votes. We leave out secret ballots, and count
        once a roll call that the source repeats.""",
        formats={"Obstructions known": ".0%", "Obstructions among votes": ".1%"},
    )

# %% [markdown]
# ## Attendance and discipline
#
# Someone who rarely votes can agree perfectly with anyone by luck. The paper therefore drops the
# members who miss more than a third of a year's roll calls, a limit it takes from Brazil's
# constitution.
#
# For those who remain, *partisan discipline* is the share of a member's $n$ votes that went with
# the majority of their party at the time; $I$ is 1 for such a vote and 0 otherwise. *Party
# discipline* is its mean over a party's $M$ members:
#
# $$
# pd_m = \frac{1}{n}\sum_{i=1}^{n} I(m, p_m, i), \qquad PD(p) = \frac{1}{M}\sum_{m \in p} pd_m .
# $$
#
# When a party splits evenly, we count both sides as loyal. A party of one is always loyal to
# itself, so small parties raise the average.

# %%
regulars = {key: attending(window, attendance) for key, window in windows.items()}
overviews = tabulate({key: overview(windows[key], regulars[key]) for key in windows})

# %% tags=["hide-input"]
headings = {
    "year": "Year",
    "rollcalls": "Roll calls",
    "votes": "Votes",
    "parties": "Parties",
    "members": "Members",
    "dropped": "Dropped",
    "party_discipline": "Discipline",
    "party_discipline_sd": "SD",
}
for country, rows in overviews.groupby("country", sort=False):
    table(
        rows[list(headings)].rename(columns=headings),
        caption=f"""**Table 1 of Ferreira et al., recomputed: {NAMES[country]}.** *Dropped* is
        the share of those who voted that year whom the attendance rule removes. Discipline is
        the mean over parties, with its standard deviation.""",
        formats={"Roll calls": ",", "Votes": ",", "Dropped": ".1%"}
        | {"Discipline": ".1%", "SD": ".1%"},
    )

# %% tags=["remove-input", "defaults-only"]
br, us = (overviews[overviews["country"] == code].set_index("year") for code in ("BR", "US"))
early, late = br.loc[:2007, "parties"].mean(), br.loc[2013:, "parties"].mean()
record("communities-br-dropped", br["dropped"].mean())
record("communities-us-dropped", us["dropped"].mean())
record("communities-br-more-parties", [early, late])
record("communities-br-discipline", br["party_discipline"])
record("communities-us-discipline", us["party_discipline"])
record("communities-party-spread", [c.loc[2017, "party_discipline_sd"] for c in (br, us)])
record("communities-us-more-roll-calls", us["rollcalls"] / br["rollcalls"])
record("communities-us-two-parties", us.loc[2011:, "parties"])
say(f"""
    Brazil's party system fragments over the period, from {early:.0f} parties a year in 2003–07 to
    {late:.0f} in 2013–17. Yet its parties are about as disciplined as the American ones.

    Here we first part from the paper. The attendance rule drops {us["dropped"].mean():.1%} of
    representatives in an average year, near the published 1.98%. But it drops
    {br["dropped"].mean():.0%} of deputies, where the paper reports 19%. Our Brazilian networks
    thus hold only the more diligent half of the chamber. Their discipline,
    {br["party_discipline"].min():.0%} to {br["party_discipline"].max():.0%}, is also above the
    published 85% to 92%. We keep the rule as it is written, and try other readings under
    [robustness](robustness.ipynb).
""")

# %% [markdown]
# ## From agreement to a network
#
# The agreement of two members, which the paper calls similarity, is
#
# $$
# s_{ij} = \frac{\text{roll calls on which } i \text{ and } j \text{ voted alike}}
#               {\text{roll calls on which both voted}} .
# $$
#
# Many votes are uncontested, so even opponents agree now and then, and a network of all pairs
# says little. The paper keeps the pairs at or above a percentile of agreement, the 90th in Brazil
# and the 55th in the US, as edges weighted by $s_{ij}$. Members left with no edge drop out.

# %%
similarity = {key: agreement(votes) for key, votes in regulars.items()}
thresholds = {
    (country, year): percentile_threshold(pairs, percentiles[country])
    for (country, year), pairs in similarity.items()
}
networks = {key: agreement_network(similarity[key], thresholds[key]) for key in windows}

# %% tags=["hide-input"]
values = {key: (pair_values(similarity[key]), thresholds[key]) for key in windows}
show(
    plots.agreement_distributions({NAMES[code]: of_country(values, code) for code in countries}),
    caption="""**Fig. 1 of Ferreira et al., recomputed.** The cumulative distribution of agreement
    over all pairs of members, with a line for each year. A steep stretch means many pairs. Pairs
    from the dot upwards become edges.""",
    alt="Cumulative curves of pairwise agreement for each year, with each year's threshold marked.",
)

# %% tags=["remove-input", "defaults-only"]
quartiles = {key: np.quantile(v, [0.25, 0.75]) for key, (v, _) in values.items()}
near = {
    k: (abs(v[:, None] - quartiles[k]) < 0.05).any(axis=1).mean() for k, (v, _) in values.items()
}
bunched, cuts = (pd.Series(by_year).groupby(level=0).mean() for by_year in (near, thresholds))
low, high = np.transpose(list(of_country(quartiles, "US").values()))
record("communities-complete", sum((~(s > 0)).sum().sum() - len(s) for s in similarity.values()))
record("communities-us-low-mode", np.median(low))
record("communities-us-high-mode", np.median(high))
record("communities-br-spread-out", bunched[["BR", "US"]])
record("communities-br-threshold", cuts["BR"])
record("communities-us-threshold", cuts["US"])
say(f"""
    The American curves have two steps, one for opponents and one for fellow partisans. The upper
    step stays near {np.median(high):.0%}, while the lower lies anywhere from {low.min():.0%} to
    {low.max():.0%}, depending on the year. Brazil's curves climb more gradually:
    {bunched["BR"]:.0%} of its pairs lie within five points of a quartile, against
    {bunched["US"]:.0%} in the US.

    The paper says that both percentiles fall at an agreement of roughly 80%. In the US we find
    {cuts["US"]:.0%} on average, and in Brazil {cuts["BR"]:.0%}. So an edge in our Brazilian
    networks asks for near-perfect agreement, and a few votes can decide it.
""")

# %% [markdown]
# ## Communities
#
# A community is a group with more weight inside it than chance would put there. *Modularity*
# adds up that excess over the groups:
#
# $$
# Q = \sum_c \left[\frac{w_c}{W} - \left(\frac{d_c}{2W}\right)^2\right],
# $$
#
# where $W$ is the weight of all edges, $w_c$ the weight inside community $c$, and $d_c$ the sum
# of its members' weighted degrees. The Louvain method searches for a division with a high $Q$.
# It never sees a party label.

# %%
labels = sweep(louvain, [(network, seed) for network in networks.values()])
found = {
    key: Communities(regulars[key], networks[key], division)
    for key, division in zip(networks, labels, strict=True)
}

# %% tags=["hide-input"]
colours = {code: community_colours(of_country(found, code)) for code in countries}
drawn = sorted(set(drawn) & set(years)) or [max(years)]
members = {key: found[key].members for key in found if key[1] in drawn}
save(pd.concat(members, names=["country", "year", "id"]).reset_index(), "communities_members")
panels = {
    f"{NAMES[code]}, {year}": (
        found[code, year],
        positions(networks[code, year]),
        colours[code][year],
    )
    for code in countries
    for year in drawn
}
show(
    plots.community_networks(panels),
    caption="""**The networks and their communities (our drawing).** Each dot is a member. A
    community is named after its main parties, with its size in brackets, and takes the colour of
    the largest; a smaller namesake gets a number.
    The distance between unconnected groups means nothing.""",
    alt="Networks of members who vote alike, coloured by community.",
)

# %% tags=["hide-input"]
results = tabulate({k: {"threshold": thresholds[k]} | found[k].summary() for k in found})
save(results.merge(overviews), "communities")
headings = {
    "year": "Year",
    "nodes": "Nodes",
    "edges": "Edges",
    "components": "Parts",
    "path_length": "Path",
    "mean_degree": "Degree",
    "clustering": "Clust.",
    "transitivity": "Trans.",
    "density": "Density",
    "communities": "Comm.",
    "modularity": "Q",
    "discipline": "Disc.",
    "discipline_sd": "SD",
}
for country, rows in results.groupby("country", sort=False):
    table(
        rows[list(headings)].rename(columns=headings),
        caption=f"""**Table 2 of Ferreira et al., recomputed: {NAMES[country]}.** *Parts* are
        connected components, and *Path* is the mean shortest path within them. The paper heads
        a column average clustering (*Clust.*) but defines it as transitivity (*Trans.*), so we
        give both. *Comm.* counts communities and *Disc.* is their mean discipline.""",
        formats={"Edges": ",", "Degree": ".0f", "Disc.": ".1%", "SD": ".1%"},
    )

# %% tags=["hide-input"]
measures = {"communities": "Communities", "modularity": "Modularity", "density": "Density"}
show(
    plots.trends(results, measures, NAMES),
    caption="**Three columns of Table 2 over time (our figure).**",
    alt="Lines of the number of communities, modularity and density by year and country.",
)

# %% tags=["remove-input", "defaults-only"]
both = results.merge(overviews).set_index(["country", "year"])
br, us = both.loc["BR"], both.loc["US"]
before, since = br.loc[:2011, "modularity"].mean(), br.loc[2012:, "modularity"].mean()
varying = [(c["edges"].std() / c["edges"].mean()) for c in (us, br)]
record("communities-br-fluctuates", varying)
record("communities-us-denser", us["density"] - br["density"])
record("communities-us-more-clustered", us["clustering"] - br["clustering"])
record("communities-us-shorter-paths", br["path_length"] - us["path_length"])
record("communities-br-few", (br["communities"] / br["parties"]).mean())
record("communities-br-cohesive", (br["discipline"] - br["party_discipline"]).mean())
record("communities-us-cohesive", (us["discipline"] - us["party_discipline"]).mean())
record("communities-br-more-varied", [br["party_discipline_sd"].mean(), br["discipline_sd"].mean()])
record("communities-spread", [c.loc[2017, "discipline_sd"] for c in (br, us)])
record("communities-br-weak", br["modularity"].mean())
record("communities-br-modularity-rises", [before, since])
record("communities-us-modular", us["modularity"])
record("communities-us-more-modular", [br["modularity"].mean(), us["modularity"].mean()])
record("communities-us-components", (us["communities"] == us["components"]).sum())
record("communities-us-as-many-as-parties", (us["communities"] == us["parties"]).sum())
record("communities-us-third", (us["communities"] > 2).sum())
say(f"""
    Brazil's {br["parties"].min()} to {br["parties"].max()} parties vote as
    {br["communities"].min()} to {br["communities"].max()} communities, which are as disciplined
    as the parties themselves. That is the paper's main point about Brazil: many of its parties
    are redundant. Modularity averages {before:.2f} up to 2011 and {since:.2f} from 2012, when the
    paper dates the start of the country's political turmoil. The rise is not steady, though: it
    peaks at {br["modularity"].max():.2f} in {br["modularity"].idxmax()} and is
    {br.loc[2017, "modularity"]:.2f} in 2017.

    The House hardly moves, with a modularity of {us["modularity"].min():.2f} to
    {us["modularity"].max():.2f}. Part of that calm is built in. A percentile fixes the share of
    pairs that become edges, so the two densities mostly reflect the two percentiles. And two
    communities can never score above 0.5, so modularity cannot show the parties drifting further
    apart once they have separated. [The distance δ](house.ipynb) is meant for that question.
""")

# %% [markdown]
# ## Who is in each community?
#
# A name gives only a community's main parties. Here is the whole make-up, by each member's party
# at their last vote of the year. Brazil's largest are the Workers' Party (PT), the centrist PMDB
# and the centre-right PSDB. The PFL became the DEM and the PL merged into the PR, so each of these
# pairs shares a colour.

# %% tags=["hide-input"]
for country in countries:
    show(
        plots.party_make_up(of_country(found, country)),
        caption=f"""**The parties in each community: {NAMES[country]} (our figure).** Each box is
        a community, from the largest on the left, filled with its members' parties.""",
        alt=f"Stacked bars of the parties in each community of {NAMES[country]}, a row per year.",
    )
make_up = pd.concat({key: found[key].make_up for key in found}, names=["country", "year", None])
save(make_up.reset_index(["country", "year"]), "communities_parties")

# %% tags=["remove-input", "defaults-only"]
sizes = make_up.groupby(["country", "year", "community"])["members"]
largest = sizes.max().groupby("country").sum() / sizes.sum().groupby("country").sum()
house = of_country(found, "US").values()
crossing = [c.labels.to_numpy()[np.stack(c.network.edges()[:2])] for c in house]


def kept(parties):
    tally = [
        (
            found["BR", y].members["party"].isin(parties).sum(),
            windows["BR", y].members["party"].isin(parties).sum(),
        )
        for y in range(2003, 2015)
    ]
    return np.divide(*np.sum(tally, axis=0))


record("communities-us-are-parties", largest["US"])
record("communities-us-cross-links", sum((ends[0] != ends[1]).any() for ends in crossing))
say(f"""
    In the House, {largest["US"]:.1%} of members belong to their community's largest party: the
    method finds the parties again. In Brazil the share is {largest["BR"]:.0%}, because most large
    communities are coalitions.

    Note who is missing. From 2003 to 2014, with the PT in power, our networks keep
    {kept(["PT"]):.0%} of its deputies but only {kept(["PSDB", "PFL", "DEM"]):.0%} of those of the
    main opposition, the PSDB and the PFL or DEM. The attendance rule and the percentile do not
    remove people at random, so these years mostly show the seams within the governing coalition.

    We follow the paper in calling these communities ideological. Votes alone cannot tell a shared
    ideology from a shared place in the government.
""")

# %% [markdown]
# The next chapter asks which of these ties are [strong](strong_ties.ipynb).
#
# ## Try this
#
# Keep the deputies who cast at least half of the votes:
#
# ```bash
# polarbook run communities -p countries '[BR]' -p attendance 0.5
# ```
#
# Hold the House to Brazil's percentile. Do the parties break into factions?
#
# ```bash
# polarbook run communities -p countries '[US]' -p percentiles '{US: 90}'
# ```
#
# Follow the House past the paper's last year:
#
# ```bash
# polarbook run communities -p countries '[US]' -p years '[2018, 2019, 2020, 2021, 2022]'
# ```
