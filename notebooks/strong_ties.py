# ---
# jupyter:
#   polarbook:
#     data: [us-house, brazil]
# ---

# %% [markdown]
# # Strong ties and polarized communities
#
# Two deputies can vote alike and still move in different circles: one close to the government,
# the other drifting towards the opposition. A bloc is something tighter, whose members agree with
# the *same* people. Which of the [ideological communities](communities.ipynb) survive if we keep
# only ties of that kind?
#
# This is the second question of Ferreira, Matos and Almeida (2018), who call the survivors
# *polarized* communities. You will see how a tie's strength is measured, what is lost as the bar
# rises (their Fig. 2), and the networks before and after (their Tables 2 and 3).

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
# The year whose sweep and networks are drawn. If it is not in `years`, the last year is drawn.
drawn: int = 2017
# The seed of the Louvain method.
seed: int = 0
# Download the years that the pinned data lacks, from Voteview and the Câmara dos Deputados.
live: bool = False

# %% tags=["hide-input"]
import pandas as pd

from polarbook.compendium.page import record, save, say, show, table
from polarbook.datasets.legislatures import (
    NAMES,
    OVERLAP_RANGES,
    PERCENTILES,
    chambers,
    of_country,
    tabulate,
)
from polarbook.layout import positions
from polarbook.plots import communities as plots
from polarbook.plots.parties import community_colours
from polarbook.sweeps import sweep
from polarbook.votes.agreement import agreement, agreement_network, percentile_threshold
from polarbook.votes.communities import Communities
from polarbook.votes.discipline import party_discipline
from polarbook.votes.louvain import louvain
from polarbook.votes.ties import choose_overlap, overlap_sweep, strong_ties
from polarbook.votes.windows import attending

countries = list(dict.fromkeys(countries))
percentiles, overlap_ranges = PERCENTILES | percentiles, OVERLAP_RANGES | overlap_ranges

# %% [markdown]
# We start from the networks of the last chapter: members who attend, joined where their agreement
# reaches a percentile.

# %%
regulars, networks = {}, {}
for (country, year), window in chambers(countries, years, live).items():
    regulars[country, year] = attending(window, attendance)
    similarity = agreement(regulars[country, year])
    threshold = percentile_threshold(similarity, percentiles[country])
    networks[country, year] = agreement_network(similarity, threshold)

# %% [markdown]
# ## The strength of a tie
#
# Take two members who are joined, and list everyone else who is joined to either. The
# *neighbourhood overlap* is the share of that list who are joined to both:
#
# $$
# O_{ij} = \frac{|N_i \cap N_j|}{|N_i \cup N_j \setminus \{i, j\}|},
# $$
#
# where $N_i$ is the set of $i$'s neighbours. It is 1 inside a closed clique and 0 on a bridge
# between two groups. A tie is *strong* if its overlap reaches a threshold. Weak ties are removed,
# and so are the members who had no others.
#
# ## Choosing the threshold
#
# A higher threshold can leave cleaner communities, but of fewer people. The authors struck that
# balance by judgement for each network. They report thresholds from 0.40 to 0.55 in Brazil, and
# from 0.1 upwards in the US. Our copy of the paper lacks that upper end, so we use 0.55 again.
#
# A rerun needs a rule, so this one is ours. Within a range, by default the authors', try every
# step of 0.05 and score it by **modularity × share of members kept**. Take the lowest threshold
# that comes within 1% of the best score.

# %%
if overlap is None:
    cases = [(networks[key], overlap_ranges[key[0]], seed) for key in networks]
    choices = map(choose_overlap, sweep(overlap_sweep, cases))
    chosen = dict(zip(networks, choices, strict=True))
else:
    chosen = dict.fromkeys(networks, overlap)
strong = {key: strong_ties(network, chosen[key]) for key, network in networks.items()}

