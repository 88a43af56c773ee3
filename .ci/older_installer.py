"""Makes an installer of version 0.0.1 from the last folder built. It has a file that today's version lacks.

python .ci/older_installer.py linux|windows FOLDER
"""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from game.edition import OURS, use_edition
from tools.package.installers import installer_for
from tools.package.places import Build

system, folder = sys.argv[1], Path(sys.argv[2]).resolve()
today, older = Build(False, system), Build(False, system, folder, folder)
shutil.copytree(today.result, older.result, symlinks=True)
shutil.copytree(today.papers, older.papers)
shutil.copyfile(today.notices, older.notices)
(stale := older.result / "_internal/stale").mkdir()
(stale / "stale.txt").write_text("Only the older version has this.\n")
use_edition(replace(OURS, version="0.0.1"))
installer_for(system).write(older)
