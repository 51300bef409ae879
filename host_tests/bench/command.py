"""What a command costs on the computer."""

import json
import subprocess
import sys

# A process's peak memory counts what its parent held, so it is given a very small parent.
_PARENT = """
import json, resource, subprocess, sys
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([vars(done), used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6]))
"""


def cost_of_python(*arguments):
    """The finished process, its seconds of processor time, and its peak of memory in MB."""
    command = [sys.executable, "-c", _PARENT, sys.executable, *arguments]
    done, seconds, memory = json.loads(subprocess.check_output(command))
    return subprocess.CompletedProcess(**done), seconds, memory
