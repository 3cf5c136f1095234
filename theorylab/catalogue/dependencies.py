"""The verb ``dependencies``: the tree of results that a theorem rests on."""

from dataclasses import dataclass

from theorylab.catalogue import lookup
from theorylab.core.corollary import Corollary
from theorylab.core.display import Displayable
from theorylab.core.theorem import Theorem


@dataclass(frozen=True, repr=False)
class Dependencies(Displayable):
    """A theorem, with what its proof uses.

    Attributes
    ----------
    theorem : Theorem
    rests_on : tuple of Dependencies
        The entries that it uses, each with its own tree.
    imports : tuple of str
        The classical results that it uses directly. The library does not prove them.
    """

    theorem: Theorem
    rests_on: tuple["Dependencies", ...]
    imports: tuple[str, ...]


def dependencies(theorem: str | Theorem, /) -> Dependencies:
    """Return the tree of results that a theorem rests on, down to the classical ones.

    Parameters
    ----------
    theorem : str or Theorem

    Returns
    -------
    Dependencies
    """
    statement = lookup.theorem(theorem)
    premises: list[str | Theorem] = [statement.premise] if isinstance(statement, Corollary) else []
    used = tuple(map(dependencies, [*premises, *statement.rests_on]))
    return Dependencies(statement, used, statement.imports)
