debates: [obamacare, gun_control]
noise: 0.2
trials: 400
seed: 0
