# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
#     - brazil
# ---

# %% [markdown]
# # Ideological communities in Brazil and the US
#
# The US House has two parties. Brazil's Chamber of Deputies has dozens, which govern in
# coalitions. If we ignore the party labels and look only at who votes with whom, how many camps
# does each chamber have, and how sharply are they divided?
#
# This is the first question of Ferreira, Matos and Almeida (2018). We run their method on the
# roll calls, a year at a time, in four steps:
#
# 1. keep the members who **attend**;
# 2. measure the **agreement** of every pair;
# 3. join the pairs above a **threshold**;
# 4. find the **communities** of that network.

# %% tags=["hide-input"]
from typing import Literal

import numpy as np
import pandas as pd

from polarbook.compendium.page import begin, finish, is_default, record, save, say, show, table
from polarbook.compendium.published import recomputed, record_readings, with_published
from polarbook.datasets import brazil
from polarbook.datasets.ferreira import COLUMNS, NETWORK_FORMATS, NETWORK_HEADINGS, open_readings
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
from polarbook.votes.discipline import party_discipline
from polarbook.votes.louvain import louvain
from polarbook.votes.pipeline import overview
from polarbook.votes.specifications import rerun
from polarbook.votes.windows import attending

Country = Literal["BR", "US"]

# %% tags=["parameters"]
countries: list[Country] = ["BR", "US"]  # Brazil's Chamber of Deputies, the US House, or both.
years: list[int] = list(range(2003, 2018))  # Pinned: 2003-2017 for Brazil, 1999-2022 for the US.
attendance: float = 2 / 3  # The share of a year's roll calls on which a member must have voted.
percentiles: dict[Country, float] = {"BR": 90, "US": 55}  # The percentile at which edges start.
drawn: list[int] = [2005, 2015]  # The years to draw and list members for; else the last.
seed: int = 0  # The seed of the Louvain method.
live: bool = False  # Download the years that the pinned data lacks.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("communities")
codes = list(dict.fromkeys(countries))
percentile = PERCENTILES | percentiles  # A country left out keeps the paper's.

# %% tags=["remove-input"]
if is_default():
    say("""
        You will see their Tables 1 and 2 and their Fig. 1 recomputed, the networks themselves, and
        the parties inside each community. The last section tests the paper's claims one by one.
        Our copy of the paper lost most of its tables' cells, so the comparison is with the numbers
        in its text and the few cells that survive.
    """)

# %% [markdown]
# ## The votes
#
# A US representative votes yes or no. A Brazilian deputy has a third choice, *obstruction*:
# declining to count towards the quorum, in order to stop the vote. The paper treats it as a vote,
# because it is a deliberate act of opposition. Absence and abstention are not votes.

# %%
windows = chambers(codes, years, live)

# %% tags=["hide-input"]
if pinned := [year for year in of_country(windows, "BR") if year in brazil.YEARS]:
    coverage = brazil.coverage().set_index("year").loc[pinned].reset_index()
    known = np.average(coverage["paired"], weights=coverage["rollcalls"])
    meanings = {
        "listed": "The open roll calls in the Chamber's own register of plenary votes.",
        "paired": "The share of our roll calls whose obstructions are known.",
        "obstructions": "The share of the votes cast that are obstructions.",
    }
    save(coverage, "communities_coverage", columns=COLUMNS | meanings)

