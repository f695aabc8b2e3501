# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
#     - brazil
# ---

# %% [markdown]
# # Do polarized communities last?
#
# A chamber could split into tight blocs every year, and yet be made of different blocs each time.
# Lasting camps and shifting alliances are very different kinds of politics, and no single year's
# network can tell them apart.
#
# The third question of Ferreira, Matos and Almeida (2018) is how the
# [polarized communities](strong_ties.ipynb) change over time. You will see two measures of that
# change, and the members flowing between communities, in a chart that you can explore.

# %% tags=["hide-input"]
from itertools import pairwise
from typing import Literal, Optional

import numpy as np
import pandas as pd

from polarbook.analyses.legislature import voting_communities
from polarbook.compendium.page import begin, explore, finish, is_default, save, say, show, table
from polarbook.compendium.published import recomputed, record_readings
from polarbook.datasets.ferreira import COLUMNS, open_readings
from polarbook.datasets.legislatures import (
    NAMES,
    OVERLAP_RANGES,
    PERCENTILES,
    PUBLISHED_PERSISTENCE,
    term,
    yearly,
)
from polarbook.errors import InputError
from polarbook.plots.flows import alluvial, flow_explorer
from polarbook.plots.temporal import stability
from polarbook.votes.change import flows, transitions
from polarbook.votes.specifications import rerun
from polarbook.votes.ties import strong_ties

Country = Literal["BR", "US"]

# %% tags=["parameters"]
countries: list[Country] = ["BR", "US"]  # Brazil's Chamber of Deputies, the US House, or both.
years: list[int] = list(range(2003, 2018))  # Pinned: 2003-2017 for Brazil, 1999-2022 for the US.
attendance: float = 2 / 3  # The share of a year's roll calls on which a member must have voted.
percentiles: dict[Country, float] = {"BR": 90, "US": 55}  # The percentile at which edges start.
overlap_ranges: dict[Country, list[float]] = {"BR": [0.4, 0.55], "US": [0.1, 0.55]}  # Low, high.
overlap: Optional[float] = None  # One overlap threshold for all, in place of `overlap_ranges`.
drawn: list[int] = [2015, 2016, 2017]  # The years of the flow diagram; else the last three.
seed: int = 0  # The seed of the Louvain method.
live: bool = False  # Download the years that the pinned data lacks.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("temporal")
codes = list(dict.fromkeys(countries))
# A country left out keeps its defaults.
percentile, overlap_range = PERCENTILES | percentiles, OVERLAP_RANGES | overlap_ranges
if not codes or len(set(years)) < 2:
    raise InputError("Name at least one of `countries` and two `years`, such as [2015, 2016].")

# %% [markdown]
# `voting_communities` takes the steps of the last two chapters for each year.

# %%
windows = {code: yearly(code, years, live) for code in codes}
found = {
    code: voting_communities(
        windows[code],
        attendance=attendance,
        percentile=percentile[code],
        overlap=overlap,
        overlap_range=overlap_range[code],
        seed=seed,
        engine="python-louvain",
    )
    for code in codes
}
polarized = {code: found[code].polarized for code in codes}

# %% [markdown]
# ## Two kinds of change
#
# We compare each year of the run with the one that follows it there. A member can leave the
# polarized communities altogether, or move from one to another.
#
# **Persistence** measures the first. It is the share of the earlier year's polarized members who
# are in any polarized community in the later. We follow people, so changing party does not count
# as leaving. Losing one's seat does, and so does falling short of the attendance rule.
#
# **Normalised mutual information** measures the second, among those who persisted. It asks how
# much a member's earlier community, $X$, tells us about their later one, $Y$:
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
changes = {code: transitions(polarized[code]) for code in codes}

# %% tags=["hide-input"]
results = pd.concat(changes, names=["country", None]).reset_index("country")
results = results.rename(columns={"from": "year_from", "to": "year_to"}).reset_index(drop=True)
pairs = list(zip(results["country"], results["year_from"], results["year_to"], strict=True))
results["election"] = [term(code, first) != term(code, second) for code, first, second in pairs]
save(results, "temporal", columns=COLUMNS)


def persistence_bounds(code):
    """Each pair's lowest and highest persistence, as both years' thresholds cross their range."""
    thresholds = np.linspace(*overlap_range[code], 4).round(2)
    members = [
        [set(strong_ties(analysis.network, threshold).nodes) for threshold in thresholds]
        for analysis in found[code].analyses.values()
    ]
    shares = [[len(a & b) / len(a) for a in x for b in y] for x, y in pairwise(members)]
    return pd.DataFrame({"lowest": np.min(shares, axis=1), "highest": np.max(shares, axis=1)})


if is_default():
    results["published"] = pd.Series(map(PUBLISHED_PERSISTENCE.get, pairs), dtype=float)
    results[["lowest", "highest"]] = pd.concat(map(persistence_bounds, codes), ignore_index=True)

