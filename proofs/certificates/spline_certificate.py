"""Machine checks for ``spline-certificate``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 500, "sigma": 1, "R": 10, "lam": 1e-4, "squares": 5}

OBLIGATIONS = (
    Implies("1: the fourth powers", "g^4 <= g^2 and g^2 <= g", ("0 <= g <= 1",)),
    Implies(
        "2: the bias along each eigenvector",
        "(theta*lam*weight/(1 + lam*weight))^2 <= lam*weight*theta^2/4",
        ("weight >= 0",),
    ),
    Equal("2: the bias in all", "lam*R^2/4", "B"),
    Equal("3: the variance of a coordinate", "sigma^2/n", "v"),
    Implies(
        "Measuring V",
        "g^2 <= g - (g - g/(g + (1 + c)*(1 - g)))/c",
        ("0 <= g <= 1", "c > 0"),
    ),
    Equal("4: the union bound over the candidates", "candidates*exp(-x)", "failure"),
    Implies(
        "3: the mean plus the deviation",
        "error <= bound",
        (
            "0 <= bias <= B",
            "w >= 0",
            "root >= 0",
            "root^2 == x",
            "w^2 == v*(v*squares + 2*B)",
            "error <= bias + v*squares + 2*w*root + 2*v*x",
        ),
        keep=("x", "v", "B"),
    ),
)