# %% tags=["hide-input"]
year = drawn if drawn in years else max(years)
curves = {code: overlap_sweep(networks[code, year], (0, 0.95), seed) for code in countries}
save(pd.concat(curves, names=["country", None]).reset_index("country"), "strong_ties_sweep")
show(
    plots.overlap_curves(
        {
            f"{NAMES[code]}, {year}": (
                curves[code],
                chosen[code, year],
                overlap_ranges[code] if overlap is None else None,
            )
            for code in countries
        }
    ),
    caption=f"""**Fig. 2 of Ferreira et al., recomputed for {year}.** What each threshold leaves,
    with our score on the right. The green line is the threshold used
    {"and the grey band is the range searched" if overlap is None else "in this run"}. The paper
    shows Brazil in 2017.""",
    alt="Modularity, members and their product against the overlap threshold.",
)

# %% tags=["remove-input", "defaults-only"]
curve = curves["BR"].set_index("overlap")
record("strong-ties-modularity-rises", curve.loc[[0, 0.55, 0.9], "modularity"])
record("strong-ties-members-fall", curve.loc[[0, 0.55, 0.9], "nodes"])
say(f"""
    In Brazil the trade-off is real, but it starts late. Without a threshold, the network of 2017
    has {curve.loc[0, "nodes"]} deputies and a modularity of {curve.loc[0, "modularity"]:.2f}. At
    0.55 it has {curve.loc[0.55, "nodes"]} and {curve.loc[0.55, "modularity"]:.2f}, and at 0.9 only
    {curve.loc[0.9, "nodes"]}, with {curve.loc[0.9, "modularity"]:.2f}. The score has no peak inside
    the authors' range. Left free, our rule would take {choose_overlap(curves["BR"]):.2f} and
    remove nothing; we hold it to their range so as to rerun their analysis. In the House the
    choice hardly matters.
""")

# %% [markdown]
# ## Before and after
#
# We run the Louvain method twice: on all ties for the ideological communities, and on the strong
# ties for the polarized ones.


# %%
def divided(networks):
    labels = sweep(louvain, [(network, seed) for network in networks.values()])
    return {
        key: Communities(regulars[key], networks[key], division)
        for key, division in zip(networks, labels, strict=True)
    }


ideological, polarized = divided(networks), divided(strong)

# %% tags=["hide-input"]
panels = {}
for code in countries:
    for ties, found in ("all ties", ideological), ("strong ties", polarized):
        colours = community_colours(of_country(found, code))[year]
        shown = found[code, year]
        panels[f"{NAMES[code]}, {year}: {ties}"] = shown, positions(shown.network), colours
show(
    plots.community_networks(panels),
    caption="""**Removing the weak ties (our drawing).** Communities are named after their main
    parties, with their sizes in brackets. Each network is laid out afresh.""",
    alt="Networks coloured by community, with all ties on the left and strong ties on the right.",
)

# %% tags=["hide-input"]
before = tabulate({key: found.summary() for key, found in ideological.items()})
after = tabulate({key: {"overlap": chosen[key]} | polarized[key].summary() for key in polarized})
after["lost"] = 1 - after["nodes"] / before["nodes"]
save(after, "strong_ties")


def side_by_side(columns):
    cells = {
        heading: [
            " → ".join("–" if pd.isna(value) else format(value, form) for value in pair)
            for pair in zip(before[column], after[column], strict=True)
        ]
        for column, (heading, form) in columns.items()
    }
    return pd.DataFrame({"Year": after["year"], "Overlap": after["overlap"]} | cells)


main = {
    "nodes": ("Nodes", "d"),
    "edges": ("Edges", ",d"),
    "communities": ("Communities", "d"),
    "modularity": ("Modularity", "z.2f"),
    "discipline": ("Discipline", ".1%"),
}
for code in countries:
    table(
        side_by_side(main)[after["country"] == code],
        caption=f"""**Tables 2 → 3 of Ferreira et al., recomputed: {NAMES[code]}.** Each cell goes
        from all ties to the strong ones. *Overlap* is the threshold used.""",
    )
