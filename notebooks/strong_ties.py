# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
#     - brazil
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
# rises, and the networks before and after.

# %% tags=["hide-input"]
from typing import Literal, Optional

import numpy as np
import pandas as pd

from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.compendium.published import recomputed, record_readings, with_published
from polarbook.datasets.ferreira import COLUMNS, NETWORK_FORMATS, NETWORK_HEADINGS, open_readings
from polarbook.datasets.legislatures import (
    NAMES,
    OVERLAP_RANGES,
    PERCENTILES,
    chambers,
    of_country,
    tabulate,
)
from polarbook.layout import positions
from polarbook.measures.structure import mean_path_length
from polarbook.plots import communities as plots
from polarbook.plots.parties import community_colours
from polarbook.sweeps import sweep
from polarbook.votes.communities import Communities
from polarbook.votes.louvain import louvain
from polarbook.votes.pipeline import analyse
from polarbook.votes.specifications import rerun
from polarbook.votes.ties import choose_overlap, overlap_sweep, strong_ties

Country = Literal["BR", "US"]

# %% tags=["parameters"]
countries: list[Country] = ["BR", "US"]  # Brazil's Chamber of Deputies, the US House, or both.
years: list[int] = list(range(2003, 2018))  # Pinned: 2003-2017 for Brazil, 1999-2022 for the US.
attendance: float = 2 / 3  # The share of a year's roll calls on which a member must have voted.
percentiles: dict[Country, float] = {"BR": 90, "US": 55}  # The percentile at which edges start.
overlap_ranges: dict[Country, list[float]] = {"BR": [0.4, 0.55], "US": [0.1, 0.55]}  # Low, high.
overlap: Optional[float] = None  # One overlap threshold for all, in place of `overlap_ranges`.
drawn: int = 2017  # The year to draw; the last one if this is not in `years`.
seed: int = 0  # The seed of the Louvain method.
live: bool = False  # Download the years that the pinned data lacks.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("strong_ties")
codes = list(dict.fromkeys(countries))
# A country left out keeps its defaults.
percentile, overlap_range = PERCENTILES | percentiles, OVERLAP_RANGES | overlap_ranges

# %% [markdown]
# We start where the last chapter ended. `analyse` takes its four steps in one call, and gives each
# year's network and its ideological communities.

# %%
windows = chambers(codes, years, live)
options = {"attendance": attendance, "seed": seed, "engine": "python-louvain"}
analyses = {
    (code, year): analyse(window, percentile=percentile[code], **options)
    for (code, year), window in windows.items()
}
networks = {key: analysis.network for key, analysis in analyses.items()}
ideological = {key: analysis.ideological for key, analysis in analyses.items()}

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
# that comes within 1% of the best score. The parameter `overlap` sets the rule aside.

# %%
if overlap is None:
    cases = [(networks[code, year], overlap_range[code], seed) for code, year in networks]
    choices = map(choose_overlap, sweep(overlap_sweep, cases))
    chosen = dict(zip(networks, choices, strict=True))
else:
    chosen = dict.fromkeys(networks, overlap)
strong = {key: strong_ties(network, chosen[key]) for key, network in networks.items()}

# %% tags=["hide-input"]
drawn_year = drawn if drawn in years else max(years)
curves = {code: overlap_sweep(networks[code, drawn_year], (0, 0.95), seed) for code in codes}
steps = pd.concat(curves, names=["country", None]).reset_index("country")
meanings = {
    "kept": "The share of the network's members who have a strong tie.",
    "modularity": "The modularity that scikit-network's Louvain finds among the strong ties.",
    "score": "The modularity times the share kept.",
}
save(steps, "strong_ties_sweep", columns=COLUMNS | meanings)