# %% tags=["remove-input"]
if pinned:
    say(f"""
        Our record of Brazil is not complete. Our fullest [source](../book/data.md) has only yes and
        no, so we restore obstructions from two others, pairing roll calls by their date and by
        who voted how. That covers {known:.0%} of the roll calls. Where they are unknown, a deputy
        who obstructed looks absent, which lowers the attendance of whoever was in opposition.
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
# Someone who rarely votes can agree perfectly with anyone by luck, so the method drops those who
# attend too little. The paper takes its limit from Brazil's constitution, under which a deputy may
# miss no more than a third of the sittings.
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
# itself, so small parties raise the average. A party that changes its name counts once,
# and a member who changes party during the year counts in both.

# %%
regulars = {key: attending(window, attendance) for key, window in windows.items()}
overviews = tabulate({key: overview(windows[key], regulars[key]) for key in windows})

# %% tags=["remove-input"]
headings = {
    "year": "Year",
    "dropped": "Dropped",
    "party_discipline": "Discipline",
    "party_discipline_sd": "SD",
    "parties": "Parties",
    "members": "Members",
    "rollcalls": "Roll calls",
    "votes": "Votes",
}
table_1 = {
    "BR": {
        2017: {"SD": 0.08},
        "Mean": {"Dropped": 0.19},
        "Lowest": {"Discipline": 0.85},
        "Highest": {"Discipline": 0.92},
    },
    "US": {2017: {"SD": 0.0, "Parties": 2}, "Mean": {"Dropped": 0.0198}},
}
for code, rows in overviews.groupby("country", sort=False):
    shown = rows[list(headings)].rename(columns=headings)
    table(
        with_published(shown, table_1[code]),
        caption=f"""**{recomputed("Table 1 of Ferreira et al.", "Attendance and discipline")}:
        {NAMES[code]}.** Discipline is the mean over parties, and *SD* its standard deviation, as a
        share of 1.
        *Dropped* is the share of those who voted that year whom the attendance rule removes.""",
        formats=dict.fromkeys(["Parties", "Members", "Roll calls", "Votes"], ",.0f")
        | {"Dropped": ".1%" if code == "BR" else ".2%", "Discipline": ".1%"},
    )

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
# says little. The method keeps the pairs at or above a percentile of agreement, as edges weighted
# by $s_{ij}$; the paper takes the 90th in Brazil and the 55th in the US. Members left with no edge
# drop out.

# %%
similarity = {key: agreement(votes) for key, votes in regulars.items()}
thresholds = {
    (code, year): percentile_threshold(pairs, percentile[code])
    for (code, year), pairs in similarity.items()
}
networks = {key: agreement_network(similarity[key], thresholds[key]) for key in windows}

# %% tags=["hide-input"]
values = {key: pair_values(pairs) for key, pairs in similarity.items()}
levels = {"Lower quartile": 0.25, "Median": 0.5, "Upper quartile": 0.75}
quantiles = tabulate(
    {
        key: {"Threshold": thresholds[key]}
        | {name: pd.Series(values[key]).quantile(level) for name, level in levels.items()}
        for key in windows
    }
)

# %% tags=["remove-input"]
curves = {key: (values[key], thresholds[key]) for key in windows}
in_the_text = {NAMES["BR"]: [0.8], NAMES["US"]: [0.3, 0.8, 0.85]} if is_default() else {}
dashes = """The dashed lines are the paper's values: edges from about 0.8 in both chambers, and in
    the House many pairs near 0.3 and near 0.85."""
show(
    plots.agreement_distributions(
        {NAMES[code]: of_country(curves, code) for code in codes}, in_the_text
    ),
    caption=f"""**{recomputed("Fig. 1 of Ferreira et al.", "How much members agree")}.** The
    cumulative distribution of agreement over all pairs of members, with a line for each year. A
    steep stretch means many pairs. Pairs from the dot upwards become edges.
    {dashes if is_default() else ""}""",
    alt="Cumulative curves of pairwise agreement for each year, with each year's threshold marked.",
    numbers=quantiles.rename(columns=str.capitalize),
)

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
# It never sees a party label. We use its reference implementation, python-louvain.

# %%
labels = sweep(louvain, [(network, seed, "python-louvain") for network in networks.values()])
found = {
    key: Communities(regulars[key], networks[key], division)
    for key, division in zip(networks, labels, strict=True)
}
results = tabulate({key: {"threshold": thresholds[key]} | found[key].summary() for key in found})

# %% tags=["hide-input"]
save(results.merge(overviews), "communities", columns=COLUMNS)
drawn_years = sorted(set(drawn) & set(years)) or [max(years)]
members = {key: found[key].members for key in found if key[1] in drawn_years}
save(
    pd.concat(members, names=["country", "year", "id"]).reset_index(),
    "communities_members",
    columns=COLUMNS
    | {
        "id": "The Chamber's id of the deputy, or the representative's Bioguide id.",
        "name": "The member's name.",
        "party": "The member's party at their last vote of the year.",
    },
)

# %% tags=["remove-input"]
colours = {code: community_colours(of_country(found, code)) for code in codes}
panels = {
    f"{NAMES[code]}, {year}": (
        found[code, year],
        positions(networks[code, year]),
        colours[code][year],
    )
    for code in codes
    for year in drawn_years
}
show(
    plots.community_networks(panels),
    caption="""**The networks and their communities (our drawing).** Each dot is a member. A
    community is named after its main parties, with its size in brackets, and takes the colour of
    its largest party. Where two have one name, the smaller gets a number.
    The distance between unconnected groups means nothing.""",
    alt="Networks of members who vote alike, coloured by community.",
    numbers=plots.community_list({name: panel[0] for name, panel in panels.items()}),
)
table_2 = {"BR": {2017: {"SD": 0.0316}}, "US": {2017: {"SD": 0.0044}}}
for code, rows in results.groupby("country", sort=False):
    shown = rows[["year", *NETWORK_HEADINGS]].rename(columns=NETWORK_HEADINGS | {"year": "Year"})
    table(
        with_published(shown, table_2[code]),
        caption=f"""**{recomputed("Table 2 of Ferreira et al.", "Networks and communities")}:
        {NAMES[code]}.** Discipline is the mean over communities, with its standard deviation.
        *Path* is the mean shortest path within components. The paper heads a column average
        clustering but defines it as transitivity, so we give both.""",
        formats=NETWORK_FORMATS,
    )
measures = {"communities": "Communities", "modularity": "Modularity", "density": "Density"}
show(
    plots.trends(results, measures, NAMES),
    caption=f"""**Three columns by year (our figure).** The values are in
    {"Table 2" if is_default() else "the table"} above.""",
    alt="The number of communities, modularity and density by year and country.",
)

# %% [markdown]
# Read these columns with two limits in mind. A percentile fixes the share of pairs that become
# edges, so a density mostly reflects the percentile chosen. And two communities can never score a
# modularity above 0.5, so it cannot show two parties drifting further apart once they have
# separated. [The distance δ](house.ipynb) is meant for that question.
#
# ## Who is in each community?
#
# A name gives only a community's main parties. Here is the whole make-up, by each member's party
# at their last vote of the year.

# %% tags=["hide-input"]
make_up = pd.concat({key: found[key].make_up for key in found}, names=["country", "year", None])
make_up = make_up.reset_index(["country", "year"])
meanings = {"party": "The party.", "members": "The party's members in the community."}
save(make_up, "communities_parties", columns=COLUMNS | meanings)


def share_in_networks(parties):
    """Of some parties' deputies who voted from 2003 to 2014, the share who have an edge."""
    kept, voted = (
        sum(each["BR", year].members["party"].isin(parties).sum() for year in range(2003, 2015))
        for each in (found, windows)
    )
    return kept / voted


# %% tags=["remove-input"]
if "BR" in codes:
    say("""
        Among Brazil's main parties are the Workers' Party (PT), the centrist PMDB and the
        centre-right PSDB. The PFL became the DEM and the PL merged into the PR, so each of these
        pairs shares a colour.
    """)
for code in codes:
    show(
        plots.party_make_up(of_country(found, code)),
        caption=f"""**The parties in each community: {NAMES[code]} (our figure).** Each box is
        a community, from the largest on the left, filled with its members' parties.""",
        alt=f"{NAMES[code]}: stacked bars of the parties in each community, a row per year.",
        numbers=plots.community_list(of_country(found, code)),
    )
if is_default():
    government, opposition = share_in_networks(["PT"]), share_in_networks(["PSDB", "PFL", "DEM"])
    assert government > 2 * opposition
    say(f"""
        Note who is missing. From 2003 to 2014, with the PT in power, our networks keep
        {government:.0%} of its deputies but only {opposition:.0%} of those of the main opposition,
        the PSDB and the PFL or DEM. The attendance rule and the percentile do not remove people at
        random, so these years mostly show the divisions within the governing coalition.
    """)

# %% [markdown]
# We follow the paper in calling these communities ideological. Votes alone cannot tell a shared
# ideology from a shared place in the government.

# %% tags=["remove-input"]
if is_default():
    say("""
        ## The paper's claims

        Many of the paper's claims are in words, and we hold all of them to one standard. *Roughly*
        means within 0.05. *Some years* means at least two, *most* more than half, and *every year*
        each, with each year tested by itself. A bare comparison, such as *higher*, is tested on the
        mean over the years. Something that *rises with* a setting must rise at every step. A
        statement counts once, however many ways there are to measure it.

        The verdict rests on the analysis above. But the paper can be read in other ways, so we
        measure each claim again under these *readings*, the first two also together:

        - **Attendance of a third.** The paper removes those who "had not attended to more than
          33%" of the sessions. That can mean missing over a third, or attending under a third.
        - **Edges from 0.8.** It describes its threshold both as a percentile and as an agreement
          of roughly 0.8. In its data the two coincide; in our Brazilian data they do not.
        - **Other seeds** of the Louvain method, to see what chance alone does.
        - **Known obstructions only** tests our data: it leaves out the Brazilian roll calls whose
          obstructions we could not restore.

        A claim that differs is put down to the open choices only if a reading reaches the published
        value, and to our data only if leaving out those roll calls does. Otherwise we call it
        unexplained. Different claims need different readings, so these show what cannot be held
        against the paper, and not what its authors did.
    """)


# %% tags=["hide-input"]
def further_measures(communities, pairs):
    """What the claims need beyond the two tables, from one year's communities and agreements."""
    agreements = pair_values(pairs)
    quartiles = np.quantile(agreements, [0.25, 0.75])
    ends = communities.labels.to_numpy()[np.stack(communities.network.edges()[:2])]
    return {
        "never_alike": len(pairs) * (len(pairs) - 1) // 2 - (agreements > 0).sum(),
        "near_a_quartile": (abs(agreements[:, None] - quartiles) < 0.05).any(axis=1).mean(),
        "in_largest_party": communities.make_up.groupby("community")["members"].max().sum(),
        "crossing_edges": (ends[0] != ends[1]).sum(),
        "between_two_largest": (ends.sum(axis=0) == 1).sum(),
    }


def describe(analyses):
    rows = {
        year: each.overview
        | {"threshold": each.threshold}
        | each.ideological.summary()
        | further_measures(each.ideological, each.similarity)
        for year, each in analyses.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index")


if is_default():
    further = tabulate({key: further_measures(found[key], similarity[key]) for key in found})
    ours = results.merge(overviews).merge(further).set_index(["country", "year"])
    BR, US = (
        {"ours": ours.loc[code]}
        | rerun(
            describe,
            of_country(windows, code),
            {"percentile": percentile[code]},
            open_readings(code),
        )
        for code in ("BR", "US")
    )
    br, us = BR["ours"], US["ours"]
    us_quantiles = quantiles[quantiles["country"] == "US"].set_index("year")
    low, high = us_quantiles["Lower quartile"], us_quantiles["Upper quartile"]
    # Table 1 and Fig. 1 come before the threshold and the search for communities.
    before_edges = ["ours", "attendance of a third", "known obstructions only"]
    BR_VOTES, US_VOTES = (
        {name: each[name] for name in before_edges if name in each} for each in (BR, US)
    )

# %% tags=["remove-input"]
if is_default():
    headings = {
        "modularity": "Modularity",
        "communities": "Communities",
        "nodes": "Nodes",
        "dropped": "Dropped",
        "threshold": "Least agreement",
        "party_discipline": "Party discipline",
    }
    means = pd.DataFrame({name: rows[list(headings)].mean() for name, rows in BR.items()}).T
    table(
        means.rename(columns=headings).reset_index(names="Reading"),
        caption="""**Brazil under each reading (our table).** Means over the years. The paper has
        19% dropped, a least agreement of roughly 0.8, and a party discipline of 85% to 92%. All
        rows but the first use scikit-network's faster Louvain.""",
        formats={"Communities": ".1f", "Nodes": ".0f", "Dropped": ".0%", "Party discipline": ".1%"},
    )
    early, late = br.loc[:2007, "parties"].mean(), br.loc[2013:, "parties"].mean()
    third, complete = BR["attendance of a third"], BR["known obstructions only"]
    assert min(rows["party_discipline"].mean() for rows in BR.values()) > 0.92
    assert third["dropped"].mean() < 0.19 < complete["dropped"].mean() < 0.5 < br["dropped"].mean()
    say(f"""
        ### Attendance and parties

        Here we first part from the paper. The attendance rule drops {br["dropped"].mean():.0%} of
        Brazil's deputies in an average year, where the paper reports 19%, so our networks start
        from fewer than half of those who voted. Asking for a third of the votes drops
        {third["dropped"].mean():.0%}. The published share lies between the two readings, and
        neither gives it. Nor do the missing obstructions explain it: on the complete roll calls
        the rule still drops {complete["dropped"].mean():.0%}. In the House the two readings drop
        {us["dropped"].mean():.2%} and {US["attendance of a third"]["dropped"].mean():.2%}, on
        either side of the published 1.98%.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("communities-br-dropped", lambda br: br["dropped"].mean(), BR_VOTES)
    record_readings("communities-us-dropped", lambda us: us["dropped"].mean(), US_VOTES)

# %% tags=["remove-input"]
if is_default():
    say(f"""
        Brazil's party system fragments as the paper says, from {early:.0f} parties a year in
        2003–07 to {late:.0f} in 2013–17, while the House has two from 2011 on. The House holds
        {us["rollcalls"].mean() / br["rollcalls"].mean():.1f} times as many roll calls.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "communities-br-more-parties",
        lambda br: [br.loc[:2007, "parties"].mean(), br.loc[2013:, "parties"].mean()],
        BR_VOTES,
    )
    record_readings("communities-us-two-parties", lambda us: us.loc[2011:, "parties"], US_VOTES)
    record("communities-us-more-roll-calls", us["rollcalls"].mean() / br["rollcalls"].mean())

# %% tags=["remove-input"]
if is_default():
    say(f"""
        Party discipline averages {us["party_discipline"].mean():.0%} in the House. In Brazil it
        runs from {br["party_discipline"].min():.0%} to {br["party_discipline"].max():.0%}, where
        the paper has 85% to 92%, and its mean is above that range under every reading. In 2017 its
        standard deviation over parties is {br.loc[2017, "party_discipline_sd"]:.2f} in Brazil and
        {us.loc[2017, "party_discipline_sd"]:.2f} in the US, against the published 0.08 and 0.00.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("communities-us-discipline", lambda us: us["party_discipline"].mean(), US_VOTES)
    record_readings(
        "communities-br-discipline", lambda br: br["party_discipline"].agg(["min", "max"]), BR_VOTES
    )
    record_readings(
        "communities-party-spread",
        lambda *chambers: [rows.loc[2017, "party_discipline_sd"] for rows in chambers],
        BR_VOTES,
        US_VOTES,
    )

# %% tags=["remove-input"]
if is_default():
    fitting = low.index[((low - 0.3).abs() <= 0.05) & ((high - 0.85).abs() <= 0.05)]
    say(f"""
        ### Agreement

        The American curves have two steps, one for opponents and one for fellow partisans, which
        the paper places at roughly 0.3 and 0.85. We locate them by the quartiles of agreement, and
        find {low.mean():.2f} and {high.mean():.2f} on average. But the lower step lies anywhere
        from {low.min():.2f} to {low.max():.2f}, and the paper draws only some years, without
        naming them in its text. Its two values fit together only in {fitting.item()}.
    """)

# %% tags=["hide-input"]
if is_default():
    record("communities-us-low-mode", low.mean(), readings=low.add_prefix("year ").to_dict())
    record("communities-us-high-mode", high.mean(), readings=high.add_prefix("year ").to_dict())

# %% tags=["remove-input"]
if is_default():
    assert min(rows["threshold"].mean() for rows in BR_VOTES.values()) > 0.9
    assert br["never_alike"].sum() == us["never_alike"].sum() == 0 < third["never_alike"].sum()
    say(f"""
        Brazil's curves climb more gradually: {br["near_a_quartile"].mean():.0%} of its pairs lie
        within 0.05 of a quartile, against {us["near_a_quartile"].mean():.0%} in the US. The paper
        says that both percentiles fall at an agreement of roughly 0.8. In the US we find
        {us["threshold"].mean():.2f} on average, and in Brazil {br["threshold"].mean():.2f}, which
        neither the attendance rule nor the obstructions bring below 0.9. So an edge in our
        Brazilian networks asks for near-perfect agreement, and a few votes can decide it.

        Every pair of members voted alike at least once, as the paper says. That holds only under
        our reading of the attendance rule: under the other, {third["never_alike"].sum():,}
        Brazilian and {US["attendance of a third"]["never_alike"].sum():,} American pairs never did.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "communities-br-spread-out",
        lambda br, us: [br["near_a_quartile"].mean(), us["near_a_quartile"].mean()],
        BR_VOTES,
        US_VOTES,
    )
    record_readings("communities-us-threshold", lambda us: us["threshold"].mean(), US_VOTES)
    record_readings("communities-br-threshold", lambda br: br["threshold"].mean(), BR_VOTES)
    record_readings(
        "communities-complete",
        lambda br, us: br["never_alike"].sum() + us["never_alike"].sum(),
        BR_VOTES,
        US_VOTES,
    )

# %% tags=["remove-input"]
if is_default():
    from_08 = BR["edges from 0.8"]
    say(f"""
        ### Brazil's communities

        Brazil's {br["parties"].min()} to {br["parties"].max()} parties vote as
        {br["communities"].min()} to {br["communities"].max()} communities, whose discipline
        averages {br["discipline"].mean():.0%}, beside the parties'
        {br["party_discipline"].mean():.0%}. That is the paper's main point about Brazil: many of
        its parties are redundant. With edges from 0.8 the communities are fewer still, and their
        discipline averages {from_08["discipline"].mean():.0%}.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("communities-br-few", lambda br: (br["communities"] / br["parties"]).mean(), BR)
    record_readings(
        "communities-br-cohesive", lambda br: (br["discipline"] - br["party_discipline"]).mean(), BR
    )

# %% tags=["remove-input"]
if is_default():
    assert br["discipline_sd"].mean() < br["party_discipline_sd"].mean()
    say(f"""
        The paper also finds that discipline varies more among communities than among parties. We
        find the reverse, with standard deviations of {br["discipline_sd"].mean():.3f} and
        {br["party_discipline_sd"].mean():.3f}; with edges from 0.8 they are
        {from_08["discipline_sd"].mean():.3f} and {from_08["party_discipline_sd"].mean():.3f}. The
        paper's own cells for 2017 are 3.16 and 0.08. If the first is in points and the second a
        share, as we take them to be, they agree with our order and not with its sentence.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "communities-br-more-varied",
        lambda br: br[["party_discipline_sd", "discipline_sd"]].mean(),
        BR,
    )
    record_readings(
        "communities-spread",
        lambda *chambers: [rows.loc[2017, "discipline_sd"] for rows in chambers],
        BR,
        US,
    )

# %% tags=["remove-input"]
if is_default():
    assert from_08["modularity"].mean() < 0.3 < br["modularity"].mean()
    assert br.loc[:2005, "modularity"].max() < 0.3
    say(f"""
        Modularity averages {br.loc[:2011, "modularity"].mean():.2f} up to 2011 and
        {br.loc[2012:, "modularity"].mean():.2f} from 2012, when the paper dates the start of the
        country's political turmoil. The rise is not steady: it peaks at
        {br["modularity"].max():.2f} in {br["modularity"].idxmax()} and is
        {br.loc[2017, "modularity"]:.2f} in 2017. Whether the structure is "very weak", which we
        take as a modularity under 0.3, turns on the threshold. At the 90th percentile it is so in
        {(br["modularity"] < 0.3).sum()} of the {len(br)} years, the first three among them, but the
        mean is {br["modularity"].mean():.2f}. With edges from 0.8 the mean is only
        {from_08["modularity"].mean():.2f}.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "communities-br-modularity-rises",
        lambda br: [br.loc[:2011, "modularity"].mean(), br.loc[2012:, "modularity"].mean()],
        BR,
    )
    record_readings("communities-br-weak", lambda br: br["modularity"].mean(), BR)

# %% tags=["remove-input"]
if is_default():
    third_largest = max((each.labels == 2).sum() for each in of_country(found, "US").values())
    assert us["between_two_largest"].sum() == 0
    say(f"""
        ### The House, and the contrast

        In the House, {us["in_largest_party"].sum() / us["nodes"].sum():.1%} of members belong to
        their community's largest party: the method finds the parties again. In Brazil the share is
        {br["in_largest_party"].sum() / br["nodes"].sum():.0%}. The discipline of the House's
        communities averages {us["discipline"].mean():.0%}, beside the parties'
        {us["party_discipline"].mean():.0%}.

        In {(us["communities"] > 2).sum()} of the {len(us)} years there is a third community, of at
        most {third_largest} members. Edges cross between communities in
        {(us["crossing_edges"] > 0).sum()} years, but only to such small ones: no edge ever joins
        the two large communities.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "communities-us-are-parties",
        lambda us: us["in_largest_party"].sum() / us["nodes"].sum(),
        US,
    )
    record_readings("communities-us-third", lambda us: (us["communities"] > 2).sum(), US)
    record_readings("communities-us-cross-links", lambda us: (us["crossing_edges"] > 0).sum(), US)
    record_readings(
        "communities-us-cohesive", lambda us: (us["discipline"] - us["party_discipline"]).mean(), US
    )

# %% tags=["hide-input"]
if is_default():
    main_parties = [
        len(party_discipline(votes).drop("Independent", errors="ignore"))
        for votes in of_country(regulars, "US").values()
    ]
    US_PARTIES = US | {"independents are no party": us.assign(parties=main_parties)}
    matching = {
        name: (rows["communities"] == rows["parties"]).sum() for name, rows in US_PARTIES.items()
    }

# %% tags=["remove-input"]
if is_default():
    say(f"""
        The House has as many communities as components in
        {(us["communities"] == us["components"]).sum()} years, but as many as parties in only
        {matching["ours"]}. That count takes an independent for a party of one. Without
        independents it is {matching["independents are no party"]}.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "communities-us-components", lambda us: (us["communities"] == us["components"]).sum(), US
    )
    record_readings(
        "communities-us-as-many-as-parties",
        lambda us: (us["communities"] == us["parties"]).sum(),
        US_PARTIES,
    )


# %% tags=["hide-input"]
def steadier_in_the_house(br, us):
    """For each of Table 2's measures of a network, whether it varies less about its mean."""
    columns = [
        "nodes",
        "edges",
        "components",
        "path_length",
        "mean_degree",
        "clustering",
        "density",
    ]
    return us[columns].std() / us[columns].mean() < br[columns].std() / br[columns].mean()


# %% tags=["remove-input"]
if is_default():
    steadier = steadier_in_the_house(br, us)
    say(f"""
        The House is the steadier chamber on {steadier.sum()} of Table 2's {len(steadier)} measures
        of a network. Its modularity stays between {us["modularity"].min():.2f} and
        {us["modularity"].max():.2f}. The mean is {us["modularity"].mean():.2f} and Brazil's
        {br["modularity"].mean():.2f}, although Brazil's is the higher in
        {(br["modularity"] > us["modularity"]).sum()} years. On average the American networks are
        also denser ({us["density"].mean():.2f} against {br["density"].mean():.2f}) and more
        clustered ({us["clustering"].mean():.2f} against {br["clustering"].mean():.2f}), with
        shorter paths ({us["path_length"].mean():.1f} steps against
        {br["path_length"].mean():.1f}). With edges from 0.8 in both, though, Brazil's density is
        {from_08["density"].mean():.2f} and the House's
        {US["edges from 0.8"]["density"].mean():.2f}.
    """)


# %% tags=["hide-input"]
def means_of(column):
    return lambda *chambers: [rows[column].mean() for rows in chambers]


if is_default():
    record_readings("communities-us-modular", lambda us: us["modularity"].mean(), US)
    record_readings("communities-us-more-modular", means_of("modularity"), BR, US)
    record_readings(
        "communities-br-fluctuates", lambda br, us: steadier_in_the_house(br, us).sum(), BR, US
    )
    record_readings("communities-us-denser", means_of("density"), BR, US)
    BR_CLUSTERING, US_CLUSTERING = (
        each | {"transitivity": each["ours"].assign(clustering=each["ours"]["transitivity"])}
        for each in (BR, US)
    )
    record_readings(
        "communities-us-more-clustered", means_of("clustering"), BR_CLUSTERING, US_CLUSTERING
    )
    record_readings("communities-us-shorter-paths", means_of("path_length"), US, BR)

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

# %% tags=["hide-input"]
finish()
