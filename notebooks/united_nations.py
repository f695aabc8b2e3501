# ---
# jupyter:
#   polarbook:
#     data:
#     - un
# ---

# %% [markdown]
# # The United Nations since 1946
#
# **This chapter is ours, and in neither paper.** Both papers studied chambers with parties. The UN
# General Assembly has none. Its members often abstain, they have grown from about 50 to over 190,
# and they vote on only about a dozen days a year. Do the methods still find something, and what do
# they miss?
#
# The votes were compiled by Voeten, Strezhnev and Bailey, and end in January 2020. We describe who
# voted with whom. The votes cannot say why, and we claim no causes.

# %% tags=["hide-input"]
import pandas as pd

from polarbook import InputError, read_votes, voting_communities
from polarbook.compendium.page import begin, finish, is_default, plain, save, say, show, table
from polarbook.compendium.parameters import pick
from polarbook.datasets import united_nations
from polarbook.plots import legislature as plots
from polarbook.plots.flows import bloc_flows
from polarbook.votes import contested, vote_delta
from polarbook.wording import legislature as words
from polarbook.wording.legislature_columns import COLUMNS

# %% tags=["parameters"]
years: list[int] = [1946, 2020]  # The first and the last year. A session that spans either is cut.
min_similarity: float = 0.8  # The least agreement of an edge.
other_thresholds: list[float] = [0.7, 0.9]  # Others to try, to show how much it matters.
country: str = "United States"  # The member to follow from session to session.
draws: int = 100  # The resamples behind each interval: at least 100, or 0 for none.
seed: int = 0  # Fixes every random choice.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("united_nations")
if not all(0 <= threshold <= 1 for threshold in other_thresholds):
    raise InputError("`other_thresholds` are shares of votes, from 0 to 1.")

# %% [markdown]
# ## One call
#
# We use the function that serves [any legislature](your_legislature.ipynb). A session opens in
# September and often runs into the next year, so the windows are sessions. Yes, no and abstain are
# three different votes, and a member must cast one on two thirds of a session's roll calls.

# %%
votes_file, rollcalls_file = united_nations.files()
votes, _ = read_votes(votes_file, rollcalls=rollcalls_file)
found = voting_communities(
    votes, by="session", years=years, min_similarity=min_similarity, draws=draws, seed=seed
)

# %% tags=["hide-input"]
pick(dict.fromkeys(votes.members.index), country, "member")
sessions = found.windows.set_index("window")
blocs = found.blocs.query("not fragment")
dates = {session: each.window.motions["date"] for session, each in found.analyses.items()}
year = pd.Series({session: days.quantile(0.5).year for session, days in dates.items()})


def when(session):
    return f"session {session} ({year[session]})"


# %% tags=["remove-input"]
say(plain(" ".join(words.answer(found)).replace("Delta", "δ")))
if cautions := words.cautions(found):
    cautions = [caution.replace("`", "").replace("window", "session") for caution in cautions]
    say("\n".join(f"- {plain(caution)}" for caution in cautions))

# %% [markdown]
# ## The blocs
#
# Two members are joined if they agree often enough, and the blocs are the communities among the
# [strong ties](strong_ties.ipynb). With no parties to name it after, a bloc takes the names of its
# three most central members. They are typical of it, and need not lead it. The data gives most
# seats their present name: "Russia" is also the Soviet Union, and "Taiwan" is the Republic of
# China, which held China's seat until 1971.

# %% tags=["remove-input"]
if len(blocs):
    show(
        bloc_flows(found),
        caption="""**The Assembly's blocs by session** (our figure). A bar is a bloc, and a ribbon
        the members who pass from one to the next. A bloc keeps its colour while most of it stays
        together, and the legend gives its latest name. Session *n* opened in the year 1945 + *n*.
        The sizes are in `united_nations_blocs.csv`, and the main blocs in the next table.""",
        alt="Bars for the blocs of each session, joined by ribbons of the members who moved.",
    )
    lives = words.blocs(found)
    table(
        lives.head(10).rename(columns={"Windows": "Sessions"}),
        caption=f"""**The blocs, longest-lived first**{words.first_of(10, lives)}, with their mean
        size and their first and last sessions. The *Id* stays when a bloc's name changes.""",
    )
