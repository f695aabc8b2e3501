import networkx as nx
import numpy as np
import pytest
from matplotlib.colors import to_rgb

from polarbook.layout import positions
from polarbook.network import as_network
from polarbook.plots import networks, style

PATH = as_network(nx.path_graph(3))
XY = np.array([[-1.0, 0], [0, 0], [1, 0]])


def test_the_negative_side_is_blue_and_on_the_left():
    _, ax = style.canvas()
    networks.draw_network(ax, PATH, XY, [1, 0, -1])
    nodes = ax.collections[1]
    leftmost = nodes.get_facecolors()[nodes.get_offsets()[:, 0].argmin()]
    assert leftmost[:3] == pytest.approx(to_rgb(style.BLUE))


def test_an_edge_between_two_colours_is_grey():
    _, ax = style.canvas()
    networks.draw_network(ax, PATH, XY, colours=["red", "red", "blue"])
    drawn = {tuple(colour[:3]) for colour in ax.collections[0].get_colors()}
    assert drawn == {to_rgb("red"), to_rgb(style.GREY)}


@pytest.mark.parametrize("count", [1, 4, 5])
def test_every_network_gets_a_histogram_of_all_its_nodes(count):
    network = as_network(nx.empty_graph(4))
    drawing = network, positions(network), np.array([-1, 0, 0.5, 1])
    figure = networks.networks_over_histograms([drawing] * count, ["title"] * count)
    totals = [sum(ax.containers[0].datavalues) for ax in figure.axes if ax.containers]
    assert totals == [4] * count
