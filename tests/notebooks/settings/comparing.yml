tiny: {sided: [], repeats: 1, nodes: 200, trials: 2}
other: {sided: [blogs], core: 3, repeats: 2, nodes: 220, trials: 3, seed: 1}
