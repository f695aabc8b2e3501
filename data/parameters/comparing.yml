sided: [blogs, abortion, vp_debate, second_debate, election]
core: 5
repeats: 5
nodes: 300
trials: 600
seed: 0
