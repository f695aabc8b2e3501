# ---
# jupyter:
#   polarbook:
#     data: [us-house, brazil]
# ---

# %% [markdown]
# # Do polarized communities last?
#
# A chamber could split into tight blocs every year, and yet be made of different blocs each time.
# Lasting camps and shifting alliances are very different kinds of politics, and no single year's
# network can tell them apart.
#
# The third question of Ferreira, Matos and Almeida (2018) is how the
# [polarized communities](strong_ties.ipynb) change from one year to the next. You will see two
# measures of that change (their Table 4), and the members flowing between communities (their
# Fig. 3), in a chart that you can explore.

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
# The lowest and highest overlap threshold to choose from. A country left out keeps its default.
overlap_ranges: dict[Literal["BR", "US"], list[float]] = {"BR": [0.4, 0.55], "US": [0.1, 0.55]}
# One overlap threshold for every network, in place of a choice from the ranges.
overlap: float | None = None
# The years of the flow diagram. If fewer than two of them are in `years`, the last three are drawn.
drawn: list[int] = [2015, 2016, 2017]
# The seed of the Louvain method.
seed: int = 0
# Download the years that the pinned data lacks, from Voteview and the Câmara dos Deputados.
live: bool = False

# %% tags=["hide-input"]
import pandas as pd

from polarbook.compendium.page import explore, record, save, say, show, table
from polarbook.datasets.legislatures import (
    NAMES,
    OVERLAP_RANGES,
    PERCENTILES,
    PUBLISHED_PERSISTENCE,
    chambers,
    of_country,
    term,
)
from polarbook.errors import InputError
from polarbook.plots import flows as plots
from polarbook.votes.agreement import agreement, agreement_network, percentile_threshold
from polarbook.votes.change import flows, transitions
from polarbook.votes.communities import Communities
from polarbook.votes.louvain import louvain
from polarbook.votes.ties import choose_overlap, overlap_sweep, strong_ties
from polarbook.votes.windows import attending

countries = list(dict.fromkeys(countries))
percentiles, overlap_ranges = PERCENTILES | percentiles, OVERLAP_RANGES | overlap_ranges
if len(set(years)) < 2:
    raise InputError("Change over time needs at least two `years`, such as [2015, 2016].")

# %% [markdown]
# Each year's polarized communities come from the steps of the last two chapters.

# %%
polarized = {}
for (country, year), window in chambers(countries, years, live).items():
    regulars = attending(window, attendance)
    similarity = agreement(regulars)
    threshold = percentile_threshold(similarity, percentiles[country])
    network = agreement_network(similarity, threshold)
    least = overlap
    if least is None:
        least = choose_overlap(overlap_sweep(network, overlap_ranges[country], seed))
    strong = strong_ties(network, least)
    polarized[country, year] = Communities(regulars, strong, louvain(strong, seed))

# %% [markdown]
# ## Two kinds of change
#
# A member can leave the polarized communities altogether, or move from one to another.
#
# **Persistence** measures the first. It is the share of one year's polarized members who are in
# any polarized community the next year. We follow people, so changing party does not count as
# leaving. Losing one's seat does, and so does falling short of the attendance rule.
#
# **Normalised mutual information** measures the second, among those who persisted. It asks how
# much a member's community in one year, $X$, tells us about their community in the next, $Y$:
#
# $$
# \mathrm{NMI} = \frac{1}{\sqrt{H(X)\,H(Y)}} \sum_{x, y} P(x, y) \log \frac{P(x, y)}{P(x)\,P(y)},
# $$
#
# where $H$ is entropy. It is 1 if the groups are the same, and 0 if the old groups say nothing
# about the new.
#
# With few members in many small communities, even a random reshuffle scores well above 0. So we
# add the *adjusted* mutual information of Vinh, Epps and Bailey (2010), on which a reshuffle
# scores 0 on average. The paper does not use it.

# %%
changes = {country: transitions(of_country(polarized, country)) for country in countries}

# %% tags=["hide-input"]
results = pd.concat(changes, names=["country", None]).reset_index("country")
results = results.rename(columns={"from": "year_from", "to": "year_to"}).reset_index(drop=True)
pairs = list(zip(results["country"], results["year_from"], results["year_to"], strict=True))
results["election"] = [term(code, first) != term(code, second) for code, first, second in pairs]
save(results, "temporal")
results["published"] = pd.Series(map(PUBLISHED_PERSISTENCE.get, pairs), dtype=float)
show(
    plots.stability(results, NAMES),
    caption="""**Table 4 of Ferreira et al., recomputed and drawn.** Above, who stays polarized;
    below, whether those who stay keep the same company. Grey bands mark a newly elected chamber.
    Published values are for the paper's own settings.""",
    alt="Persistence and mutual information for each pair of years, beside published persistence.",
)

# %% tags=["hide-input"]
headings = {"persisted": "Persisted", "persistence": "Persistence", "published": "Published"}
headings |= {"nmi": "NMI", "ami": "Adjusted"}
for code, rows in results.groupby("country", sort=False):
    labels = {
        "Years": rows["year_from"].astype(str) + "–" + rows["year_to"].astype(str),
        "Election": rows["election"].map({True: "yes", False: ""}),
    }
    table(
        pd.DataFrame(labels).join(rows[list(headings)].rename(columns=headings)),
        caption=f"""**Table 4 of Ferreira et al., recomputed: {NAMES[code]}.** A dash marks a
        published value that we lack, or a score that is undefined.""",
        formats={"Persistence": ".1%", "Published": ".1%"},
    )

