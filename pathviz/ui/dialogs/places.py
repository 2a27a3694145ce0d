"""Where a teacher's files are likely to be: the usual folders, and the drives."""

import ctypes
import getpass
import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from pathviz.i18n import tr


def places() -> list[tuple[str, Path]]:
    usual = [
        (tr("Desktop"), platformdirs.user_desktop_path()),
        (tr("Documents"), platformdirs.user_documents_path()),
        (tr("Downloads"), platformdirs.user_downloads_path()),
        (tr("Home folder"), Path.home()),
    ]
    return [(name, folder) for name, folder in usual if os.path.isdir(folder)] + _drives()


def _drives() -> list[tuple[str, Path]]:
    if sys.platform == "win32":
        present = ctypes.windll.kernel32.GetLogicalDrives()  # without waking any of them
        letters = (letter for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1)
        return [(f"{letter}:", Path(f"{letter}:/")) for letter in letters]
    drives = [("/", Path("/"))]
    for mounts in ("/Volumes", "/media/{user}", "/run/media/{user}"):
        with suppress(OSError, KeyError):
            folder = Path(mounts.format(user=getpass.getuser()))
            drives += [(drive.name, drive) for drive in sorted(folder.iterdir())]
    return drives
