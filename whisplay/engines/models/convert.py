"""Turns Whisper, Llama and BERT safetensors into CTranslate2 int8, with numpy alone.

Run as `convert.py whisper|llama|bert SOURCE TARGET`. Weights are quantised a block at a time into
files that are mapped, so no model is ever held in memory whole.
"""

import json
import math
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from numpy.typing import NDArray
from tokenizers import Tokenizer

BLOCK_ROWS = 2048
STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Safetensors:
    """A safetensors file: an 8-byte length, a JSON index of that length, then the data."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "model.safetensors"
        with self._path.open("rb") as file:
            self._index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            self._start = file.tell()

    def __contains__(self, name: str) -> bool:
        return name in self._index

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.concatenate(list(self._blocks(name)))

    def _blocks(self, name: str) -> Iterator[NDArray[np.float32]]:
        entry = self._index[name]
        rows, *row_shape = entry["shape"]
        with self._path.open("rb") as file:
            file.seek(self._start + entry["data_offsets"][0])
            for first in range(0, rows, BLOCK_ROWS):
                count = min(BLOCK_ROWS, rows - first) * math.prod(row_shape)
                block = np.fromfile(file, STORED_AS[entry["dtype"]], count)
                if entry["dtype"] == "BF16":
                    block = (block.astype(np.uint32) << 16).view(np.float32)
                yield block.astype(np.float32, copy=False).reshape(-1, *row_shape)

    def linear(self, spec: Any, *layers: str) -> None:
        """Fill `spec` with `layers` stacked, in int8 with one scale for each row."""
        names = [f"{layer}.weight" for layer in layers]
        scales = []
        with tempfile.TemporaryFile(dir=self._path.parent) as file:
            for block in (block for name in names for block in self._blocks(name)):
                peak = np.abs(block).max(axis=1)
                scales.append(127 / np.where(peak > 1e-30, peak, 127))
                file.write(np.rint(block * scales[-1][:, None]).astype(np.int8).tobytes())
            file.flush()
            spec.weight_scale = np.concatenate(scales)
            spec.weight = np.memmap(file, np.int8, "r").reshape(len(spec.weight_scale), -1)
        if any(f"{layer}.bias" in self for layer in layers):
            spec.bias = np.concatenate([self._bias(layer) for layer in layers])

    def _bias(self, layer: str) -> NDArray[np.float32]:
        if f"{layer}.bias" in self:
            return self[f"{layer}.bias"]
        return np.zeros(self._index[f"{layer}.weight"]["shape"][0], np.float32)

    def norm(self, spec: Any, layer: str) -> None:
        spec.gamma = self[f"{layer}.weight"]
        if f"{layer}.bias" in self:
            spec.beta = self[f"{layer}.bias"]

    def self_attention(self, spec: Any, layer: str, output: str) -> None:
        self.linear(spec.linear[0], *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        self.linear(spec.linear[1], f"{layer}.self_attn.{output}")

    def embeddings(self, decoder: Any, layer: str, head: str) -> None:
        self.linear(decoder.embeddings, layer)
        self.linear(decoder.projection, head if f"{head}.weight" in self else layer)


def whisper(source: Path, config: dict[str, Any], tokens: list[str]) -> Any:
    weights = Safetensors(source)
    spec = specs.WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for name in ("conv1", "conv2"):
        convolution = getattr(spec.encoder, name)
        convolution.weight = weights[f"model.encoder.{name}.weight"]
        convolution.bias = weights[f"model.encoder.{name}.bias"]
    weights.embeddings(spec.decoder, "model.decoder.embed_tokens", "proj_out")
    for half, prefix in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
        weights.norm(half.layer_norm, f"{prefix}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{prefix}.layers.{number}"
            weights.self_attention(layer.self_attention, name, "out_proj")
            weights.norm(layer.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
            weights.linear(layer.ffn.linear_0, f"{name}.fc1")
            weights.linear(layer.ffn.linear_1, f"{name}.fc2")
            weights.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            if half is spec.decoder:
                cross = f"{name}.encoder_attn"
                weights.linear(layer.attention.linear[0], f"{cross}.q_proj")
                weights.linear(layer.attention.linear[1], f"{cross}.k_proj", f"{cross}.v_proj")
                weights.linear(layer.attention.linear[2], f"{cross}.out_proj")
                weights.norm(layer.attention.layer_norm, f"{cross}_layer_norm")
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens + timestamps)
    return spec


def llama(source: Path, config: dict[str, Any], tokens: list[str]) -> Any:
    if config.get("model_type") != "llama" or config.get("rope_scaling"):
        sys.exit("only plain Llama-shaped models such as SmolLM2 can be the starter")
    weights = Safetensors(source)
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    spec = specs.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        heads,
        activation=specs.Activation.SWISH,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config.get("rope_theta", 10_000),
        num_heads_kv=None if kv_heads == heads else kv_heads,
    )
    spec.decoder.scale_embeddings = False
    weights.embeddings(spec.decoder, "model.embed_tokens", "lm_head")
    weights.norm(spec.decoder.layer_norm, "model.norm")
    for number, layer in enumerate(spec.decoder.layer):
        name = f"model.layers.{number}"
        weights.self_attention(layer.self_attention, name, "o_proj")
        weights.norm(layer.self_attention.layer_norm, f"{name}.input_layernorm")
        weights.norm(layer.ffn.layer_norm, f"{name}.post_attention_layernorm")
        weights.linear(layer.ffn.linear_0, f"{name}.mlp.gate_proj")
        weights.linear(layer.ffn.linear_0_noact, f"{name}.mlp.up_proj")
        weights.linear(layer.ffn.linear_1, f"{name}.mlp.down_proj")
    spec.config.bos_token = tokens[config["bos_token_id"]]
    spec.config.eos_token = tokens[config["eos_token_id"]]
    spec.config.unk_token = tokens[0]
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.register_vocabulary(tokens)
    return spec


def bert(source: Path, config: dict[str, Any], tokens: list[str]) -> Any:
    """Up to the pooler. CTranslate2 has no place for a classifier, which is saved beside it."""
    weights = Safetensors(source)
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.common_spec.EmbeddingsMerge.ADD,
    )
    spec = specs.TransformerEncoderModelSpec(
        encoder, pooling_layer=True, pooling_activation=specs.Activation.Tanh
    )
    encoder.scale_embeddings = False
    weights.linear(encoder.embeddings[0], "bert.embeddings.word_embeddings")
    weights.linear(encoder.embeddings[1], "bert.embeddings.token_type_embeddings")
    encoder.position_encodings.encodings = weights["bert.embeddings.position_embeddings.weight"]
    weights.norm(encoder.layernorm_embedding, "bert.embeddings.LayerNorm")
    weights.linear(spec.pooler_dense, "bert.pooler.dense")
    for number, layer in enumerate(encoder.layer):
        name = f"bert.encoder.layer.{number}"
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        weights.linear(layer.self_attention.linear[0], *parts)
        weights.linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
        weights.norm(layer.self_attention.layer_norm, f"{name}.attention.output.LayerNorm")
        weights.linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        weights.linear(layer.ffn.linear_1, f"{name}.output.dense")
        weights.norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
    head = np.append(weights["classifier.weight"][0], weights["classifier.bias"][0])
    np.save(source / "classifier.npy", head)
    spec.config.unk_token = "[UNK]"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary(tokens)
    return spec


def convert(kind: str, source: Path, target: Path) -> None:
    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    config = json.loads((source / "config.json").read_bytes())
    tokens = sorted(ids, key=ids.__getitem__)
    spec = {"whisper": whisper, "llama": llama, "bert": bert}[kind](source, config, tokens)
    spec.validate()
    spec.optimize()
    target.mkdir()
    spec.save(str(target))
    for name in ("tokenizer.json", "preprocessor_config.json", "classifier.npy"):
        if (source / name).exists():
            shutil.copy(source / name, target)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