# %% [markdown]
# Our copy of the paper keeps ten values of persistence for each country, but neither their years
# nor any NMI. Its table has eleven rows, as many as there are pairs of years within one Brazilian
# legislature, so we read them as those pairs in order, with the first one lost. **The years of the
# published values are our inference.**

# %% tags=["remove-input", "defaults-only"]
br, us = (results[results["country"] == code].set_index("year_from") for code in ("BR", "US"))
br_known, us_known = br.dropna(subset="published"), us.dropna(subset="published")
br_gap, us_gap = ((rows["persistence"] - rows["published"]).abs() for rows in (br_known, us_known))
within = br[~br["election"]]
record("temporal-br-persistence", br_known["persistence"])
record("temporal-us-persistence", us_known.loc[~us_known["election"], "persistence"])
record("temporal-us-persistence-elections", us_known.loc[us_known["election"], "persistence"])
record("temporal-br-range", [within["persistence"].min(), within["persistence"].max()])
record("temporal-br-newcomers", within["newcomers"].median())
record("temporal-br-nmi-rises", [within.loc[:2011, "nmi"].mean(), within.loc[2012:, "nmi"].mean()])
record("temporal-br-nmi-since-2012", within.loc[2012:, "nmi"].mean())
record("temporal-us-nmi", us["nmi"])
record("temporal-us-persists-more", us["persistence"] - br["persistence"])
record("temporal-us-keeps-company", us["nmi"] - br["nmi"])
say(f"""
    The paper's contrast comes out clearly. In an average year {us["persistence"].mean():.0%} of
    polarized representatives persist, with an NMI of {us["nmi"].mean():.2f}. In Brazil
    {br["persistence"].mean():.0%} do, with an NMI of {br["nmi"].mean():.2f}, or
    {br["ami"].mean():.2f} after adjusting for chance. What change there is in the House comes with
    elections: persistence is {us.loc[us["election"], "persistence"].mean():.0%} across one and
    {us.loc[~us["election"], "persistence"].mean():.0%} otherwise.

    For the US, {(us_gap <= 0.02).sum()} of our {len(us_gap)} values lie within two points of the
    published ones. The exception is 2012–13, where we find {us.loc[2012, "persistence"]:.1%} and
    the paper has {us.loc[2012, "published"]:.1%}. That pair spans an election after which many
    seats changed hands, so we may have inferred its years wrongly, or it may be a misprint.

    For Brazil we miss the published values by {100 * br_gap.mean():.0f} points on average. Our
    networks start from far fewer deputies, and some of our turnover is only people crossing the
    attendance line. The [robustness chapter](robustness.ipynb) asks whether another reading of
    the method comes closer.
""")

# %% [markdown]
# ## Where the members go
#
# In the next figure each bar is a community, named after its main parties and coloured by the
# largest. A ribbon carries the members who pass from one community to another. The part of a bar
# with no ribbon on its right left the polarized communities, and the part with none on its left
# has just joined them.

# %%
moves = {country: flows(of_country(polarized, country)) for country in countries}

# %% tags=["hide-input"]
span = sorted(set(drawn) & set(years))
span = span if len(span) > 1 else sorted(set(years))[-3:]
ribbons = pd.concat(moves, names=["country", None]).reset_index("country")
save(ribbons.assign(drawn=ribbons[["from", "to"]].isin(span).all(axis=1)), "temporal_flows")
for code in countries:
    windows = {year: polarized[code, year] for year in span}
    show(
        plots.alluvial(windows, flows(windows)),
        caption=f"""**Fig. 3 of Ferreira et al., recomputed: {NAMES[code]}, {span[0]} to
        {span[-1]}.** Unlike the paper, we draw each community at its full size.""",
        alt=f"Ribbons of members between the polarized communities of {NAMES[code]}, by year.",
    )

# %% tags=["remove-input", "defaults-only"]
links = moves["BR"].set_index("from")
counts = {year: polarized["BR", year].labels.nunique() for year in span}
lasting = links.loc[2015, "source"].nunique()
fresh = [counts[year + 1] - links.loc[year, "target"].nunique() for year in (2015, 2016)]
record("temporal-br-lasting", lasting)
record("temporal-br-new-communities", fresh)
say(f"""
    These are the years of President Rousseff's impeachment. Of Brazil's {counts[2015]} polarized
    communities in 2015, {lasting} have members who persist into 2016; the paper has 4 of 9. The
    PT keeps a community of its own throughout, in government and then in opposition. The PSDB and
    the DEM, which went the other way, end up mixed with the PMDB. In the House the two parties
    run on side by side, and only small groups split off.
""")

# %% [markdown]
# ## Explore the flows
#
# Choose a chamber and a first year, then point at a bar or a ribbon to see its parties.

# %% tags=["hide-input"]
explore(
    plots.flow_explorer({NAMES[c]: (of_country(polarized, c), moves[c]) for c in countries}),
    caption="""**Flows between polarized communities (our explorer).** A ribbon's parties are
    those of its members in the later year.""",
    alt="An interactive diagram of members flowing between communities from year to year.",
)

# %% [markdown]
# Not every split is an event. Where a large bloc has no clear seam, the Louvain method cuts it
# somewhere, and may cut it elsewhere the next year or with another seed. Such cuts lower the NMI
# although nobody changed sides.
#
# ## Try this
#
# Draw Lula's two terms:
#
# ```bash
# polarbook run temporal -p drawn '[2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010]'
# ```
#
# Change the seed, and see which ribbons move:
#
# ```bash
# polarbook run temporal -p countries '[BR]' -p seed 1
# ```
#
# Follow the House through the elections of 2018 and 2020:
#
# ```bash
# polarbook run temporal -p countries '[US]' -p years '[2018, 2019, 2020, 2021]'
# ```
