"""The pages' logic of players and progress, which Node runs with no browser."""

import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(path.name for path in HERE.glob("*.test.js")))
def test_its_node_tests_pass(file):
    done = subprocess.run(
        ["node", "--test", "--test-reporter=tap", HERE / file], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"^# pass (\d+)", done.stdout, re.MULTILINE)[1]) > 1
