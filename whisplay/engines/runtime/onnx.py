"""ONNX Runtime sessions that suit a small board."""

import importlib.util
import os
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from whisplay.contracts import EngineError


def cores() -> int:
    """How many threads a model may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 4)


def leave_cores_to_models() -> None:
    """After a product, NumPy's threads spin for a tenth of a second, just as a model starts."""
    threadpool_limits(1, "blas")


def runtime() -> Any:
    """The onnxruntime module. Call this before importing a package that imports it."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def open_session(path: Path, threads: int = 1) -> Any:
    """A session that holds no memory and uses no processor between runs."""
    onnxruntime = runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    # Threads spin between the steps of a run, which is quicker, and stop when it ends.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Or 8-bit sums overflow on x86 without VNNI, and a model answers otherwise than on a Pi.
    options.add_session_config_entry("session.x64quantprecision", "1")
    try:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception as error:  # Its errors share no narrower base.
        raise EngineError(
            f"{path} is not a usable ONNX model; replace it. ({error})",
            brief="A model file is damaged.",
        ) from error


def bundled(package: str, relative: str) -> Path:
    """A file that ships inside `package`, found without the cost of importing it."""
    spec = importlib.util.find_spec(package)
    if spec and spec.origin and (path := Path(spec.origin).parent / relative).exists():
        return path
    raise EngineError(
        f"The {package} package is missing or lacks {relative}. Install Whisplay again.",
        brief=f"The {package} package is missing.",
    )
