from .base import FunctionClass as FunctionClass
from .kernel_ball import KernelBall as KernelBall
from .subspaces import Linear as Linear
