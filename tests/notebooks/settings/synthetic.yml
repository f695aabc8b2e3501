tiny: {nodes: 160, blocks: 4, mu: [0.2, 0.8], p_out: [0.0024], band: [2], grid_p_out: [0.0024], grid_band: [2], runs: 2}
other: {nodes: 200, blocks: 3, mu: 0.5, p_out: 0.004, band: 1, grid_p_out: [0.004], grid_band: [1], runs: 3, seed: 1}
