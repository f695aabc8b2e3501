tiny: {sizes: [100, 200], clique: 10, nodes: 480, runs: 1}
other: {sizes: [100, 300], clique: 12, nodes: 500, runs: 2, seed: 1}
