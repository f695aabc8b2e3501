import shutil

import numpy as np
import pytest

from polarbook.datasets import twitter
from polarbook.errors import InputError
from polarbook.measures.delta import polarization

# Nodes, edges and delta on sides, computed independently.
REFERENCE = {
    "obamacare": (204, 1_377, 17.7248),
    "gun_control": (1_092, 22_471, 21.0242),
    "abortion": (2_211, 55_328, 29.4736),
    "vp_debate": (5_407, 116_249, 96.1274),
    "second_debate": (4_697, 94_497, 90.6655),
    "election": (3_965, 40_443, 55.9917),
}


@pytest.mark.parametrize(("name", "published"), [("obamacare", 9.4405), ("gun_control", 11.1718)])
def test_scores_give_the_published_delta(pinned, name, published):
    assert polarization(*twitter.scored(name)) == pytest.approx(published, abs=5e-5)


@pytest.mark.parametrize("name", REFERENCE)
def test_sides_match_the_reference_and_carry_no_account_id(pinned, name):
    network, sides = twitter.sides(name)
    found = len(network), network.edge_count, polarization(network, sides)
    assert found == pytest.approx(REFERENCE[name], abs=5e-5)
    np.testing.assert_array_equal(network.nodes, range(len(network)))


def test_a_folder_of_the_authors_files_is_read(pinned, tmp_path):
    shutil.copytree(pinned / "twitter/scored", tmp_path / "scores", copy_function=shutil.copyfile)
    found = twitter.in_folder(tmp_path / "scores")
    deltas = {name: polarization(*data) for name, data in found.items()}
    assert deltas == pytest.approx({"obamacare": 9.4405, "gun_control": 11.1718}, abs=5e-5)
    assert found["obamacare"][0].nodes.max() == 203


def test_an_empty_folder_and_half_a_pair_are_refused(tmp_path):
    with pytest.raises(InputError, match="NAME_edgelist.csv"):
        twitter.in_folder(tmp_path)
    (tmp_path / "abortion_edgelist.csv").write_text("1,2\n")
    with pytest.raises(InputError, match="abortion_nodevectors.csv"):
        twitter.in_folder(tmp_path)


def test_unknown_and_unscored_networks_are_refused():
    with pytest.raises(InputError, match="Choose among"):
        twitter.sides("brexit")
    with pytest.raises(InputError, match="not 'abortion'"):
        twitter.scored("abortion")
