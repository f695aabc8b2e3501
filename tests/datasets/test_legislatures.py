import gzip

import pytest

from polarbook.datasets.legislatures import chambers, yearly
from polarbook.errors import InputError


@pytest.fixture
def live(server, monkeypatch):
    monkeypatch.setenv("POLARBOOK_VOTEVIEW_URL", server.url)
    monkeypatch.setenv("POLARBOOK_CAMARA_URL", server.url)
    monkeypatch.setattr("polarbook.datasets.live.cached", lambda _, __, compute, edition: compute())
    return server


def test_a_year_never_mixes_two_houses(pinned):
    counts = [len(window.motions) for window in yearly("US", range(2003, 2018)).values()]
    assert counts == [675, 543, 669, 541, 1177, 688, 987, 660, 945, 652, 640, 562, 702, 620, 709]


def test_a_party_switcher_is_one_person(pinned):
    years = yearly("US", [2008, 2009, 2010])
    parker_griffith = "G000557"
    assert parker_griffith not in years[2008].members.index
    assert years[2009].members.loc[parker_griffith, "party"] == "Democrat"
    assert years[2010].members.loc[parker_griffith, "party"] == "Republican"


@pytest.mark.parametrize(
    ("countries", "years", "message"),
    [([], [2010], "No country"), (["FR"], [2010], "'FR'"), (["BR"], [], "No year")]
    + [(["BR"], [2018], "`live=True`"), (["US"], [1998], "1999 to 2022")],
)
def test_what_cannot_be_loaded_is_refused(countries, years, message):
    with pytest.raises(InputError, match=message):
        chambers(countries, years)


def test_representatives_are_followed_into_a_downloaded_year(pinned, samples, live):
    for part in "votes", "members", "rollcalls":
        name = f"H119_{part}.csv"
        live.files[f"/{part}/{name}"] = (samples / "voteview" / name).read_bytes()
    years = yearly("US", [2022, 2025], live=True)
    before, after = years[2022].members["name"].align(years[2025].members["name"], join="inner")
    assert len(before) > 200
    assert (before.str[:3] == after.str[:3]).mean() > 0.98
    assert len(live.requests) == 3


def test_before_1935_a_congress_ended_in_march(live):
    for congress, days in (
        (70, ["1928-05-01", "1929-02-01"]),
        (71, ["1930-05-01", "1931-02-01"]),
        (72, ["1931-12-10"]),
    ):
        files = {
            "votes": ["rollnumber,icpsr,cast_code"]
            + [f"{k + 1},{who},1" for k in range(len(days)) for who in (1, 2)],
            "members": ["icpsr,party_code", "1,100", "2,200"],
            "rollcalls": ["rollnumber,date"] + [f"{k + 1},{day}" for k, day in enumerate(days)],
        }
        for part, rows in files.items():
            live.files[f"/{part}/H{congress:03}_{part}.csv"] = "\n".join(rows).encode()
    years = yearly("US", [1929, 1930], live=True)
    assert [str(w.motions["date"].item().date()) for w in years.values()] == [
        "1929-02-01",
        "1930-05-01",
    ]
    with pytest.raises(InputError, match="1931 .* two Houses, 1 of the 71st and 1 of the 72nd"):
        yearly("US", [1931], live=True)


def test_deputies_are_followed_into_a_downloaded_year(pinned, samples, live):
    for part, name in ("votacoesVotos", "votos"), ("votacoes", "votacoes"):
        packed = (samples / "camara" / "2019-2020" / f"{name}.csv.gz").read_bytes()
        live.files[f"/{part}/csv/{part}-2019.csv"] = gzip.decompress(packed)
    years = yearly("BR", [2017, 2019], live=True)
    assert years[2019].options == years[2017].options
    assert (years[2019].motions["date"].dt.year == 2019).all()
    before, after = years[2017].members["name"].align(years[2019].members["name"], join="inner")
    assert len(before) > 200
    assert (before.str[0] == after.str[0]).mean() > 0.9