# %% tags=["remove-input"]
searched = overlap_range if overlap is None else dict.fromkeys(codes)
show(
    plots.overlap_curves(
        {
            f"{NAMES[code]}, {drawn_year}": (curves[code], chosen[code, drawn_year], searched[code])
            for code in codes
        }
    ),
    caption=f"""**{recomputed("Fig. 2 of Ferreira et al.", "The choice of a threshold")}:
    {drawn_year}.** What each threshold leaves, with our score on the right. The green line is the
    threshold used{", and the grey band the range searched" if overlap is None else ""}. These
    curves come from scikit-network's faster Louvain, whose modularity can differ slightly from
    that of python-louvain in the tables.""",
    alt="Modularity, members and their product against the overlap threshold.",
    numbers=steps.rename(columns={"nodes": "members"}).rename(columns=str.capitalize),
)

# %% [markdown]
# ## Before and after
#
# The communities among the strong ties are the polarized ones.

# %%
labels = sweep(louvain, [(network, seed, "python-louvain") for network in strong.values()])
polarized = {
    key: Communities(analyses[key].regulars, strong[key], division)
    for key, division in zip(strong, labels, strict=True)
}
before = tabulate({key: found.summary() for key, found in ideological.items()})
after = tabulate({key: {"overlap": chosen[key]} | polarized[key].summary() for key in polarized})
after["lost"] = 1 - after["nodes"] / before["nodes"]

# %% tags=["hide-input"]
lost = {"lost": "The share of the network's members who have no strong tie."}
save(after, "strong_ties", columns=COLUMNS | lost)
change = (after[list(NETWORK_HEADINGS)] - before[list(NETWORK_HEADINGS)]).round(9)
effects = {
    code: pd.DataFrame(
        {
            "All ties": before.loc[rows.index, change.columns].mean(),
            "Strong ties": after.loc[rows.index, change.columns].mean(),
            "Years up": (rows > 0).sum(),
            "Years down": (rows < 0).sum(),
        }
    )
    for code, rows in change.groupby(after["country"], sort=False)
}

# %% tags=["remove-input"]
panels = {}
for code in codes:
    for ties, found in ("all ties", ideological), ("strong ties", polarized):
        colours = community_colours(of_country(found, code))[drawn_year]
        shown = found[code, drawn_year]
        panels[f"{NAMES[code]}, {drawn_year}: {ties}"] = shown, positions(shown.network), colours
show(
    plots.community_networks(panels),
    caption="""**Removing the weak ties (our drawing).** Communities are named after their main
    parties, with their sizes in brackets. Each network is laid out afresh.""",
    alt="Networks coloured by community, with all ties on the left and strong ties on the right.",
    numbers=plots.community_list({name: panel[0] for name, panel in panels.items()}),
)
headings = {"year": "Year", "modularity": "", "communities": "", "lost": "Lost"}
headings |= {"overlap": "Overlap"} | NETWORK_HEADINGS
table_3 = {
    "BR": {
        2015: {"Communities": 9},
        2016: {"Communities": 8},
        2017: {"Communities": 6, "SD": 0.0201},
        "Lowest": {"Overlap": 0.4},
        "Highest": {"Lost": 0.66, "Overlap": 0.55},
    },
    "US": {"Lowest": {"Overlap": 0.1}, "Highest": {"Lost": 0.02}},
}
for code, rows in after.groupby("country", sort=False):
    bound = "The published loss is an upper bound." if code == "US" else ""
    note = f"Our thresholds are held to the published range. {bound}" if is_default() else ""
    table(
        with_published(rows[list(headings)].rename(columns=headings), table_3[code]),
        caption=f"""**{recomputed("Table 3 of Ferreira et al.", "Polarized communities")}:
        {NAMES[code]}.** *Lost* is the share of nodes without a strong tie, and *Overlap* the
        threshold used. The other columns are as in [the last chapter](communities.ipynb).
        {note}""",
        formats=NETWORK_FORMATS | {"Lost": ".1%"},
    )
