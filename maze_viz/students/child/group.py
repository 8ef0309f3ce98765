"""Making the processes that a student's code starts end with this one."""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000
_SET_CHILD_SUBREAPER = 36


def start_group() -> None:
    """On Windows, join a job object that ends its members when this process ends. Elsewhere we lead a session."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # Orphans become our children, and so can be found.
    elif sys.platform == "win32":
        from ctypes.wintypes import DWORD, HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        limits = (DWORD * (36 if sys.maxsize > 2**32 else 28))()  # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
        limits[4] = _KILL_ON_JOB_CLOSE  # Its LimitFlags.
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))


def kill_group(leader: int) -> None:
    """On Linux, also those who have left it. On Windows the job object does this when the leader ends."""
    if sys.platform != "win32":
        for pid in (*_descendants(leader), -leader):
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)


def _descendants(pid: int) -> list[int]:
    family = [pid]
    for parent in family:
        with suppress(OSError):
            for thread in Path(f"/proc/{parent}/task").iterdir():
                family += map(int, (thread / "children").read_bytes().split())
    return family[1:]
