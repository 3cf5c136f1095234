"""The penalised support vector machine under two margins, for every penalty."""

from dataclasses import replace

from theorylab.catalogue.svm import svm, svm_ball
from theorylab.core import Assumption, Definition, Tuning, Variable

THEOREM = replace(
    svm.THEOREM,
    id="svm-sharp",
    title="An oracle inequality for the support vector machine, with smaller constants",
    variables=(
        *svm.THEOREM.variables,
        Variable("rho", "a free radius, inside which the proof finds the fit"),
        svm_ball.WEIGHT,
    ),
    definitions=(*svm_ball.THEOREM.definitions, Definition("m", "1 - w - norm^2/rho^2")),
    tuning=(
        Tuning("rho", search=("norm + 1/100", "10^6*(norm + 1)")),
        Tuning("w", rule="sqrt(t/(4*t + 64*a + 32*(rho*sqrt(n*tail) + n*approximation)/c))"),
        Tuning("lam", least="((k + sqrt(k^2 + m*b))/(m*rho))^2"),
    ),
    assumptions=(*svm.THEOREM.assumptions, Assumption("the radius has room for $f_0$", "m > 0")),
    claim=replace(
        svm.THEOREM.claim, bound="((k + sqrt(k^2 + (1 - w)*(b + lam*norm^2)))/(1 - w))^2"
    ),
    rate="approximation + (1 + norm)*((a + 1)*(1/eta0 + 1/eta1)/n + sqrt(tail/n))",
    rests_on=("svm", "svm-ball"),
)
