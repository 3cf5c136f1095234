"""Machine checks for ``moniri:entropy-corrected``."""

from theorylab.proofs.obligations import Enclosed, Implies

WITNESS = {"n": 100, "sigma": 1, "delta_n": 0.6, "J": 0.01}

_TOP = "1 + sqrt(n)/(16*sqrt(log(2)))"  # tau over epsilon, by step 1

OBLIGATIONS = (
    Enclosed("2: the mean of an absolute normal variable", "sqrt(2/pi) <= 0.8"),
    Enclosed(
        "2: one ball suffices for a small n",
        "top*(1 + 0.8/sqrt(n)) <= 2",
        {"n": (1, 68)},
        let={"top": _TOP},
    ),
    Enclosed(
        "3: few variables",
        "2*N*exp(-z_upper(1/(2*N))^2/2)/sqrt(2*pi) <= 1.53*sqrt(log(N))",
        {"N": range(2, 59)},
    ),
    Implies("3: many variables", "2*(log(2) + log_N) <= 1.53^2*log_N", ("log_N >= log(59)",)),
    Implies(
        "5: the chain, for a large n",
        "G <= bound",
        ("n >= 69", "G <= 4*eps/3 + 1.53*16/3*J/sqrt(n) + 0.8*(eps + J/sqrt(log(2)))/sqrt(n)"),
        let={"eps": "delta_n^2/(4*sigma)"},
    ),
)
