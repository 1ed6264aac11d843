"""Cuts a Piper voice in two where its vocoder begins. Run as a script, in a child process."""

import sys
from pathlib import Path

import onnx
from onnx import TensorProto, helper

_VOCODER = "/dec/"


def split(voice: Path, target: Path) -> None:
    """`target` stays empty if the voice is not laid out as we expect."""
    target.mkdir()
    model = onnx.load(voice)
    graph = model.graph
    maker = {name: node for node in graph.node for name in node.output}
    # What the vocoder takes from the rest: the sound's frames first, then any speaker's vector.
    joins = [
        name
        for node in graph.node
        if node.name.startswith(_VOCODER) and node.op_type == "Conv"
        for name in node.input[:1]
        if name in maker and not maker[name].name.startswith(_VOCODER)
    ]
    if not joins:
        return
    between = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in joins]
    graph.value_info.extend(between)
    extractor = onnx.utils.Extractor(model)
    stages = {
        "front": extractor.extract_model([each.name for each in graph.input], joins),
        "vocoder": extractor.extract_model(joins, [graph.output[0].name]),
    }
    for name, stage in stages.items():
        # Weights in a file of their own are mapped, not copied, so the kernel can page them out.
        path = target / f"{name}.onnx"
        onnx.save(stage, path, save_as_external_data=True, location=f"{name}.weights")
    for path in target.iterdir():
        path.chmod(voice.stat().st_mode & 0o666 | 0o600)


if __name__ == "__main__":
    split(Path(sys.argv[1]), Path(sys.argv[2]))