stacked = pd.concat([before.assign(ties="all ties"), after.assign(ties="strong ties")])
measures = {"nodes": "Members", "modularity": "Modularity", "discipline": "Discipline"}
show(
    plots.trends(stacked, measures, NAMES),
    caption="**All ties (crosses) and strong ties (dots), by year (our figure).**",
    alt="Members, modularity and discipline by year, with all ties and with strong ties only.",
    numbers=stacked[["country", "year", "ties", *measures]]
    .sort_values(["country", "year"], kind="stable")
    .rename(columns=measures)
    .rename(columns=str.capitalize),
)
for code, effect in effects.items():
    table(
        effect.drop(["edges", "discipline_sd"]).rename(NETWORK_HEADINGS).reset_index(names="Mean"),
        caption=f"""**What removing the weak ties changes: {NAMES[code]} (our table).** Means over
        the years, and the number of years in which each value rises or falls.""",
        formats={"All ties": ".3g", "Strong ties": ".3g"},
    )

# %% [markdown]
# ## What "polarized" means here
#
# A polarized community, as this method finds it, is a tight one. Overlap shows that its members
# stand together, and not how far they stand from anyone else: two tight groups may differ on a
# handful of votes. For the distance between camps, see [the measure δ](definition.ipynb).

# %% tags=["remove-input"]
if is_default():
    say("""
        ## The paper's claims

        We test them by the standard of [the last chapter](communities.ipynb), and under its
        readings. One more choice is open here: the paper does not give each year's overlap
        threshold. So we also fix it at either end of the authors' range. The other readings keep
        the thresholds that our rule chose above.
    """)


# %% tags=["hide-input"]
def compare(analysis, tight):
    """One year's polarized communities, with the change from its ideological ones."""
    old, new = analysis.ideological.summary(), tight.summary()
    changes = {f"{name}_change": round(new[name] - old[name], 9) for name in new}
    lost = 1 - new["nodes"] / old["nodes"]
    return new | changes | {"lost": lost, "parties": analysis.overview["parties"]}


def describe(analyses):
    rows = {year: compare(each, each.polarized) for year, each in analyses.items()}
    return pd.DataFrame.from_dict(rows, orient="index")


if is_default():
    ours = tabulate({key: compare(analyses[key], polarized[key]) for key in analyses})
    BR, US = (
        {"ours": ours[ours["country"] == code].set_index("year")}
        | rerun(
            describe,
            of_country(windows, code),
            {"percentile": percentile[code], "overlap": of_country(chosen, code)},
            open_readings(code, strong_ties=True),
        )
        for code in ("BR", "US")
    )
    br, us, effect = BR["ours"], US["ours"], effects["BR"]
    CURVES = {"ours": curves["BR"]} | rerun(
        lambda analyses: analyses[2017].sweep,
        {2017: windows["BR", 2017]},
        {"percentile": percentile["BR"], "overlap_range": (0, 0.95)},
        open_readings("BR"),
    )
    CURVES["within the authors' range"] = curves["BR"].query("0.4 <= overlap <= 0.55")

