"""The resources that every engine gets."""

import os
import platform
from pathlib import Path

import psutil

GIBIBYTE = 1 << 30


def cores() -> int:
    return len(os.sched_getaffinity(0))


def memory_bytes() -> int:
    return psutil.virtual_memory().total


def description() -> str:
    """Names the hardware. Times recorded under another description are not reused."""
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    processor = next(models, platform.machine())
    return f"{processor}, {cores()} cores, {memory_bytes() / GIBIBYTE:.0f} GiB"
