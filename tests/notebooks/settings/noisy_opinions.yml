tiny: {debates: [obamacare], trials: 200}
other: {debates: [gun_control], noise: 0.1, trials: 201, seed: 1}
