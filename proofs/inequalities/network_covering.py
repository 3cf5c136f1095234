"""Machine checks for ``network-covering``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"L": 1, "d": 5, "width": 4, "s": 11, "scale": 0.0001}

OBLIGATIONS = (
    Implies(
        "1, 2: the difference after one more layer",
        "p*error + eta*(p*m + 1) <= (l + 1)*eta*(p + 1)*m",
        given=("p >= 1", "m >= 1", "l >= 0", "eta >= 0", "error <= l*eta*m"),
    ),
    Implies(
        "3, 5: the grid is fine enough, and small",
        "(L + 1)*V/(2*K) <= scale and 1 + T*K <= 2*(L + 1)*V^2/scale",
        given=("V >= 2", "T >= 0", "T <= V"),
        let={"K": "ceil((L + 1)*V/(2*scale))"},
    ),
    Equal(
        "5: the entropy",
        "(s + 1)*log(2*(L + 1)*V^2/scale)",
        "bound",
        let={"V": "2*(d + 1)*(width + 1)^L"},
    ),
)
