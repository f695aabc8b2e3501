sizes: [200, 400, 800, 1600, 3200]
clique: 50
nodes: 1680
runs: 10
seed: 0
