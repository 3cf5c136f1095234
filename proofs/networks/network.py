"""Machine checks for ``network``."""

from theorylab.proofs.obligations import Enclosed, Equal, Implies

WITNESS = {
    "n": 10_000,
    "d": 5,
    "sigma": 0.1,
    "L": 1,
    "width": 4,
    "s": 11,
    "F": 0.25,
    "approximation": 0.001,
}

_TILT = {"theta": "1/(4*F^2 + 4*sigma^2)", "a": "theta*(1 - 2*theta*sigma^2)"}

OBLIGATIONS = (
    Equal(
        "1: the entropy of the class",
        "(s + 1)*log(2*(L + 1)*V^2/scale)",
        "H",
        let={"V": "2*(d + 1)*(width + 1)^L"},
    ),
    Equal(
        "2: the exponent once the noise is integrated out",
        "-theta*D^2 + (2*theta*D*sigma)^2/2",
        "-a*D^2",
        let=_TILT,
    ),
    Implies("3: the gain in the exponent", "a > 0 and a*(1 - 2*a*F^2) >= theta/2", let=_TILT),
    Implies(
        "5: squared errors of neighbours",
        "D^2 - E^2 <= 4*F*scale",
        given=("abs(D) <= 2*F", "abs(E) <= 2*F", "abs(D - E) <= scale"),
    ),
    Enclosed("6: the mean absolute noise", "4*sqrt(2/pi) <= 16/5"),
    Implies(
        "4 to 7: the mean excess risk",
        "excess <= bound",
        given=(
            "excess <= 2*(U + (4*F + 2*m)*scale) + W + 4*F*scale",
            "U <= approximation + gap",
            "W <= 2*H/(n*theta)",
            "4*m <= 16*sigma/5",
        ),
        let=_TILT,
        keep=("H",),
    ),
)
