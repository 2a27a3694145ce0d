"""What the system can be asked to do for a child: cap its memory, and end it with its parent.

Python cannot do either itself while it is stuck in one operation, such as ``10**10**10``.
"""

import ctypes
import signal
import sys
import time
from contextlib import suppress
from functools import cache

MAX_MEMORY = 2 * 2**30

if sys.platform == "win32":
    _KILL_ON_CLOSE, _LIMIT_MEMORY, _EXTENDED_LIMITS = 0x2000, 0x100, 9

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits, with names only for what is set."""

        _fields_ = (
            ("before", ctypes.c_byte * 16),
            ("flags", ctypes.c_uint32),
            ("between", ctypes.c_byte * 92),
            ("process_memory", ctypes.c_size_t),
            ("after", ctypes.c_byte * 24),
        )

    @cache
    def _job() -> ctypes.c_void_p:
        """Windows ends every process in it when this one lets go of it, however that happens."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_CLOSE | _LIMIT_MEMORY, process_memory=MAX_MEMORY)
        kernel.SetInformationJobObject(
            job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        return job


def adopt(handle: int) -> None:
    """In the parent, for each new child."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.AssignProcessToJobObject(_job(), ctypes.c_void_p(handle))


def confine() -> None:
    """In the child, as it starts."""
    if sys.platform == "linux":
        import resource

        set_parent_death_signal = 1
        ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGKILL)
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (min(MAX_MEMORY, hard % 2**63), hard))


def allow(seconds: float) -> None:
    """In the child, for each job. macOS has only this limit on processor time to end an orphan."""
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_CPU)[1]
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_CPU, (round(time.process_time() + seconds), hard))
