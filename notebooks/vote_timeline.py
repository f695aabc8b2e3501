# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
#     - brazil
# ---

# %% [markdown]
# # δ from votes alone
#
# How sure can we be of a legislature's δ, when it might have voted on other things? And can δ speak
# of a legislature that has twenty parties and no ideological scores?
#
# **This chapter is our own extension.** Neither Hohmann, Devriendt and Coscia (2023) nor Ferreira,
# Matos and Almeida (2018) answer for its results, and it has not been peer reviewed. So we test
# each interval, and say where a method fails.

# %% tags=["hide-input"]
from itertools import cycle, islice

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from polarbook import InputError, voting_communities
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets.legislatures import NAMES, OVERLAP_RANGES, PERCENTILES, yearly
from polarbook.datasets.us_house import first_year, house, ordinal
from polarbook.plots import house as plots
from polarbook.plots.legislature import timelines
from polarbook.plots.style import COUNTRIES
from polarbook.sweeps import generator, sweep
from polarbook.votes import (
    attending,
    bootstrap_interval,
    contested,
    delta_timeline,
    resample,
    shuffle_votes,
    vote_delta,
    vote_positions,
)
from polarbook.votes.bootstrap import redraw
from polarbook.votes.covoting_bootstrap import DailyCovotes
from polarbook.wording.legislature import headed
from polarbook.wording.legislature_columns import COLUMNS

# %% tags=["parameters"]
rivals: list[int] = [113, 114]  # Two Houses to tell apart. The first also tests the interval.
congresses: list[int] = list(range(81, 118))  # The Houses in which positions are checked.
years: list[int] = list(range(2003, 2018))  # The years in which Brazil and the US are compared.
draws: int = 100  # The resamples behind each interval. The two rivals get five times as many.
trials: int = 200  # The simulated records that test each kind of interval.
seed: int = 0  # The root of all random numbers.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("vote_timeline")
if not (congresses and years):
    raise InputError("`congresses` and `years` each need at least one entry.")
if len(rivals) != 2 or rivals[0] == rivals[1]:
    raise InputError("`rivals` must name two different congresses, as in [113, 114].")
if not (2 <= draws <= 10_000 and 1 <= trials <= 10_000):
    raise InputError("`draws` must lie from 2 to 10,000, and `trials` from 1 to 10,000.")

# %% [markdown]
# ## When the agenda could have been different
#
# A House votes on only some of what it might have. To see how much that matters, we redraw its
# sitting days with replacement, and run [the paper's whole method](house.ipynb) again, threshold
# included. Days are kept whole because their votes share a subject and absentees. Before the 106th
# House the data has no dates, and single roll calls are drawn. The members and their scores stay
# fixed.
#
# The votes that two members cast alike are a sum over days. So we count them once for each day, and
# a resample only weights each day by how often it was drawn.

# %%
daily, real, redrawn = {}, {}, {}
for congress in rivals:
    votes, name = house(congress), ordinal(congress)
    daily[name] = DailyCovotes(votes, votes.members["nominate_dim1"])
    each_day_once = np.ones(daily[name].days, int)
    real[name] = daily[name].measure(each_day_once[None])
    redrawn[name] = daily[name].measure(redraw(each_day_once, 5 * draws, generator(seed, congress)))

# %% tags=["hide-input"]
first, second = daily
observed, resampled = (
    pd.concat(tables, names=["house", None]).reset_index("house").reset_index(drop=True)
    for tables in (real, redrawn)
)
save(
    resampled,
    "vote_timeline_resamples",
    {
        "house": "The House whose days were redrawn.",
        "threshold": "The threshold that the paper's rule gives on this resample.",
        "delta": "The paper's delta on it; empty where it is not defined.",
    },
)
spread = resampled.groupby("house", sort=False).agg(["min", "median", "max"])
show(
    plots.resamples(resampled, observed),
    caption=f"""**Two Houses, each redrawn {5 * draws:,} times** (our figure). The stars are the
    real records.""",
    alt="A scatter plot of polarization against the threshold, for resamples of two Houses.",
    numbers=headed(spread.set_axis(map(", ".join, spread), axis=1).reset_index()),
)
gaps = np.subtract.outer(*(rows["delta"].to_numpy() for rows in redrawn.values()))
say(f"""
    On the real records, the {first} scores {observed["delta"][0]:.2f} and the {second}
    {observed["delta"][1]:.2f}. Among all pairs of redrawn records, the {first} is ahead in
    **{np.mean(gaps > 0):.0%}** and behind in {np.mean(gaps < 0):.0%}.
""")
if lost := resampled["delta"].isna().sum():
    say(f"δ is not defined on {lost} of the redrawn records, as when the network falls apart.")

