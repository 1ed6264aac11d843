"""Tunes the process's memory. The calls to glibc do nothing with another C library.

Python has no call for these, and glibc reads its own variables only before Python starts.
"""

import ctypes
import gc

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_libc = ctypes.CDLL(None)


def share_one_heap() -> None:
    """Call it before threads start. Otherwise each keeps a heap, and all it freed, to itself."""
    if hasattr(_libc, "mallopt"):
        _libc.mallopt(_M_ARENA_MAX, 1)
        # The engines reuse each other's buffers until `give_back`; fresh pages are slow to touch.
        _libc.mallopt(_M_MMAP_THRESHOLD, 32 * 2**20)
        _libc.mallopt(_M_TRIM_THRESHOLD, 64 * 2**20)


def give_back() -> None:
    """Return freed memory to the system."""
    if hasattr(_libc, "malloc_trim"):
        _libc.malloc_trim(0)


def settle() -> None:
    """Spare what is loaded from garbage collection, whose pass over it could stall playback."""
    gc.freeze()


def unsettle() -> None:
    gc.unfreeze()
