"""What import-linter cannot say about the layers."""

import subprocess
import sys


def test_the_engine_and_the_bots_need_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import sjorovaron, sjorovaron.bots;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["sjorovaron"]
