tiny: {graph: tests/notebooks/own/edges.csv, opinions: tests/notebooks/own/nodes.csv, combine: sum}
given:
  drop_missing: {graph: tests/notebooks/own/unscored.csv}
  largest_component: {graph: tests/notebooks/own/apart.csv}
# Without these, the chapter refuses what it is given.
needed: [drop_missing, largest_component]
other:
  graph: tests/notebooks/own/path.csv
  opinions: tests/notebooks/own/sides.csv
  opinion: later
  labels: {"1": 0.25}
  scale: [-2, 2]
  weight: count
  unweighted: true
  combine: max
  drop_missing: true
  largest_component: true
  layout: {source: source, target: other}
  noise: 0.1
  top: 2
  seed: 1