# %% tags=["remove-input"]
title = recomputed("Table 4 of Ferreira et al.", "Persistence and mutual information")
bands = "Grey bands mark a newly elected chamber." if results["election"].any() else ""
show(
    stability(results, NAMES),
    caption=f"""**Persistence and mutual information (our figure).** Above, who stays polarized;
    below, whether those who stay keep the same company. {bands} The values are in
    {"Table 4" if is_default() else "the table"} below.""",
    alt="Persistence and mutual information for each pair of years.",
)
headings = {"persistence": "Persistence", "published": "Published", "nmi": "NMI", "ami": "Adjusted"}
headings |= {"lowest": "Lowest", "highest": "Highest", "newcomers": "Newcomers"}
headings |= {"persisted": "Persisted", "election": "Election"}
bounds = """*Lowest* and *Highest* bound the persistence that overlap thresholds within the authors'
    range give, with four thresholds tried for each of the two years."""
for code, rows in results.groupby("country", sort=False):
    shown = rows.assign(election=rows["election"].map({True: "yes", False: ""}))
    shown = shown.filter(headings).rename(columns=headings)
    shown.insert(0, "Years", rows["year_from"].astype(str) + "–" + rows["year_to"].astype(str))
    table(
        shown,
        caption=f"""**{title}: {NAMES[code]}.** {bounds if is_default() else ""} *Newcomers* is the
        share of the later year's polarized members who were not polarized in the earlier. A dash
        marks a value that is missing or undefined.""",
        formats=dict.fromkeys(
            ["Persistence", "Published", "Lowest", "Highest", "Newcomers"], ".1%"
        ),
    )
if is_default():
    say("""
        Our copy of the paper keeps ten values of persistence for each country, but neither their
        years nor any NMI. Its table has eleven rows, as many as there are pairs of years within one
        Brazilian legislature, so we read them as those pairs in order, with the first one lost.
        **The years of the published values are our inference.**
    """)

# %% [markdown]
# ## Where the members go
#
# In the next figure each bar is a community, named after its main parties and coloured by the
# largest. A ribbon carries the members who pass from one community to another. Between two
# years, members without a ribbon have left the polarized communities if they are in the earlier
# bar, and joined them if they are in the later.

# %%
moves = {code: flows(polarized[code]) for code in codes}

# %% tags=["hide-input"]
span = sorted(set(drawn) & set(years))
span = span if len(span) > 1 else sorted(set(years))[-3:]
ribbons = pd.concat(moves, names=["country", None]).reset_index("country")
save(
    ribbons.assign(drawn=ribbons[["from", "to"]].isin(span).all(axis=1)),
    "temporal_flows",
    columns=COLUMNS
    | {
        "from": "The earlier year.",
        "to": "The later year.",
        "source": "The community in the earlier year, numbered from 0 for the largest.",
        "target": "The community in the later year, numbered likewise.",
        "members": "The members who pass from the one to the other.",
        "parties": "Their parties in the later year.",
        "drawn": "Whether both years are in the flow diagram.",
    },
)

# %% tags=["remove-input"]
for code in codes:
    bars = {year: polarized[code][year] for year in span}
    links = flows(bars)
    named = {
        "Years": links["from"].astype(str) + "–" + links["to"].astype(str),
        "From": [bars[year].names[k] for year, k in links[["from", "source"]].to_numpy()],
        "To": [bars[year].names[k] for year, k in links[["to", "target"]].to_numpy()],
        "Members": links["members"],
    }
    show(
        alluvial(bars, links),
        caption=f"""**{recomputed("Fig. 3 of Ferreira et al.", "Flows between communities")}:
        {NAMES[code]}, {span[0]} to {span[-1]}.** Each community is drawn at its full size,
        including the members who do not persist.""",
        alt=f"{NAMES[code]}: ribbons of members between the polarized communities, by year.",
        numbers=pd.DataFrame(named),
    )

# %% [markdown]
# ## Explore the flows
#
# Choose a chamber and a first year, then point at or tap a bar or a ribbon to see its parties.

# %% tags=["remove-input"]
explore(
    flow_explorer({NAMES[code]: (polarized[code], moves[code]) for code in codes}),
    caption="""**Flows between polarized communities (our explorer).** A ribbon's parties are
    those of its members in the later year.""",
    alt="An interactive diagram of members flowing between communities over the years.",
)

# %% [markdown]
# Not every split is a political one. Where a large bloc has no clear division, the Louvain method
# cuts it somewhere, and may cut it elsewhere in another year or with another seed. Such cuts lower
# the NMI although nobody changed sides.

