from . import algorithms as algorithms
from . import rates as rates
from .algorithms import kernels as kernels
from .catalogue import find as find
from .catalogue import theorem as theorem
from .complexity import classes as classes
from .complexity.radius import radius as radius
from .core import Assumption as Assumption
from .core import Definition as Definition
from .core import Domain as Domain
from .core import Inequality as Inequality
from .core import MeanBound as MeanBound
from .core import TailBound as TailBound
from .core import Theorem as Theorem
from .core import Tuning as Tuning
from .core import Variable as Variable
from .errors import TheoryError as TheoryError
from .proofs.prove import prove as prove
from .proofs.refutation import counterexample as counterexample
from .rates import Rate as Rate
from .report.citation import cite as cite
from .simulation.verify import verify as verify
from .solving.guarantee import Guarantee as Guarantee
from .solving.rate import rate as rate
from .solving.solve import solve as solve
from .tuning.estimator import TheoryTuned as TheoryTuned

__version__: str