# %% [markdown]
# Can such draws give a confidence interval? We take the standard deviation of log δ over the draws
# as its standard error, and form Student's $t$ interval. To test it, we treat a real record as the
# truth, draw a new record from it, and bootstrap *that*. Nineteen in twenty such intervals should
# cover the real record's δ.
#
# We test the paper's δ, and also the δ with no threshold that the next section builds. For that we
# take Brazil's years in turn, since they have the fewest sitting days. The test is a lenient one:
# its days really are independent, while a real debate can run for a week.

# %%
windows = {country: yearly(country, years) for country in NAMES}


def covers(record, rng):
    """Whether the interval of a record drawn from this one holds this one's delta."""
    drawn = delta_timeline({"drawn": resample(record, rng)}, attendance=0, draws=draws, seed=rng)
    return drawn["delta_low"][0] <= vote_delta(record) <= drawn["delta_high"][0]


brazilian = islice(cycle(map(attending, windows["BR"].values())), trials)
hits = {
    f"{first} House, the paper's δ": [
        daily[first].covers(observed["delta"][0], draws, generator(seed, first, trial))
        for trial in range(trials)
    ],
    "Brazil, δ with no threshold": sweep(
        covers, [(record, generator(seed, "BR", trial)) for trial, record in enumerate(brazilian)]
    ),
}

# %% tags=["hide-input"]
tested = pd.DataFrame(
    {"record": name, "trials": trials, "covered": np.mean(hit)}
    | binomtest(int(sum(hit)), trials).proportion_ci()._asdict()
    for name, hit in hits.items()
)
save(
    tested,
    "vote_timeline_coverage",
    {
        "record": "The record taken as the truth, and the kind of delta.",
        "trials": "The records drawn from it.",
        "covered": "The share of their 95% intervals that hold the truth.",
        "low": "The low end of a 95% interval for that share.",
        "high": "Its high end.",
    },
)
if draws >= 100 and trials >= 200:
    table(
        tested.set_axis(["Record", "Trials", "Covered", "From", "To"], axis=1),
        caption=f"""**How often a nominal 95% interval from {draws:,} resamples covers the truth.**
        The last two columns bound that share with 95% confidence, given the number of trials.""",
        formats=dict.fromkeys(["Covered", "From", "To"], ".0%"),
    )
else:
    say("We state a coverage only from 100 `draws` and 200 `trials` up, and this run has fewer.")

# %% tags=["remove-input"]
if is_default():
    own = spread.loc[first]
    assert tested["high"][0] < 0.95 and tested["covered"][1] > 0.9
    assert 0.2 < np.mean(gaps > 0) < 0.8
    say(f"""
        **For the 113th, the bootstrap interval fails its test**, and so we print none. The rule's
        threshold jumps about, from {own["threshold", "min"]:.2f} to {own["threshold", "max"]:.2f},
        and δ with it, from {own["delta", "min"]:.1f} to {own["delta", "max"]:.1f}. So the
        {np.mean(gaps > 0):.0%} above is no exact probability. But the two Houses' values overlap so
        far that **these votes give no ground for ranking the 113th above the 114th**. The long rise
        is another matter: compare the lowest redrawn δ of either, {resampled["delta"].min():.1f},
        with the early years of [the House timeline](house.ipynb).

        Without a threshold the interval covers {tested["covered"][1]:.0%} of the time. We use it
        below, but as a guide: that is a mean over years, and a single year can do worse.
    """)

# %% [markdown]
# ## One method for both countries
#
# Hohmann et al. need ideological scores, which the Brazilian data lacks. Ferreira et al. need only
# votes, but their networks often fall into pieces, between which δ is infinite. Two changes join
# the papers.
#
# **Positions come from the votes**, as their first principal component. Each member is fitted to
# the roll calls they attended. The scale is fixed so that two members who differ on every roll
# call, along this one line, stand at −1 and +1. In the House we can check the result.


# %%
def correlations(congress):
    regulars = attending(house(congress))
    positions, _ = vote_positions(regulars)
    scores, party = regulars.members["nominate_dim1"], regulars.members["party"]
    positions *= np.sign(positions.corr(scores))
    return {
        "congress": congress,
        "year": first_year(congress),
        "correlation": positions.corr(scores),
        "democrat": positions.corr(scores[party == "Democrat"]),
        "republican": positions.corr(scores[party == "Republican"]),
    }