else:
    say("At this threshold no session has a bloc.")

# %% tags=["hide-input"]
if is_default():
    rosters = found.assignments.groupby(["bloc", "window"])["member"].agg(set)
    larger, smaller = blocs.query("window == 74").sort_values("members")["bloc"][::-1]
    in_the_two = blocs[blocs["bloc"].isin([larger, smaller])].groupby("window")["members"].sum()
    share = in_the_two / sessions["members"]
    unclear = sessions.index[sessions["undivided"]]
    early, middle = sessions.loc[:25], sessions.loc[unclear[0] : unclear[-1]]
    late = sessions.loc[unclear[-1] + 1 :]
    name = blocs.groupby("bloc")["bloc_name"].last()
    founders = rosters[larger, 1]

# %% tags=["remove-input"]
if is_default():
    assert early["blocs"].min() >= 3 and len(unclear) == len(middle)
    assert middle["like_chance"].any() and not late["like_chance"].any()
    assert share[late.index].median() > 0.85 and "Russia" in founders
    say(f"""
    **Several small blocs give way to two large ones.** Up to {when(early.index[-1])} there are
    {early["blocs"].min()} to {early["blocs"].max()} blocs, and in the median session
    {1 - (blocs.groupby("window")["members"].sum() / early["members"]).median():.0%} of the members
    are in none. From {when(late.index[0])} on, the same two hold {share[late.index].median():.0%}
    of the members in the median session: {name[larger]}, and {name[smaller]}.

    **In between, the blocs are unclear.** From {when(unclear[0])} to {when(unclear[-1])},
    {middle["pairs_kept"].min():.0%} to {middle["pairs_kept"].max():.0%} of all pairs are joined,
    and modularity stays under 0.1. In {middle["like_chance"].sum()} of those {len(middle)} sessions
    it is at most a quarter above that of shuffled votes. Louvain still cuts such a network in
    parts, and the figure draws them as firmly as any.

    **A bloc that lasts is not a fixed set of countries.** The larger one can be followed back to
    the first session, when it was {words.listing(sorted(founders))}. Of these, only
    {words.listing(sorted(founders & rosters[larger, 74]))} is among its
    {len(rosters[larger, 74])} members in the last.
    """)

# %% [markdown]
# ## Who is in no bloc
#
# A method that looks for groups passes over those who vote alone. So we list them, and follow one
# member through every session in which it voted.

# %% tags=["remove-input"]
outsiders = words.outsiders(found)
if len(outsiders):
    table(
        outsiders.head(8).rename(columns={"Windows": "Sessions"}),
        caption=f"""**The members most often in no bloc**{words.first_of(8, outsiders)}. *Sessions*
        counts how often. The later columns describe the last time: why, the bloc that the
        member agreed with most, and its mean agreement with that bloc.""",
    )

# %%
agreements = {
    session: each.similarity[country].drop(country)
    for session, each in found.analyses.items()
    if country in each.similarity
}
closeness = pd.DataFrame(
    [(session, row.idxmax(), row.max(), row.mean()) for session, row in agreements.items()],
    columns=["window", "closest", "closest_agreement", "mean_agreement"],
)

# %% tags=["hide-input"]
places = pd.concat([found.assignments, found.left_out.query("status == 'absent'")])
places = places.loc[places["member"] == country, ["window", "status", "bloc_name"]]
followed = places.merge(closeness, how="left", on="window").sort_values("window", kind="stable")
meanings = COLUMNS | {
    "window": "The session.",
    "year": "The year of the session's middle roll call.",
    "closest": "The member that agreed most with the one followed.",
    "closest_agreement": "Their agreement.",
    "mean_agreement": "The followed member's mean agreement with all others.",
}
save(followed, "united_nations_country", meanings)
followed = followed.set_index("window").rename_axis("Session")