# %% tags=["remove-input"]
if is_default():
    say("""
        ## The paper's claims

        We test them by the standard of [the first of these chapters](communities.ipynb), and under
        the readings of [the second](strong_ties.ipynb). The contrast between the countries takes
        all pairs of years. For Brazil's own numbers we take the pairs within a legislature, as the
        paper's table seems to; all pairs are one more reading.
    """)


# %% tags=["hide-input"]
def by_pair(communities):
    """Each pair of years, with the communities that keep a member and those that inherit none."""
    rows, links = transitions(communities).set_index("from"), flows(communities).groupby("from")
    later = [communities[year].labels.nunique() for year in rows["to"]]
    return rows.assign(lasting=links["source"].nunique(), new=later - links["target"].nunique())


def describe(analyses):
    return by_pair({year: each.polarized for year, each in analyses.items()})


if is_default():
    BR, US = (
        {"ours": by_pair(polarized[code])}
        | rerun(
            describe,
            windows[code],
            {
                "percentile": percentile[code],
                "overlap": {year: each.overlap for year, each in found[code].analyses.items()},
            },
            open_readings(code, strong_ties=True),
        )
        for code in ("BR", "US")
    )
    br, us = (results[results["country"] == code].set_index("year_from") for code in ("BR", "US"))
    within = br.index[~br["election"]]
    BR_WITHIN = {name: rows.loc[within] for name, rows in BR.items()} | {"all pairs": BR["ours"]}
    listed = br.index[br["published"].notna()]
    BR_BOUNDS, US_BOUNDS = (
        {
            f"overlaps for the {end} persistence": rows.assign(persistence=rows[end])
            for end in ("lowest", "highest")
        }
        for rows in (br.loc[within], us)
    )

# %% tags=["remove-input"]
if is_default():
    summaries = {
        name: {
            "Lowest": rows["persistence"].min(),
            "Highest": rows["persistence"].max(),
            "Miss": (rows["persistence"] - br["published"]).abs().mean(),
            "NMI to 2011": rows.loc[:2011, "nmi"].mean(),
            "NMI from 2012": rows.loc[2012:, "nmi"].mean(),
        }
        for name, rows in BR_WITHIN.items()
    }
    summaries = pd.DataFrame(summaries).T
    table(
        summaries.reset_index(names="Reading"),
        caption="""**Brazil under each reading (our table).** The range of persistence, its mean
        distance from the ten published values (*Miss*), and the mean NMI. The paper has 46% to 80%,
        and an NMI around 0.6 from 2012. *Ours* and *all pairs* use python-louvain, and the other
        rows scikit-network's Louvain.""",
        formats=dict.fromkeys(["Lowest", "Highest", "Miss"], ".0%"),
    )
    br_means, us_means = (
        pd.DataFrame({name: rows[["persistence", "nmi"]].mean() for name, rows in each.items()}).T
        for each in (BR, US)
    )
    assert (us_means.min() > br_means.max()).all()
    assert br_means["persistence"].idxmax().startswith("attendance of a third, edges from 0.8")
    say(f"""
        ### The contrast

        The paper's main finding comes out clearly. In an average year
        {us["persistence"].mean():.0%} of polarized representatives persist, with an NMI of
        {us["nmi"].mean():.2f}. In Brazil {br["persistence"].mean():.0%} do, with an NMI of
        {br["nmi"].mean():.2f}, or {br["ami"].mean():.2f} after adjusting for chance. Most of the
        change in the House comes with elections: persistence is
        {us.loc[us["election"], "persistence"].mean():.0%} across one and
        {us.loc[~us["election"], "persistence"].mean():.0%} otherwise.

        Brazil is the less stable on both measures under every reading, but the gap in persistence
        can be much smaller. With attendance of a third and edges from 0.8,
        {br_means.loc["attendance of a third, edges from 0.8", "persistence"]:.0%} of its polarized
        deputies persist in an average year.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("temporal-us-stable", lambda us: us[["persistence", "nmi"]].mean(), US)
    record_readings(
        "temporal-us-persists-more",
        lambda br, us: [br["persistence"].mean(), us["persistence"].mean()],
        BR,
        US,
    )
    record_readings(
        "temporal-us-keeps-company", lambda br, us: [br["nmi"].mean(), us["nmi"].mean()], BR, US
    )

# %% tags=["hide-input"]
if is_default():
    us_gap = (us["persistence"] - us["published"]).abs().dropna()
    returned = polarized["US"][2012].labels.index.isin(windows["US"][2013].members.index).mean()
    assert us_gap.index[us_gap > 0.02].tolist() == [2012]
    assert returned < us.loc[2012, "published"]

# %% tags=["remove-input"]
if is_default():
    say(f"""
        ### The published values of persistence

        For the US, {(us_gap <= 0.02).sum()} of our {len(us_gap)} values lie within two points of
        the published ones, and the overlap threshold moves a value by up to
        {100 * (us["highest"] - us["lowest"]).max():.0f} points. The exception is 2012–13, where we
        find {us.loc[2012, "persistence"]:.1%} and the paper has {us.loc[2012, "published"]:.1%}.
        Only {returned:.1%} of the polarized members of 2012 voted at all in 2013, so no threshold
        can give that value. We may have inferred its years wrongly, or it may be a misprint.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "temporal-us-persistence", lambda us: us.loc[listed, "persistence"], US | US_BOUNDS
    )

