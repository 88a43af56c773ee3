"""`python -m tools.package`. A module is imported only once what it needs is there."""

from __future__ import annotations

import os
import sys

from start import INTERRUPTED, StartError, check_python
from tools.package.errors import PackagingError

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def main(words: list[str]) -> int:
    try:
        check_python()
        return _run(words)
    except (PackagingError, StartError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(words: list[str]) -> int:
    from tools.package import options, toolchain

    chosen = options.parse(words)
    if lacking := toolchain.lacking():
        if chosen.no_install:
            raise PackagingError(f"The build needs: pip install {' '.join(lacking)}")
        return toolchain.run_in_own_venv(words)
    from tools.package.building import build

    build(chosen)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
