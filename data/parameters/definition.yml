{side: 4, nodes: 200, seed: 0}
