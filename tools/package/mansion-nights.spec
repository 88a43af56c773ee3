# PyInstaller's recipe for Linux, Windows and macOS. `python -m tools.package` runs it.

import logging
import sys
from pathlib import Path

from game.edition import edition
from tools.package import contents, identity, notices
from tools.package.errors import PackagingError
from tools.package.places import NOTICES, ROOT, SYSTEM, Build
from tools.package.recipe import Recipe

recipe, made = Recipe.read(Path(sys.argv[1])), Build(sys.argv[2] == "onefile")
recipe.activate()
own = edition()
# It warns of each DLL that a library would load on another system.
logging.getLogger("PyInstaller.depend.utils").addFilter(lambda record: "via ctypes" not in record.msg)
# Python has one object for each of these strings, and compiled code records whether anything had interned it.
# That would depend on the checkout's path, and on which modules had been compiled before.
for short in ("", *map(chr, range(256))):
    sys.intern(short)

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    binaries=contents.binaries(),
    datas=contents.data(made.work / "edition"),
    hiddenimports=contents.unseen(),
    excludes=contents.unused(),
    # Left as plain files, these LGPL libraries can be read and replaced.
    module_collection_mode={"pygame": "py", "pytmx": "py"},
)
binaries, data = sorted(contents.wanted(found.binaries)), sorted(contents.wanted(found.datas))

everything = contents.sources(found.scripts, found.pure, binaries, data)
try:
    made.notices.write_text(notices.collect(everything, recipe.notices and Path(recipe.notices)), "utf-8")
except PackagingError as error:
    sys.exit(str(error))
# These travel inside as well, for an application or a single file soon parts from its archive.
data += [(NOTICES, str(made.notices), "DATA"), ("LICENSE.txt", str(identity.LICENCE), "DATA")]
if SYSTEM == "linux":
    binaries = contents.stripped(binaries)

program = EXE(
    PYZ(found.pure),
    found.scripts,
    *((binaries, data) if made.onefile else ()),
    exclude_binaries=not made.onefile,
    name=own.command,
    console=SYSTEM == "linux",
    icon=str(own.icon) if SYSTEM == "windows" else None,
    version=identity.version_resource() if SYSTEM == "windows" else None,
    codesign_identity=recipe.codesign,
    # Virus scanners distrust what UPX has packed.
    upx=False,
)
needed = [file for file in contents.sources(binaries) if not contents.is_for_speech(file)]
made.libraries.write_text("\n".join(map(str, [*needed, program.exefiles[0][1]])), "utf-8")

if not made.onefile:
    folder = COLLECT(program, binaries, data, name=own.command, upx=False)
    if SYSTEM == "macos":
        BUNDLE(
            folder,
            name=made.result.name,
            icon=str(own.icon),
            version=own.version,
            bundle_identifier=own.app_id,
            info_plist=identity.property_list(),
        )
