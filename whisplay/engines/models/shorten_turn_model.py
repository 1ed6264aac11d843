"""Rewrites smart-turn to read only the last half of its 8 s. Run as a script.

How a turn ends is in its last words. The model judges these about as well, for under half the work.
"""

import sys
from pathlib import Path

import onnx
from onnx import numpy_helper

POSITIONS = 400


def rewrite(original: Path, target: Path) -> None:
    model = onnx.load(original)
    del model.graph.value_info[:]
    model.graph.input[0].type.tensor_type.shape.dim[-1].dim_value //= 2
    for weight in model.graph.initializer:
        values = numpy_helper.to_array(weight)
        if weight.name.endswith("embed_positions.weight"):
            weight.CopyFrom(numpy_helper.from_array(values[POSITIONS // 2 :], weight.name))
        elif values.shape == (1,) and values[0] == POSITIONS:
            weight.CopyFrom(numpy_helper.from_array(values // 2, weight.name))
    target.mkdir()
    onnx.save(model, target / "model.onnx")


if __name__ == "__main__":
    rewrite(Path(sys.argv[1]), Path(sys.argv[2]))