# %% tags=["remove-input"]
if agreements:
    lines = {"closest_agreement": "With the closest member", "mean_agreement": "With all members"}
    show(
        plots.agreement_lines(
            followed[list(lines)].rename(columns=lines).reindex(sessions.index), "Session"
        ),
        caption=f"""**{plain(country)}: agreement with the other members** (our figure). It has an
        edge only where that with the closest member reaches {min_similarity:g}.""",
        alt=f"Lines by session of how often {country} voted with its closest member, and with all.",
        numbers=words.headed(followed),
    )
else:
    say(f"{plain(country)} did not attend enough in any session of this run.")

# %% tags=["remove-input"]
if is_default():
    since = followed.loc[26:]
    inside = since[since["status"] == "in a bloc"]
    sizes = blocs.set_index(["window", "bloc_name"])["members"]
    sizes = sizes[list(zip(inside.index, inside["bloc_name"], strict=True))]
    lowest = followed["mean_agreement"].idxmin()
    assert len(followed) == len(sessions) and followed["status"][25] == "in a bloc"
    assert since["closest"].mode()[0] == "Israel" and sizes.max() < 10
    say(f"""
    **The United States leaves the blocs.** It is in one in
    {(followed.loc[:25, "status"] == "in a bloc").sum()} of the {len(early)} sessions up to
    {year[25]}, and in {len(inside)} of the {len(since)} since, a bloc of at most {sizes.max()}
    members. In {(since["status"] == "no edge").sum()} of the {len(since)} it has no edge at all, so
    the network does not show that it was there. In {(since["closest"] == "Israel").sum()} of the
    {len(since)} its closest member is Israel. Its mean agreement with all others is lowest in
    {when(lowest)}, at {followed["mean_agreement"][lowest]:.0%}.
    """)

# %% [markdown]
# The threshold is a choice, so we try others.

# %%
tries = {
    threshold: voting_communities(
        votes, by="session", years=years, min_similarity=threshold, draws=0, seed=seed
    )
    for threshold in other_thresholds
} | {min_similarity: found}


# %% tags=["hide-input"]
def outline(threshold, tried):
    placed = tried.assignments.assign(inside=tried.assignments["status"] == "in a bloc")
    counts = placed[placed["inside"]].groupby("window")["bloc"].nunique()
    return {
        "threshold": threshold,
        "blocs": counts.reindex(sessions.index, fill_value=0).median(),
        "outside": 1 - placed.groupby("window")["inside"].mean().median(),
        "country_inside": placed.loc[placed["member"] == country, "inside"].sum(),
    }


thresholds = pd.DataFrame(outline(threshold, tries[threshold]) for threshold in sorted(tries))
about = {
    "threshold": "The least agreement of an edge.",
    "blocs": "The number of blocs in the median session.",
    "outside": "The share of attending members who are in no bloc, in the median session.",
    "country_inside": "The sessions in which the member followed is in a bloc.",
}
save(thresholds, "united_nations_thresholds", about)
table(
    thresholds.set_axis(["Threshold", "Blocs", "In no bloc", f"{country} in a bloc"], axis=1),
    caption=f"""**The same votes at each threshold.** The blocs and the share of members in none are
    medians over {words.counted(len(sessions), "session")}. The last column counts sessions.""",
    formats={"Threshold": "g", "Blocs": "g", "In no bloc": ".0%"},
)

# %% [markdown]
# ## How far apart?
#
# [Our δ from votes alone](vote_timeline.ipynb) needs no threshold, and keeps every member who
# attends. But near-unanimous votes add to every pair's agreement, and so lower it. We therefore
# also measure it on the contested roll calls, on which fewer than nine in ten voted alike.

