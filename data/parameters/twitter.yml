networks: [obamacare, gun_control, abortion, vp_debate, second_debate, election]
scores: null
seed: 0
