tiny: {graph: tests/notebooks/own/edges.csv, opinions: tests/notebooks/own/nodes.csv, combine: sum}
other:
  graph: tests/notebooks/own/path.csv
  opinions: tests/notebooks/own/sides.csv
  noise: 0.1
  top: 2
  what_if: 2
  seed: 1
