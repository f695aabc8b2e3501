tiny: {nodes: 80}
other: {side: 5, nodes: 96, seed: 1}
