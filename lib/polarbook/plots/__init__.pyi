from .comparison import networks_side_by_side as networks_side_by_side
from .flows import bloc_flows as bloc_flows
from .legislature import bloc_networks as bloc_networks
from .legislature import member_positions as member_positions
from .networks import opinion_network as opinion_network
