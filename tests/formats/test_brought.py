"""Every row of brought/expected.tsv, through the command line."""

import json
import shlex

import pytest

from tests.support import DATA, needs_data, table


@needs_data
@pytest.mark.parametrize("row", table("brought/expected.tsv"), ids=lambda row: row["file"])
def test_brought_files(cli, row):
    path = DATA / "brought" / row["file"]
    status, out, err = cli(row["command"], path, *shlex.split(row["options"]), "--json")
    if row["expected"].startswith("error"):
        assert (status, "from C to B has a negative weight" in err) == (2, True)
        return
    assert status != 2, err
    for key, value in (pair.split("=") for pair in row["expected"].split()):
        tolerance = 0.05 if row["command"] == "tour" else 1e-9
        assert json.loads(out)[key] == pytest.approx(json.loads(value), abs=tolerance)
