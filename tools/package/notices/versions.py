"""Reads the version of a library that comes inside a wheel or Python, from the copy that is bundled.

Most libraries have a function that tells it. A file's name will not do: libFLAC.so.14 is FLAC 1.5.
"""

import decimal
import pyexpat
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_uint8, c_void_p
from pathlib import Path

from tools.package.notices import wheels

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Reader = Callable[[Path], str]
"""It may return more than the number, or raise if this file is not the one that knows."""
_NUMBER = re.compile(r"(zlib-ng )?[0-9]+(\.[0-9]+)+(-[0-9]+-g[0-9a-f]+(-dirty)?)?|\b[0-9]+[a-z]\b")
"""A build from between two releases adds its commit, as `git describe` does."""


def version_of(title: str, file: Path) -> str:
    """Nothing, where neither the file nor its wheel's bill of materials tells."""
    for read in READERS.get(title, ()):
        with suppress(OSError, AttributeError, ValueError):
            if number := _NUMBER.search(read(file)):
                return number[0]
    return ""


def windows_version(file: Path) -> str:
    """What Explorer shows for a DLL, where it has a version resource."""
    found = re.search("FileVersion\0".encode("utf-16-le") + rb"(?:\0\0)?((?:[0-9., ]\0)+)", file.read_bytes())
    return ".".join(re.findall("[0-9]+", found[1].decode("utf-16-le"))) if found else ""


def _said_by(function: str) -> Reader:
    def read(file: Path) -> str:
        call = CDLL(str(file))[function]
        call.restype = c_char_p
        # Some take pointers, and do without them.
        return str(call(None, None, None).decode())

    return read


def _kept_in(constant: str) -> Reader:
    return lambda file: (c_char_p.in_dll(CDLL(str(file)), constant).value or b"").decode()


def _packed_by(function: str, bits: int) -> Reader:
    def read(file: Path) -> str:
        number = CDLL(str(file))[function]()
        return ".".join(str(number >> bits * place & (1 << bits) - 1) for place in (2, 1, 0))

    return read


def _filled_by(function: str, starter: str = "") -> Reader:
    """`starter` is called first, where the function needs the library to have been started."""

    def read(file: Path) -> str:
        library, parts = CDLL(str(file)), [c_int() for _ in range(3)]
        if starter:
            library[starter]()
        library[function](*map(byref, parts))
        return ".".join(str(part.value) for part in parts)

    return read


def _linked(function: str) -> Reader:
    def read(file: Path) -> str:
        call = CDLL(str(file))[function]
        call.restype = POINTER(c_uint8 * 3)
        return ".".join(map(str, call().contents))

    return read


def _written(pattern: bytes) -> Reader:
    return lambda file: found[1].decode() if (found := re.search(pattern, file.read_bytes())) else ""


def _billed(component: str) -> Reader:
    def read(file: Path) -> str:
        return next((one.version for one in wheels.components_with(file) if one.name == component), "")

    return read


def _sdl(file: Path) -> str:
    CDLL(str(file)).SDL_GetVersion(parts := (c_uint8 * 3)())
    return ".".join(map(str, parts))


def _freetype(file: Path) -> str:
    library, handle, parts = CDLL(str(file)), c_void_p(), [c_int() for _ in range(3)]
    library.FT_Init_FreeType(byref(handle))
    library.FT_Library_Version(handle, *map(byref, parts))
    library.FT_Done_FreeType(handle)
    return ".".join(str(part.value) for part in parts)


def _glib(file: Path) -> str:
    library = CDLL(str(file))
    parts = (c_int.in_dll(library, f"glib_{part}_version") for part in ("major", "minor", "micro"))
    return ".".join(str(part.value) for part in parts)


READERS: dict[str, list[Reader]] = {
    "SDL": [_sdl],
    "SDL_image": [_linked("IMG_Linked_Version")],
    "SDL_mixer": [_linked("Mix_Linked_Version")],
    "SDL_ttf": [_linked("TTF_Linked_Version")],
    "FreeType": [_freetype, _filled_by("TTF_GetFreeTypeVersion", "TTF_Init")],
    "HarfBuzz": [_said_by("hb_version_string"), _filled_by("TTF_GetHarfBuzzVersion")],
    "Brotli": [_packed_by("BrotliDecoderVersion", 12)],
    "libjpeg": [
        _written(rb"libjpeg-turbo version ([0-9.]+)"),
        _written(rb"\0([0-9][a-z]) +[0-9]+-\w+-[0-9]{4}\0"),
    ],
    "libpng": [_said_by("png_get_libpng_ver")],
    "LibTIFF": [_said_by("TIFFGetVersion")],
    "libwebp": [_packed_by("WebPGetDecoderVersion", 8)],
    # zlib-ng answers with the version of the zlib that it stands in for.
    "zlib": [
        _written(rb" (zlib-ng [0-9.]+)"),
        _said_by("zlibVersion"),
        _written(rb" inflate ([0-9.]+) Copyright"),
    ],
    "Vorbis": [_said_by("vorbis_version_string")],
    "Opus": [_said_by("opus_get_version_string")],
    "WavPack": [_said_by("WavpackGetLibraryVersionString")],
    "libxmp": [_kept_in("xmp_version")],
    "libFLAC": [_kept_in("FLAC__VERSION_STRING")],
    "FluidSynth": [_said_by("fluid_version_str")],
    "libsndfile": [_said_by("sf_version_string")],
    "mpg123": [_said_by("mpg123_distversion")],
    "winpthreads": [windows_version],
    # A build carries the Python that makes it.
    "Expat": [lambda _: pyexpat.EXPAT_VERSION],
    "mpdecimal": [lambda _: decimal.__libmpdec_version__],
    "Zstandard": [lambda _: str(zstd.zstd_version)],
    "Prism": [_said_by("prism_version_string")],
    "GLib": [_glib],
    "libmount": [_billed("libmount")],
    "libblkid": [_billed("libblkid")],
    "libselinux": [_billed("libselinux")],
    "PCRE2": [_billed("pcre2")],
    "libffi": [_billed("libffi")],
}
"""By the titles in embedded.toml. The others keep no version in their code: see recorded.toml."""
