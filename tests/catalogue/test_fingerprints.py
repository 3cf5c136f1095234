"""Citations and saved results hold fingerprints, so a released statement must keep its own."""

import json
from pathlib import Path

from tests.catalogue.entries import ALL

PINNED = Path(__file__).with_name("fingerprints.json")


def test_every_statement_keeps_its_fingerprint():
    assert {t.id: t.fingerprint for t in ALL} == json.loads(PINNED.read_text())
