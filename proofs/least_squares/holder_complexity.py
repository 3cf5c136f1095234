"""Machine checks for ``holder-complexity``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 1000, "r": 0.05, "L": 1, "d": 1, "beta": 2}

OBLIGATIONS = (
    Equal("1: the number of monomials", "P", "binomial(ceil(beta) - 1 + d, d)"),
    Equal(
        "1: Taylor's remainder",
        "L*h^(beta - m)*d^m*h^m/gamma(m + 1)",
        "A*2^(-j*beta)",
        let={"h": "2^(-j - 1)"},
        keep=("m",),
        positive=("j", "m"),
    ),
    Equal("3: the cost of a link", "2^(-j*beta)*2^((j + 1)*d/2)", "2^(d/2)*q^j", positive=("j",)),
    Equal(
        "4: the geometric sum", "S", "K - J if d == 2*beta else (q^K - q^J)/(q - 1)", keep=("q",)
    ),
    Equal(
        "3 and 4: the three costs",
        "r*2^(J*d/2)*sqrt(P/n) + A*2^(d/2)*S*sqrt(P/n) + A*2^(-K*beta)",
        "bound",
        keep=("P", "A", "S"),
    ),
)