checks = pd.DataFrame(map(correlations, sorted(set(congresses))))

# %% tags=["hide-input"]
save(
    checks,
    "vote_timeline_positions",
    {
        "congress": "The number of the congress.",
        "year": "Its first year.",
        "correlation": "The correlation of our positions with DW-NOMINATE, among all members.",
        "democrat": "The same, among Democrats.",
        "republican": "The same, among Republicans.",
    },
)
show(
    plots.validity(checks),
    caption="""**Positions from one House's votes, against DW-NOMINATE** (our figure). Both come
    from roll calls, so this compares two methods, not two sources of evidence.""",
    alt="A line chart over time of the correlation between our positions and DW-NOMINATE, "
    "among all members and within each party.",
    numbers=headed(checks),
)

# %% tags=["remove-input"]
if is_default():
    recent, worst = checks.query("2003 <= year <= 2017"), checks.loc[checks["correlation"].idxmin()]
    assert worst["year"] < 2003
    say(f"""
        This chapter uses the positions for 2003 to 2017, when the lowest correlation in any
        House is {recent["correlation"].min():.2f}. Earlier it dips to {worst["correlation"]:.2f},
        in the {ordinal(int(worst["congress"]))}. Within a party it falls as low as
        {checks[["democrat", "republican"]].min(axis=None):.2f}: the positions place the camps well,
        and single members less well.
    """)

# %% [markdown]
# **The network has no threshold.** Every pair of members is joined, with Ferreira et al.'s
# agreement as the weight, after their attendance rule. Take $n$ members in two equal camps at
# $\pm p$, in which opponents agree on a share $c$ of the votes. With $b$ the positions and $L$ the
# Laplacian, $L b = n c \, b$ and $|b|^2 = n p^2$, so
#
# $$
# \delta = \sqrt{b^\top L^+ b} = p / \sqrt{c}.
# $$
#
# The size of the chamber has dropped out, and so two legislatures can share a scale. It is not the
# scale of the paper's δ for the House. And since positions and ties now come from the same votes,
# this δ describes the voting and tests nothing.
#
# We call the function that serves any legislature, with the settings that reproduce Ferreira et
# al. Two controls go with it: δ when each roll call's votes are dealt out at random, and δ on the
# contested roll calls alone, on which fewer than nine in ten voted alike.

# %%
found = {
    country: voting_communities(
        windows[country],
        percentile=PERCENTILES[country],
        overlap_range=OVERLAP_RANGES[country],
        engine="python-louvain",
        draws=draws,
        seed=seed,
    )
    for country in NAMES
}


def controls(regulars):
    divisive = contested(regulars)
    return {
        "delta_dealt": vote_delta(shuffle_votes(regulars, seed)),
        "contested": len(divisive.motions) / len(regulars.motions),
        "delta_contested": vote_delta(divisive),
    }


def by_year(result):
    pairs = result.transitions.set_index("to", drop=False)
    consecutive = pairs[pairs["to"] - pairs["from"] == 1]
    checked = pd.DataFrame(controls(each.regulars) for each in result.analyses.values())
    return result.delta.join(checked).assign(
        modularity=[communities.modularity for communities in result.ideological.values()],
        nmi=result.delta["window"].map(consecutive["nmi"]).astype(float),
    )


tables = {country: by_year(result) for country, result in found.items()}

# %% tags=["hide-input"]
both = pd.concat(tables, names=["country", None]).reset_index("country")
both = both.rename(columns={"window": "year"}).drop(columns=["obstacle", "no_interval"])
meanings = {"country": "BR or US.", "year": "The calendar year."}
save(both, "vote_timeline", COLUMNS | meanings | {"delta_dealt": "Delta for shuffled votes."})
drawn = ["delta", "delta_low", "delta_high", "null_ratio", "modularity", "nmi"]
show(
    timelines(
        {NAMES[country]: rows[["window", *drawn]] for country, rows in tables.items()},
        "Year",
        [COUNTRIES[country] for country in tables],
    ),
    caption=f"""**Brazil and the United States on one method** (our figure). First δ from the votes
    alone, with nominal 95% intervals from {found["BR"].draws:,} resamples, and its null ratio: δ
    over its value for shuffled positions. Then Ferreira et al.'s [modularity](communities.ipynb)
    and [NMI](temporal.ipynb), computed as in those chapters.""",
    alt="Four line charts by year for Brazil and the United States: polarization, the null ratio, "
    "modularity and normalised mutual information.",
    numbers=headed(both[["country", "year", *drawn]]),
)

