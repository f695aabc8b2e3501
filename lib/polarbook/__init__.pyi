from . import datasets as datasets
from . import measures as measures
from . import plots as plots
from . import votes as votes
from .analyses.comparison import compare as compare
from .analyses.legislature import voting_communities as voting_communities
from .analyses.network import measure_network as measure_network
from .errors import InputError as InputError
from .measures.affective import affective_polarization as affective_polarization
from .measures.changes import what_if as what_if
from .measures.correlation import network_correlation as network_correlation
from .measures.delta import generalized_euclidean as generalized_euclidean
from .measures.delta import polarization as polarization
from .measures.delta import polarization_bounds as polarization_bounds
from .measures.delta import polarization_many as polarization_many
from .measures.resistance import effective_resistance as effective_resistance
from .measures.resistance import resistance_matrix as resistance_matrix
from .measures.standardized import standardized_polarization as standardized_polarization
from .measures.variance import network_variance as network_variance
from .network import Network as Network
from .network import as_network as as_network
from .readers.network import read_network as read_network
from .readers.votes import read_votes as read_votes
from .votes.roll_calls import RollCalls as RollCalls

__version__: str
