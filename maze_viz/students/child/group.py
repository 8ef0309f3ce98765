"""Making the processes that a student's code starts end with this one."""

import os
import signal
import sys
from typing import NoReturn

_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000


def start_group() -> None:
    """On Windows, join a job object that ends its members when this process ends. Elsewhere we lead a session."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        limits = (DWORD * (36 if sys.maxsize > 2**32 else 28))()  # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
        limits[4] = _KILL_ON_JOB_CLOSE  # Its LimitFlags.
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))


def end_group() -> NoReturn:
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)
