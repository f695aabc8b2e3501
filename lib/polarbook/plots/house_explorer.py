"""An interactive chart of the members of Congress who have edges across the aisle."""

import altair as alt
import pandas as pd

from polarbook.plots import style

_PARTY_COLOURS = {"Democrat": style.BLUE, "Republican": style.RED, "Other": style.PUBLISHED}
_NAME_AND_TIES = "datum.name + ' (' + datum.party[0] + '): ' + datum.ties"


def explorer(results: pd.DataFrame, members: pd.DataFrame, score: str) -> alt.VConcatChart:
    """Chart a timeline on which picking a congress shows its members by name.

    `members` has a row for each member of each ``congress`` in `results`, with their ``name``,
    ``party``, ``rank`` by `score` and ``ties`` across the aisle.
    """
    peak = int(results.loc[results["delta"].idxmax(), "congress"])
    # Only a click on a congress changes the choice, so that it is never empty.
    chosen = alt.selection_point(
        name="chosen",
        fields=["congress"],
        value=[{"congress": peak}],
        bind=alt.binding_select(options=results["congress"].tolist(), name="Congress "),
        on="click[event.item && event.item.datum && event.item.datum.congress]",
        toggle=False,
        clear=False,
    )
    parties = members["party"].where(members["party"].isin(_PARTY_COLOURS), "Other")
    of_congress = alt.Chart().transform_filter(chosen)
    views = [
        _delta_bars(results, chosen),
        _all_members(of_congress, score),
        _best_connected(of_congress),
    ]
    return alt.vconcat(
        *(view.properties(width="container") for view in views),
        data=style.chart_data(members.assign(party=parties)),
        # Fixed gaps, so that no view moves under the pointer when a name appears.
        bounds="flush",
        spacing=68,
        autosize=alt.AutoSizeParams(type="fit-x", contains="padding"),
    ).configure_title(anchor="start", fontSize=12)


def _delta_bars(results: pd.DataFrame, chosen: alt.Parameter) -> alt.LayerChart:
    summary = "Congress {congress:.0f}, from {year:.0f}: δ = {delta:.2f}".format_map
    rows = results[["congress", "year", "delta"]].round({"delta": 6})
    rows["summary"] = [summary(row) for _, row in results.iterrows()]
    congresses = alt.Chart(rows).encode(
        alt.X("congress:O", title="Congress").axis(
            labelOverlap=True, labelAngle=0, labelSeparation=6
        )
    )
    bars = congresses.mark_bar().encode(
        alt.Y("delta:Q", title="Polarization δ"),
        color=alt.when(chosen).then(alt.value(style.OURS)).otherwise(alt.value(style.NEUTRAL)),
    )
    whole_columns = congresses.mark_bar(opacity=0, cursor="pointer").encode(tooltip="summary:N")
    heading = _heading(alt.Chart(rows).transform_filter(chosen), "summary:N")
    return alt.LayerChart(layer=[bars, heading, whole_columns.add_params(chosen)], height=110)


def _all_members(of_congress: alt.Chart, score: str) -> alt.LayerChart:
    pointed = alt.selection_point(
        name="pointed",
        fields=["congress", "rank"],
        on="pointerover, click",
        nearest=True,
        toggle=False,
        clear=False,
        empty=False,
    )
    dots = of_congress.mark_circle().encode(
        alt.X("rank:Q", title=f"Members, by {score}").scale(nice=False),
        alt.Y("ties:Q", title="Edges across the aisle").axis(tickMinStep=1, format="d"),
        _party_colour(),
        size=alt.when(pointed).then(alt.value(200)).otherwise(alt.value(36)),
    )
    named = of_congress.transform_filter(pointed).transform_calculate(label=_NAME_AND_TIES)
    return alt.LayerChart(layer=[dots.add_params(pointed), _heading(named, "label:N")], height=150)


def _best_connected(of_congress: alt.Chart) -> alt.LayerChart:
    by_ties = alt.SortField("ties", "descending")
    leaders = (
        of_congress.transform_window(place="rank()", row="row_number()", sort=[by_ties])
        .transform_filter((alt.datum.place <= 8) & (alt.datum.ties > 0))
        .transform_calculate(label=_NAME_AND_TIES)
        .encode(alt.Y("row:O", axis=None))
    )
    bars = leaders.mark_bar(opacity=0.3).encode(
        alt.X("ties:Q", title="Edges across the aisle").axis(tickMinStep=1, format="d", grid=False),
        _party_colour(),
    )
    names = leaders.mark_text(align="left", x=4, color=style.INK).encode(text="label:N")
    title = "Most edges across the aisle"
    return alt.LayerChart(layer=[bars, names], height=alt.Step(20), title=title)


def _heading(chart: alt.Chart, field: str) -> alt.Chart:
    text = chart.mark_text(align="left", x=0, y=-10, fontWeight="bold", color=style.INK)
    return text.encode(text=field)


def _party_colour() -> alt.Color:
    scale = alt.Scale(domain=list(_PARTY_COLOURS), range=list(_PARTY_COLOURS.values()))
    return alt.Color("party:N", scale=scale).legend(orient="bottom", title=None, symbolOpacity=1)