# %%
divisive = {session: contested(each.regulars) for session, each in found.analyses.items()}
timeline = words.over_time(found).assign(
    delta_contested=[vote_delta(roll_calls) for roll_calls in divisive.values()],
    contested=[len(roll_calls.motions) for roll_calls in divisive.values()]
    / found.windows["rollcalls"],
)

# %% tags=["hide-input"]
results = timeline.merge(found.windows).merge(found.delta[["window", "explained", "reliability"]])
results.insert(1, "year", results["window"].map(year))
save(results, "united_nations", meanings)
save(found.blocs.drop(columns="parties"), "united_nations_blocs", meanings)
save(found.events, "united_nations_events", meanings)
save(found.left_out.drop(columns=["name", "party"]), "united_nations_left_out", meanings)
results = results.set_index("window")

# %% tags=["remove-input"]
show(
    plots.timelines({"": timeline}, "Session"),
    caption=f"""**δ on all roll calls and on the contested ones, and the modularity of the
    communities among all ties** (our figure). The dotted line is the modularity of shuffled votes.
    {words.intervals(found).replace("window", "session")}""",
    alt="Three charts by session: delta, delta on contested roll calls, and modularity beside its "
    "value for shuffled votes.",
    numbers=words.headed(results[["year", *timeline.columns[1:]]].reset_index(names="session")),
)

# %% tags=["remove-input"]
if is_default():
    first, second, third = (results.loc[era.index] for era in (early, middle, late))
    one, two, three = (era.median(numeric_only=True) for era in (first, second, third))
    units = found.delta["resampled"].value_counts()
    motions = votes.motions[votes.motions["session"].isin(early.index)]
    on_parts = (motions[["amend", "para"]] == 1).any(axis=1).mean()
    assert one.delta > three.delta and three.delta_contested > one.delta_contested
    assert one.contested > three.contested and two.modularity < three.modularity / 3
    assert abs(two.delta - three.delta) < 0.05 and units["rollcall"] > units["day"]
    say(f"""
    **Whether the Assembly has grown more or less polarized depends on which votes count.** On all
    roll calls, δ has fallen: its median is {one.delta:.2f} up to {year[early.index[-1]]}, and
    {three.delta:.2f} from {year[late.index[0]]} on. On the contested ones it has risen, from
    {one.delta_contested:.2f} to {three.delta_contested:.2f}. Their share of the roll calls fell
    from {one.contested:.0%} to {three.contested:.0%}.

    **Modularity and δ tell different stories.** Median modularity rises from {two.modularity:.2f}
    in the sessions with unclear blocs to {three.modularity:.2f} after them, while δ hardly moves
    ({two.delta:.2f} and {three.delta:.2f}). Modularity cannot see a member who has no edge, and is
    low whenever one group holds nearly all of the edges.

    Three cautions apply.

    - **Only recorded votes are in the data.** A resolution adopted without a vote is not, and the
      agenda changes from decade to decade. Up to {year[early.index[-1]]}, {on_parts:.0%} of the
      roll calls are on an amendment or a single paragraph; the data does not mark these reliably
      throughout.
    - **One line does not hold the Assembly.** The positions behind δ explain
      {results["explained"].min():.0%} to {results["explained"].max():.0%} of the variance in a
      session's votes.
    - **The intervals may be too short.** In {units["rollcall"]} sessions the votes bunch on so few
      days that we redraw single roll calls, as if resolutions on one subject were independent.
    """)

# %% [markdown]
# ## Try this
#
# Follow another member through the last thirty years:
#
# ```bash
# polarbook run united_nations -p country India -p years '[1990, 2020]'
# ```
#
# Ask for closer agreement in the years when most pairs are joined. Do clear blocs appear?
#
# ```bash
# polarbook run united_nations -p years '[1975, 1990]' -p min_similarity 0.95
# ```

# %% tags=["hide-input"]
finish()