# %% tags=["remove-input"]
if is_default():
    summaries = {
        name: {
            "Most lost": rows["lost"].max(),
            "Modularity": rows["modularity_change"].mean(),
            "Discipline": rows["discipline_change"].mean(),
            "Density": rows["density_change"].mean(),
            "Clustering": rows["clustering_change"].mean(),
            "Path": rows["path_length_change"].mean(),
            "2015–17": ", ".join(map(str, rows.loc[2015:, "communities"])),
        }
        for name, rows in BR.items()
    }
    table(
        pd.DataFrame.from_dict(summaries, orient="index").reset_index(names="Reading"),
        caption="""**Brazil under each reading (our table).** The largest yearly share of nodes
        lost, the mean change in five columns when weak ties go, and the number of polarized
        communities in the last three years. In the paper 66% are lost, modularity and discipline
        rise, the other three fall, and the counts are 9, 8 and 6. All rows but the first use
        scikit-network's Louvain.""",
        formats={"Most lost": ".0%"}
        | dict.fromkeys(["Modularity", "Discipline", "Density", "Clustering", "Path"], "+z.3f"),
    )
    curve = curves["BR"].set_index("overlap")
    quality = curve["modularity"]
    assert curve["nodes"].diff().max() < 0
    assert choose_overlap(curves["BR"]) == 0
    say(f"""
        ### The trade-off

        The paper draws Brazil in 2017, and says that a higher threshold leaves fewer members and a
        higher modularity. Members do fall at every step, from {curve.loc[0, "nodes"]} to
        {curve["nodes"].iloc[-1]}. Modularity climbs only later. It starts at {quality[0]:.2f},
        sinks to {quality.min():.2f} at a threshold of {quality.idxmin():.2f}, and reaches
        {quality.max():.2f} at {quality.idxmax():.2f}; in all it falls at
        {(quality.diff() < 0).sum()} of the {len(curve) - 1} steps, and at
        {(quality[0.4:0.55].diff() < 0).sum() or "none"} of those within the authors' range. Left
        free, our rule would take a threshold of 0 and remove nothing. We hold it to their range so
        as to rerun their analysis.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("strong-ties-members-fall", lambda c: (c["nodes"].diff() >= 0).sum(), CURVES)
    record_readings(
        "strong-ties-modularity-rises", lambda c: (c["modularity"].diff() <= 0).sum(), CURVES
    )

# %% tags=["remove-input"]
if is_default():
    at_low, at_high = (BR[f"overlap {end:.2f}"]["lost"].max() for end in OVERLAP_RANGES["BR"])
    assert at_low < 0.66 < at_high and us["lost"].max() < 0.02 < US["overlap 0.55"]["lost"].max()
    say(f"""
        ### Who is lost

        The two chambers respond very differently, as the paper says. The House loses at most
        {us["lost"].max():.1%} of its nodes in any year. That is just within the paper's 2%, and
        at a threshold of 0.55 the loss reaches {US["overlap 0.55"]["lost"].max():.1%}. Its
        modularity changes by {us["modularity_change"].abs().mean():.4f} on average.

        Brazil loses {br["lost"].min():.0%} to {br["lost"].max():.0%}, where the paper reports up to
        66%. That gap is within the choice of a threshold: the largest loss is {at_low:.0%} at 0.40
        and {at_high:.0%} at 0.55.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("strong-ties-us-lost", lambda us: us["lost"].max(), US)
    record_readings("strong-ties-us-unchanged", lambda us: us["modularity_change"].abs().mean(), US)
    record_readings("strong-ties-br-lost", lambda br: br["lost"].max(), BR)

# %% tags=["remove-input"]
if is_default():
    gains = pd.Series({name: rows["modularity_change"].mean() for name, rows in BR.items()})
    assert min(rows["discipline_change"].mean() for rows in BR.values()) > 0
    assert br["modularity"].mean() > 0.3 > BR["edges from 0.8"]["modularity"].mean()
    assert gains["ours"] < 0 < gains["attendance of a third"]
    say(f"""
        ### Are Brazil's polarized communities stronger?

        Their modularity runs from {br["modularity"].min():.2f} to {br["modularity"].max():.2f},
        with a mean above the 0.3 that is taken to mark a clear structure. That rests on the 90th
        percentile: with edges from 0.8 the mean is {BR["edges from 0.8"]["modularity"].mean():.2f}.

        They are more disciplined than the ideological communities on average under every reading,
        and by our analysis in
        {effect.loc["discipline", "Years up"]} of the {len(br)} years. The paper also finds them
        more modular. Here modularity rises in {effect.loc["modularity", "Years up"]} years and
        falls in {effect.loc["modularity", "Years down"]}, and its mean goes from
        {effect.loc["modularity", "All ties"]:.3f} to {effect.loc["modularity", "Strong ties"]:.3f}:
        no gain. Asking for only a third of the votes does give one, of
        {gains["attendance of a third"]:.3f}.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings("strong-ties-br-polarized", lambda br: br["modularity"].mean(), BR)
    record_readings("strong-ties-br-discipline", lambda br: br["discipline_change"].mean(), BR)
    record_readings("strong-ties-br-modularity", lambda br: br["modularity_change"].mean(), BR)

# %% tags=["remove-input"]
if is_default():
    counts = br.loc[2015:, "communities"]
    small = sum((polarized["BR", year].labels.value_counts() <= 5).sum() for year in counts.index)
    fewest = min(rows.loc[2015, "communities"] for rows in BR.values())
    assert (br["communities"] < br["parties"]).all()
    say(f"""
        There are more polarized than ideological communities in
        {effect.loc["communities", "Years up"]} years, and always fewer than parties. For 2015 to
        2017 we count {counts[2015]}, {counts[2016]} and {counts[2017]}, where the paper has 9, 8
        and 6. Of our {counts.sum()}, {small} have five deputies or fewer. No reading brings 2015
        below {fewest}. In 2017 their discipline has a standard deviation of
        {100 * br.loc[2017, "discipline_sd"]:.2f} points, beside the published 2.01.
    """)

# %% tags=["hide-input"]
if is_default():
    record_readings(
        "strong-ties-br-more-communities", lambda br: (br["communities_change"] > 0).sum(), BR
    )
    record_readings(
        "strong-ties-br-fewer-than-parties",
        lambda br: (br["parties"] - br["communities"]).min(),
        BR,
    )
    record_readings("strong-ties-br-counts", lambda br: br.loc[2015:, "communities"], BR)
    record_readings("strong-ties-br-spread", lambda br: br.loc[2017, "discipline_sd"], BR)

# %% tags=["remove-input"]
if is_default():
    for column in "density_change", "clustering_change", "transitivity_change":
        assert min(rows[column].mean() for rows in BR.values()) > 0
    assert br["path_length_change"].mean() < 0
    say(f"""
        ### The shape of Brazil's networks

        The paper says that the number of components rises in some years and falls in others. Here
        it rises in {effect.loc["components", "Years up"]} and falls in only
        {effect.loc["components", "Years down"]}, or in
        {(BR["known obstructions only"]["components_change"] < 0).sum()} on the roll calls whose
        obstructions are known. Paths shorten on
        average, from {effect.loc["path_length", "All ties"]:.2f} steps to
        {effect.loc["path_length", "Strong ties"]:.2f}, though only in
        {effect.loc["path_length", "Years down"]} of the years.

        The paper finds the strong-tie networks less dense and less clustered than the full ones.
        We find the opposite under every reading, and by either measure of clustering. That is the
        direction one would expect of a filter that removes the edges in few triangles, and with
        them the members who have few edges. We cannot say why the paper's networks differ.
    """)


# %% tags=["hide-input"]
def path_in_largest_component(network):
    components = network.components()
    largest = np.flatnonzero(components == np.bincount(components).argmax())
    return mean_path_length(network.subnetwork(largest))


if is_default():
    record_readings(
        "strong-ties-br-components",
        lambda br: [(br["components_change"] > 0).sum(), (br["components_change"] < 0).sum()],
        BR,
    )
    in_largest = [
        path_in_largest_component(strong["BR", year])
        - path_in_largest_component(networks["BR", year])
        for year in br.index
    ]
    record_readings(
        "strong-ties-br-paths",
        lambda br: br["path_length_change"].mean(),
        BR | {"largest component only": br.assign(path_length_change=in_largest)},
    )
    record_readings("strong-ties-br-density", lambda br: br["density_change"].mean(), BR)
    record_readings(
        "strong-ties-br-clustering",
        lambda br: br["clustering_change"].mean(),
        BR | {"transitivity": br.assign(clustering_change=br["transitivity_change"])},
    )

# %% [markdown]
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

# %% tags=["hide-input"]
finish()
