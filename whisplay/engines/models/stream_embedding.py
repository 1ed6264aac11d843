"""Rewrites openWakeWord's embedding model to take only the newest frames. Run as a script.

The original convolves all 76 frames at each step, though 68 were there the step before. Here each
convolution along time is handed the last rows that it saw, as an input and an output of the model,
so the result is the same for a fraction of the work.
"""

import sys
from pathlib import Path

import onnx
from onnx import TensorProto, helper, numpy_helper

WINDOW_FRAMES, STEP_FRAMES = 76, 8
_TIME = 2
"""Its tensors are laid out as batch, channel, time, band."""


def _whole_numbers(name: str, *values: int) -> TensorProto:
    return helper.make_tensor(name, TensorProto.INT64, [len(values)], values)


def rewrite(original: Path, target: Path) -> None:
    model = onnx.shape_inference.infer_shapes(onnx.load(original))
    graph = model.graph
    shapes = {
        value.name: [size.dim_value for size in value.type.tensor_type.shape.dim]
        for value in graph.value_info
    }
    del graph.value_info[:]
    batch, frames, *_ = graph.input[0].type.tensor_type.shape.dim
    batch.dim_value, frames.dim_value = 1, STEP_FRAMES
    weights = {each.name: each for each in graph.initializer}
    graph.initializer.extend([_whole_numbers("end", sys.maxsize), _whole_numbers("time", _TIME)])
    nodes = []
    for node in graph.node:
        if node.op_type == "Reshape":
            shape = weights[node.input[1]]
            sizes = [STEP_FRAMES if n == WINDOW_FRAMES else n for n in numpy_helper.to_array(shape)]
            shape.CopyFrom(_whole_numbers(shape.name, *sizes))
        elif node.op_type == "Conv" and (rows := weights[node.input[1]].dims[_TIME] - 1):
            _, channels, _, bands = shapes[node.input[0]]
            past, joined, start, kept = (
                f"{part}_{len(graph.input)}" for part in ("past", "joined", "start", "kept")
            )
            size = [1, channels, rows, bands]
            graph.input.append(helper.make_tensor_value_info(past, TensorProto.FLOAT, size))
            graph.output.append(helper.make_tensor_value_info(kept, TensorProto.FLOAT, size))
            graph.initializer.append(_whole_numbers(start, -rows))
            nodes.append(helper.make_node("Concat", [past, node.input[0]], [joined], axis=_TIME))
            nodes.append(helper.make_node("Slice", [joined, start, "end", "time"], [kept]))
            node.input[0] = joined
        nodes.append(node)
    graph.CopyFrom(helper.make_graph(nodes, "stream", graph.input, graph.output, graph.initializer))
    onnx.checker.check_model(model, full_check=True)
    target.mkdir()
    onnx.save(model, target / "model.onnx")


if __name__ == "__main__":
    rewrite(Path(sys.argv[1]), Path(sys.argv[2]))
