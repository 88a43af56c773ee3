"""The archive that is handed out, and checksums. Nothing in it tells who built it, where or in what order."""

import gzip
import hashlib
import stat
import tarfile
import zipfile
from pathlib import Path

from tools.package.clock import build_seconds, build_time
from tools.package.places import Build, checksum_of

FIRST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def write_archive(made: Build, papers: Path) -> None:
    """It unpacks to one folder, with the program at the top and the papers beside it."""
    whole = made.onefile or made.system == "macos"
    members = [*([made.result] if whole else sorted(made.result.iterdir())), *sorted(papers.iterdir())]
    (_zip if made.system == "windows" else _tar)(made, members)


def write_checksum(file: Path) -> Path:
    with file.open("rb") as opened:
        digest = hashlib.file_digest(opened, "sha256").hexdigest()
    # Written as bytes, since `sha256sum -c` may take a Windows line ending for part of the name.
    checksum_of(file).write_bytes(f"{digest}  {file.name}\n".encode())
    return checksum_of(file)


def _tar(made: Build, members: list[Path]) -> None:
    with (
        gzip.GzipFile(made.archive, "wb", compresslevel=6, mtime=build_seconds()) as packed,
        tarfile.open(fileobj=packed, mode="w") as archive,
    ):
        for member in members:
            archive.add(member, f"{made.label}/{member.name}", filter=_for_anybody)


def _for_anybody(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.mtime = build_seconds()
    return member


def _zip(made: Build, members: list[Path]) -> None:
    date = max(build_time().timetuple()[:6], FIRST_ZIP_DATE)
    with zipfile.ZipFile(made.archive, "w") as archive:
        for member in members:
            for file in filter(Path.is_file, (member, *sorted(member.rglob("*")))):
                entry = zipfile.ZipInfo(f"{made.label}/{file.relative_to(member.parent).as_posix()}", date)
                entry.external_attr = (stat.S_IFREG | 0o644) << 16
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
