"""Checks what Windows sees of each program that is named: its window, icon, version and exit codes."""

import subprocess
import sys
from pathlib import Path

import pefile

sys.path.insert(0, str(Path(__file__).parents[1]))
from game import __version__

for program in sys.argv[1:]:
    with pefile.PE(program) as image:
        assert image.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
        resources = {kind.id: kind.directory.entries for kind in image.DIRECTORY_ENTRY_RESOURCE.entries}
        places = [
            icon.directory.entries[0].data.struct for icon in resources[pefile.RESOURCE_TYPE["RT_ICON"]]
        ]
        icons = {image.get_data(place.OffsetToData, place.Size) for place in places}
        strings = image.FileInfo[0][0].StringTable[0].entries
    made = next(Path("build/package").rglob("generated-*.ico")).read_bytes()
    assert all(icon in made for icon in icons), "The icon is not ours."
    assert strings[b"ProductName"] == b"Mansion Nights"
    assert strings[b"FileVersion"] == strings[b"ProductVersion"] == __version__.encode()

    piped = subprocess.run([program, "check", "雪.csv"], capture_output=True, encoding="utf-8", timeout=300)
    assert (piped.returncode, piped.stderr.split(":")[0]) == (1, "雪.csv"), piped
    # With no console and no streams, as from Explorer.
    for words, code in ((["check", "maps"], 0), (["check", "none.csv"], 1), (["--no-such-word"], 2)):
        start = subprocess.STARTUPINFO(
            dwFlags=subprocess.STARTF_USESTDHANDLES, hStdInput=0, hStdOutput=0, hStdError=0
        )
        assert (
            subprocess.call([program, *words], startupinfo=start, creationflags=subprocess.DETACHED_PROCESS)
            == code
        )
    print(f"{program}: has no console, our icon in {len(icons)} sizes, version {__version__}, and exit codes")
