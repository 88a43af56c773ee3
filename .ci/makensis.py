"""Lets the build under Wine use Linux's makensis. Wine can start a Linux program, but cannot wait for it."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

said, ended = Path("makensis.log"), Path("makensis.exit")
script = f'makensis "$@" >{said} 2>&1; echo $? >draft; mv draft {ended}'
# Wine gives no handle for the process, and Python stumbles over that.
with suppress(OSError):
    subprocess.Popen(["Z:\\bin\\sh", "-c", script, "sh", *sys.argv[1:]])
for _ in range(1200):
    if ended.exists():
        print(said.read_text("utf-8"))
        sys.exit(int(ended.read_text()))
    time.sleep(1)
sys.exit("makensis did not finish.")