# %% tags=["remove-input"]
if is_default():
    br, us = (tables[country].set_index("window") for country in ("BR", "US"))
    assert (us.delta > br.delta).mean() > 0.5 and (br.null_ratio > us.null_ratio).mean() > 0.3
    assert abs(br.delta.corr(br.modularity)) < 0.4 and us.modularity.max() < 0.5
    assert (us.delta_contested > br.delta_contested).all()
    assert us.delta[2011] > 1.2 * us.delta[2010] and us.contested[2011] > us.contested[2010]
    assert us.delta_contested[2011] < 1.05 * us.delta_contested[2010]
    say(f"""
        The US House has the higher δ in {(us.delta > br.delta).sum()} of {len(us)} years, and its
        interval lies wholly above Brazil's in {(us.delta_low > br.delta_high).sum()}. Yet Brazil
        has the higher null ratio in {(br.null_ratio > us.null_ratio).sum()} years. So which country
        is "more polarized" depends on whether one means distance or sorting.

        Modularity tells another story. In the US it stays between {us.modularity.min():.2f} and
        {us.modularity.max():.2f}, since two camps cannot take it past 0.5 however far apart they
        move. In Brazil it does not follow δ (a correlation of {br.delta.corr(br.modularity):.2f}).
        The two need not agree: modularity is highest for many tight groups, and δ for one deep
        divide.

        Three cautions apply.

        - **Positions are fitted to the votes that make the ties.** So a shuffle's p-value would
          mean nothing. Even with each roll call's votes dealt to members at random, δ is
          up to {br.delta_dealt.max():.2f} in Brazil and {us.delta_dealt.max():.2f} in the US.
        - **The agenda counts.** Near-unanimous votes add to every pair's agreement. On the
          contested roll calls alone, the US is the higher in every year, so the comparison stands.
          But its leap from {us.delta[2010]:.2f} in 2010 to {us.delta[2011]:.2f} in 2011
          **disappears**: δ then goes from {us.delta_contested[2010]:.2f} to
          {us.delta_contested[2011]:.2f}. What grew was the share of contested votes, from
          {us.contested[2010]:.0%} to {us.contested[2011]:.0%}. The intervals do not cover a choice
          of this kind.
        - **Brazil's line need not run from left to right**, and we have no scores to check it
          against. Positions from alternate halves of the votes correlate at
          {br.reliability.min():.2f} or more. But the line holds only {br.explained.min():.0%} to
          {br.explained.max():.0%} of the variance in the votes, against {us.explained.min():.0%} to
          {us.explained.max():.0%} in the US. And the attendance rule leaves as few as
          {br.members.min()} deputies.
    """)

# %% [markdown]
# ### A cheap resample
#
# Those intervals take two short cuts, so that a reader's largest chamber can afford them. In each
# resample, the line of positions may turn only within the six leading directions of the real votes.
# And the network is not built again: by the formula above, δ varies as one over the root of the
# agreement across the divide, and that agreement is a ratio of two sums over roll calls. The test
# of coverage above included both short cuts. Here we also rebuild everything for each resample, in
# each country's last year.

# %%
rebuilt = {}
for country in NAMES if draws >= 100 else []:
    year, last = list(found[country].analyses.items())[-1]
    quick = delta_timeline({year: last.regulars}, 0, draws, seed, resample="day").iloc[0]
    full = bootstrap_interval(last.regulars, vote_delta, draws, generator(seed, country))
    rebuilt[f"{NAMES[country]}, {year}"] = (*quick[["delta", "delta_low", "delta_high"]], *full)

# %% tags=["hide-input"]
if rebuilt:
    ends = ["δ", "Low, quick", "High, quick", "Low, rebuilt", "High, rebuilt"]
    table(
        pd.DataFrame.from_dict(rebuilt, "index", columns=ends).reset_index(names="Record"),
        caption=f"""**95% intervals with and without the short cuts.** Each rests on its own
        {draws:,} resamples, so its width varies by about {(2 * draws) ** -0.5:.0%} by chance.""",
    )
else:
    say("That comparison takes at least 100 `draws`.")

# %% [markdown]
# ## Try this
#
# Can the votes tell the 112th House from the 114th?
#
# ```bash
# polarbook run vote_timeline -p rivals '[112, 114]'
# ```
#
# Test the interval on one of Brazil's years alone:
#
# ```bash
# polarbook run vote_timeline -p years '[2004]'
# ```

# %% tags=["hide-input"]
finish()
