"""`whisplay ask` against llama.cpp's own server, running SmolLM2-135M."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import numpy as np
import pytest

from tests import needs
from whisplay.contracts import Message
from whisplay.engines.llm.openai import OpenAIChat
from whisplay.engines.remote.provider import Provider

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def llama_server():
    prefix = needs.TEST_CACHE / "llama"
    program = Path(shutil.which("llama-server") or prefix / "bin" / "llama-server")
    if not program.exists():
        micromamba = shutil.which("micromamba") or pytest.skip("needs llama-server or micromamba")
        command = [micromamba, "create", "-yq", "-p", prefix, "-c", "conda-forge"]
        subprocess.run([*command, "llama.cpp=*=cpu*"], check=True)
    return program


def tensors(path):
    """Each tensor of a bfloat16 safetensors file, as float32."""
    data = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    for name, entry in json.loads(data[8:start].tobytes()).items():
        if name != "__metadata__":
            first, last = entry["data_offsets"]
            halves = data[start + first : start + last].view("<u2").astype(np.uint32)
            yield name, (halves << 16).view(np.float32).reshape(entry["shape"])


def write_gguf(source, target):
    import gguf

    config = json.loads((source / "config.json").read_text())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokenizer = json.loads((source / "tokenizer.json").read_text())
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in tensors(source / "model.safetensors"):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows, where the original pairs each head's halves.
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        stored = weights.astype(np.float16) if weights.ndim == 2 else weights
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def model_file():
    from huggingface_hub import snapshot_download

    target = needs.TEST_CACHE / "smollm2-135m.gguf"
    if not target.exists():
        files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
        source = snapshot_download(MODEL, allow_patterns=files, cache_dir=needs.TEST_CACHE / "hub")
        write_gguf(Path(source), target.with_suffix(".part"))
        target.with_suffix(".part").rename(target)
    return target


def is_ready(url):
    try:
        return httpx2.get(f"{url}/health").is_success
    except httpx2.TransportError:
        return False


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    command = [llama_server(), "-m", model_file(), "--jinja", "--temp", "0", "-n", "60"]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command += ["-c", "4096", "-t", "1", "--host", "127.0.0.1", "--port", str(port)]
    log = tmp_path_factory.mktemp("llama") / "llama.log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            while not is_ready(f"http://127.0.0.1:{port}"):
                assert server.poll() is None, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


async def test_a_history_too_long_for_a_real_server_is_shortened(url):
    model = OpenAIChat(Provider("llama.cpp", url, "", "smollm2", "KEY", "URL", "MODEL"))
    long_ago = [Message("user", "Hello there. " * 3000), Message("assistant", "Hello.")]
    question = Message("user", "What is the capital of France?")
    parts = [part async for part in model.stream([*long_ago, question], [])]
    await model.close()
    assert len(parts) > 1 and "Paris" in "".join(parts)


def test_a_real_server_answers_a_question(url, tmp_path):
    settings = {"LLM_SERVER": "openai", "OPENAI_API_BASE_URL": url, "OPENAI_LLM_MODEL": "smollm2"}
    result = subprocess.run(
        [sys.executable, "-m", "whisplay", "ask", "--json", "What is the capital of France?"],
        cwd=tmp_path,
        env=os.environ | settings | {"OPENAI_API_KEY": ""},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    turn = json.loads(result.stdout)
    assert turn["error"] is None
    assert "Paris" in turn["reply"] and "Paris" in " ".join(turn["spoken"])
