# PyInstaller's recipe for Linux, Windows and macOS. `python -m tools.package` runs it, with its own words.

import sys

from game import __version__
from tools.package import contents, identity, notices, options
from tools.package.places import ICON, LIBRARIES, NAME, NOTICES, ROOT, SYSTEM, TITLE

chosen = options.parse(sys.argv[1:])

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    binaries=contents.binaries(),
    datas=contents.data(),
    hiddenimports=contents.unseen(),
    excludes=contents.unused(),
    # Left as plain files, these LGPL libraries can be read and replaced.
    module_collection_mode={"pygame": "py", "pytmx": "py"},
)
binaries, data = contents.wanted(found.binaries), contents.wanted(found.datas)

everything = contents.sources(found.scripts, found.pure, binaries, data)
NOTICES.write_text(notices.collect(everything, chosen.notices), "utf-8")
# These travel inside as well, for an application or a single file soon parts from its archive.
data += [(NOTICES.name, str(NOTICES), "DATA"), ("LICENSE.txt", str(ROOT / "LICENSE"), "DATA")]
if SYSTEM == "linux":
    binaries = contents.stripped(binaries)

program = EXE(
    PYZ(found.pure),
    found.scripts,
    *((binaries, data) if chosen.onefile else ()),
    exclude_binaries=not chosen.onefile,
    name=NAME,
    console=SYSTEM == "linux",
    icon=str(ICON) if SYSTEM == "windows" else None,
    version=identity.version_resource() if SYSTEM == "windows" else None,
    codesign_identity=chosen.codesign,
    # Virus scanners distrust what UPX has packed.
    upx=False,
)
needed = [file for file in contents.sources(binaries) if not contents.is_for_speech(file)]
LIBRARIES.write_text("\n".join(map(str, [*needed, program.exefiles[0][1]])), "utf-8")

if not chosen.onefile:
    folder = COLLECT(program, binaries, data, name=NAME, upx=False)
    if SYSTEM == "macos":
        BUNDLE(
            folder,
            name=f"{TITLE}.app",
            icon=str(ICON),
            version=__version__,
            bundle_identifier=chosen.app_id,
            info_plist=identity.property_list(),
        )
