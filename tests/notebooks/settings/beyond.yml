tiny: {debates: [obamacare], nodes: 160, shuffles: 9, congresses: [113]}
other: {debates: [gun_control], nodes: 200, shuffles: 19, congresses: [112], seed: 1}
