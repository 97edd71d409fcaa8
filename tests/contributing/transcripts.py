"""Console blocks in the manual, typed in and compared with what they show."""

import re
import shlex
import subprocess

from projects import RULEWRIGHT


def type_in(session, project):
    for exchange in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        typed, _, expected = exchange.partition("\n")
        program, *arguments = shlex.split(typed)
        command = [RULEWRIGHT if program == "rulewright" else program, *arguments]
        done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
        # A commit's hash is different for everyone.
        printed, expected = (re.sub(r"\([0-9a-f]{7}\)", "", text) for text in (done.stdout, expected))
        assert printed + done.stderr == expected, typed