# %% tags=["remove-input"]
if is_default():
    reached = br["published"].between(br["lowest"] - 0.02, br["highest"] + 0.02).sum()
    own, at_low = summaries.loc["ours"], summaries.loc["overlap 0.40"]
    lowest, highest = br.loc[within, "lowest"], br.loc[within, "highest"]
    assert lowest.min() < 0.46 < highest.min() + 0.02 and lowest.max() < 0.8 < highest.max()
    assert reached < len(listed) / 2
    say(f"""
        In Brazil the threshold matters far more. Within the authors' range it moves one pair's
        persistence by up to {100 * (highest - lowest).max():.0f} points. Our rule gives
        {own["Lowest"]:.0%} to {own["Highest"]:.0%}, against the published 46% to 80%, and most of
        that gap is our rule's own doing: with 0.40 in every year the range is
        {at_low["Lowest"]:.0%} to {at_low["Highest"]:.0%}. Other thresholds take its lower end from
        {lowest.min():.0%} to {highest.min():.0%}, and its upper end from {lowest.max():.0%} to
        {highest.max():.0%}.

        That does not explain the ten single values. We miss them by {100 * own["Miss"]:.0f} points
        on average, and the closest reading by {100 * summaries["Miss"].min():.0f}. Even with
        thresholds picked for each pair, only {reached} of ours come within two points. The
        [robustness chapter](robustness.ipynb) goes beyond what the paper's words allow, and asks
        whether anything else comes closer.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "temporal-br-range", lambda br: br["persistence"].agg(["min", "max"]), BR_WITHIN | BR_BOUNDS
    )
    record_readings(
        "temporal-br-persistence", lambda br: br.loc[listed, "persistence"], BR | BR_BOUNDS
    )


# %% tags=["hide-input"]
def about_half(rows):
    return (rows["newcomers"] - 0.5).abs() <= 0.05


if is_default():
    joining = BR_WITHIN["ours"]
    leaving = joining.assign(newcomers=1 - joining["persistence"])

# %% tags=["remove-input"]
if is_default():
    say(f"""
        ### Brazil's newcomers, and its NMI

        The paper says that in most years roughly half of the polarized deputies are newcomers.
        Ours range from {joining["newcomers"].min():.0%} to {joining["newcomers"].max():.0%}, and
        lie within five points of a half in {about_half(joining).sum()} of {len(joining)} years.
        But it draws that sentence from its values of persistence, so it may mean the share who
        leave. That is near a half in {about_half(leaving).sum()} years.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "temporal-br-newcomers",
        lambda br: about_half(br).mean(),
        BR_WITHIN | {"the share who leave": leaving},
    )

# %% tags=["remove-input"]
if is_default():
    say(f"""
        The mean NMI steps up in 2012, as in the paper, from {own["NMI to 2011"]:.2f} to
        {own["NMI from 2012"]:.2f}. The published level from then on is around 0.6, and with edges
        from 0.8 ours is {summaries.loc["edges from 0.8", "NMI from 2012"]:.2f}.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "temporal-br-nmi-rises",
        lambda br: [br.loc[:2011, "nmi"].mean(), br.loc[2012:, "nmi"].mean()],
        BR_WITHIN,
    )
    record_readings("temporal-br-nmi-since-2012", lambda br: br.loc[2012:, "nmi"].mean(), BR_WITHIN)

# %% tags=["remove-input"]
if is_default():
    fates = BR["ours"]
    say(f"""
        ### Brazil's communities from 2015 to 2017

        These are the years of President Rousseff's impeachment. Of our
        {polarized["BR"][2015].labels.nunique()} polarized communities in 2015,
        {fates.loc[2015, "lasting"]} have members who persist into 2016. The paper has 4 of 9, and
        no reading gives fewer than {min(rows.loc[2015, "lasting"] for rows in BR.values())} that
        last. It finds two communities of nothing but newcomers in 2016 and one in 2017, where we
        find {fates.loc[2015, "new"]} and {fates.loc[2016, "new"]}.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("temporal-br-lasting", lambda br: br.loc[2015, "lasting"], BR)
    record_readings("temporal-br-new-communities", lambda br: br.loc[[2015, 2016], "new"], BR)

# %% [markdown]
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

# %% tags=["hide-input"]
finish()
