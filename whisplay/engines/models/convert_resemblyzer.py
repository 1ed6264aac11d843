"""Resemblyzer's checkpoint as an ONNX model: `convert_resemblyzer.py CHECKPOINT FOLDER`.

The checkpoint is PyTorch's older format: pickles, and then each tensor as a count and raw floats.
"""

import collections
import pickle
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

LAYERS, WIDTH, BANDS = 3, 256, 40


class _Description(pickle.Unpickler):
    """Reads where the tensors are. It imports and runs nothing that the file names."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("collections", "OrderedDict"):
            return collections.OrderedDict
        if (module, name) == ("torch._utils", "_rebuild_tensor_v2"):
            return lambda storage, offset, shape, *_: (storage, offset, shape)
        if name == "FloatStorage":
            return None
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a checkpoint")

    def persistent_load(self, saved: Any) -> Any:
        return saved[2]


def read_weights(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        *_, checkpoint, order = (_Description(file).load() for _ in range(5))
        storages = {
            key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4")
            for key in order
        }
    return {
        name: storages[key][offset : offset + int(np.prod(shape))].reshape(shape)
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }


def build(weights: dict[str, Any]) -> onnx.ModelProto:
    """From "mel" (frames, windows, BANDS) to "voice" (1, windows, WIDTH)."""

    def gates(name: str) -> Any:
        entry, forget, cell, output = np.split(weights[f"lstm.{name}"], 4)
        return np.concatenate([entry, output, forget, cell])[None]

    constants = {
        "axis": np.array([1]),
        "weight": weights["linear.weight"].T,
        "bias": weights["linear.bias"],
    }
    nodes, below = [], "mel"
    for n in range(LAYERS):
        constants[f"w{n}"], constants[f"r{n}"] = gates(f"weight_ih_l{n}"), gates(f"weight_hh_l{n}")
        constants[f"b{n}"] = np.hstack([gates(f"bias_ih_l{n}"), gates(f"bias_hh_l{n}")])
        inputs = [below, f"w{n}", f"r{n}", f"b{n}"]
        nodes.append(helper.make_node("LSTM", inputs, [f"all{n}", f"last{n}"], hidden_size=WIDTH))
        nodes.append(helper.make_node("Squeeze", [f"all{n}", "axis"], [below := f"layer{n}"]))
    nodes[-1:] = [
        helper.make_node("MatMul", [f"last{LAYERS - 1}", "weight"], ["scaled"]),
        helper.make_node("Add", ["scaled", "bias"], ["shifted"]),
        helper.make_node("Relu", ["shifted"], ["voice"]),
    ]
    graph = helper.make_graph(
        nodes,
        "voice",
        [helper.make_tensor_value_info("mel", onnx.TensorProto.FLOAT, [None, None, BANDS])],
        [helper.make_tensor_value_info("voice", onnx.TensorProto.FLOAT, [1, None, WIDTH])],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


if __name__ == "__main__":
    checkpoint, folder = map(Path, sys.argv[1:])
    folder.mkdir()
    onnx.save(build(read_weights(checkpoint)), folder / "model.onnx")