shape = {
    "components": "Components",
    "path_length": "Mean path",
    "mean_degree": "Mean degree",
    "clustering": "Clustering",
    "transitivity": "Transitivity",
    "density": "Density",
}
stacked = pd.concat([before.assign(ties="all ties"), after.assign(ties="strong ties")])
means = stacked.groupby(["country", "ties"], as_index=False)[list(shape)].mean()
table(
    means.replace({"country": NAMES}).rename(
        columns=shape | {"country": "Country", "ties": "Ties"}
    ),
    caption="""**The other columns of Tables 2 and 3, as means over the years.** The chapter's
    result table has them for each year.""",
    formats={"Components": ".1f", "Mean degree": ".0f"},
)

# %% tags=["hide-input"]
measures = {"nodes": "Members", "modularity": "Modularity", "discipline": "Discipline"}
show(
    plots.trends(stacked, measures, NAMES),
    caption="**All ties (dotted) and strong ties (solid) over time (our figure).**",
    alt="Members, modularity and discipline by year, with all ties and with strong ties only.",
)

# %% tags=["remove-input", "defaults-only"]
old, new = (rows.set_index(["country", "year"]) for rows in (before, after))
change = new[old.columns] - old
br, br_change, us = new.loc["BR"], change.loc["BR"], new.loc["US"]
up, down = (br_change > 0).sum(), (br_change < 0).sum()
parties = [len(party_discipline(votes)) for votes in of_country(regulars, "BR").values()]
record("strong-ties-br-lost", br["lost"].max())
record("strong-ties-br-components", [up["components"], down["components"]])
record("strong-ties-br-density", down["density"])
record("strong-ties-br-paths", down["path_length"])
record("strong-ties-br-clustering", down["clustering"])
record("strong-ties-br-more-communities", up["communities"])
record("strong-ties-br-fewer-than-parties", parties - br["communities"])
record("strong-ties-br-modularity", up["modularity"])
record("strong-ties-br-discipline", up["discipline"])
record("strong-ties-br-counts", br.loc[2015:, "communities"])
record("strong-ties-br-spread", br.loc[2017, "discipline_sd"])
record("strong-ties-us-lost", us["lost"])
record("strong-ties-us-unchanged", change.loc["US", "modularity"].abs())
say(f"""
    The two chambers respond very differently, as the paper says. The House loses at most
    {us["lost"].max():.1%} of its nodes in any year, because nearly every tie within a party is
    strong. Brazil loses
    {br["lost"].min():.0%} to {br["lost"].max():.0%}; the paper reports up to 66%. What remains is
    more disciplined in {up["discipline"]} of the {len(br)} years. The gain in modularity is
    much less sure: it rises in {up["modularity"]} years and falls in {down["modularity"]}.

    Some details differ. The paper finds Brazil's strong-tie networks less dense and less
    clustered than the full ones. Ours are less dense in {down["density"]} years and less clustered
    in {down["clustering"]}: the filter removes the edges that lie in few triangles, and with them
    the members at the fringe.
""")

# %% [markdown]
# ## What "polarized" means here
#
# A polarized community, in this paper's sense, is a tight one. The word says that its members
# stand together, and not how far they stand from anyone else: two tight groups may differ on a
# handful of votes. For the distance between camps, see [the measure δ](definition.ipynb).
#
# The next chapter asks whether these communities [last](temporal.ipynb).
#
# ## Try this
#
# Let the rule choose freely in Brazil:
#
# ```bash
# polarbook run strong_ties -p countries '[BR]' -p overlap_ranges '{BR: [0, 0.95]}'
# ```
#
# Ask for almost identical neighbourhoods. Do factions appear in the House of 2015?
#
# ```bash
# polarbook run strong_ties -p countries '[US]' -p overlap 0.9 -p drawn 2015
# ```
