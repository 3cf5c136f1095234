"""Machine checks for ``richter:3.24-corrected``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"r": 0.01, "s": 2, "C_H": 0.5, "q": 1, "C": 10}

OBLIGATIONS = tuple(
    Equal(
        f"2: the {which} term is a quarter of the bound",
        f"log({term})",
        "log(bound/4)",
        let={"B": "C_H^s*r", "g": "(B/C)^(1/(q + s))"},
        positive=("r",),
    )
    for which, term in (("first", "C*g^(q + 1)"), ("second", "B/g^(s - 1)"))
)
