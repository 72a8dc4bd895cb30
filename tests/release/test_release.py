"""Scripts written against a release still print what they printed under it.

Each script uses only what docs/interfaces.md and the commands name. Its transcript, beside it, was recorded by running
it under the release 095e12b, and is never recorded from later code. A later release may print more lines, since it
may add keys, events and causes, but must print all of these. After a change to a script, record it again:

    git worktree add ../release 095e12b
    python -m venv ../release/.venv
    ../release/.venv/bin/pip install -r ../release/requirements/test.txt -e ../release
    ../release/.venv/bin/python tests/release/http_api.py > tests/release/http_api.txt
"""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.servers import clean_environment


@pytest.mark.parametrize("name", ["python_api", "http_api", "commands"])
def test_a_script_prints_every_line_that_it_printed_under_the_release(name):
    script = Path(__file__).with_name(f"{name}.py")
    environment = clean_environment(PYTHONUTF8="1")
    printed = subprocess.check_output([sys.executable, script], env=environment, encoding="utf-8").splitlines()
    recorded = script.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    missing = list(Counter(recorded) - Counter(printed))
    labels = {line.partition(" = ")[0] for line in missing}
    assert recorded
    assert missing == [], "\n".join(
        ["Now it prints:", *(line for line in printed if line.partition(" = ")[0] in labels)]
    )
