"""Machine checks for ``naive-bayes``."""

from theorylab.proofs.obligations import Enclosed, Equal, Implies

WITNESS = {"n": 5000, "d": 3, "V": 3}

OBLIGATIONS = (
    Equal("1. The variances of d factors", "d*((1 + h)/h - 1)/(n*share)", "z/share"),
    Implies(
        "2. Cantelli's quadratic",
        "(c^2 + s^2)/(a + c)^2 <= s/(2*a)",
        ("a > 0", "s >= 0"),
        let={"c": "s^2/a"},
    ),
    Enclosed("4. A large class", "exp(y) - 1 <= y + 7*y^2/2", {"y": (4.15, 4.15)}),
    Implies(
        "4. A small class",
        "(4*share)^2 <= (share*z + 7*z^2/2)/4",
        ("share >= 0", "z >= 4.15*share"),
        keep=("z",),
    ),
    Implies(
        "5. Both classes",
        "(first/2 + second/2)^2 <= z/2 + 7*z^2/2",
        ("first^2 <= share*z + 7*z^2/2", "second^2 <= (1 - share)*z + 7*z^2/2"),
        keep=("z",),
    ),
    Implies("6. The variance of a share", "4*prior*(1 - prior)/n <= 1/n"),
    Implies(
        "7. The sum",
        "shares + d*V*h/4 + noise <= bound",
        ("z > 0", "shares^2 <= 1/n", "noise^2 <= z/2 + 7*z^2/2"),
        keep=("z",),
    ),
)
