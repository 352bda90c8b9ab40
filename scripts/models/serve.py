"""Serves the three small open models of examples/jury.llamacpp.yaml on loopback, until it is interrupted.

The first run downloads 9 GB from Hugging Face, and converts it. Everything is kept in the folder that
SURETY_MODELS names, by default ~/.cache/surety/models. Arguments go to each llama-server, as in --threads 4.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from convert import convert
from huggingface_hub import snapshot_download

CONTEXT_TOKENS = 8192
HOST = "127.0.0.1"


@dataclass(frozen=True)
class Model:
    repository: str
    revision: str
    pre_tokenizer: str
    quantisation: str
    port: int

    @property
    def name(self) -> str:
        return f"{self.repository.split('/')[1]}-{self.quantisation}"


MODELS = [
    Model("ibm-granite/granite-3.3-2b-instruct", "707f574c62054322f6b5b04b6d075f0a8f05e0f0", "refact", "Q4_0", 8081),
    Model("HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674", "smollm", "Q4_0", 8082),
    Model("HuggingFaceTB/SmolLM2-360M-Instruct", "a10cc1512eabd3dde888204e902eca88bddb4951", "smollm", "Q8_0", 8083),
]


class ServeError(Exception):
    """A failure that the user can mend."""


def prepare(model: Model, cache: Path) -> Path:
    """Returns the model's quantised file, which appears only once it is whole."""
    target = cache / f"{model.name}.gguf"
    if target.exists():
        return target
    print(f"Downloading and converting {model.repository}.", file=sys.stderr)
    weights = snapshot_download(
        model.repository,
        revision=model.revision,
        cache_dir=cache / "downloads",
        allow_patterns=["*.safetensors", "config.json", "tokenizer.json", "tokenizer_config.json"],
    )
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        full, quantised = Path(scratch, "full.gguf"), Path(scratch, "quantised.gguf")
        convert(Path(weights), model.pre_tokenizer, full)
        command = ["llama-quantize", str(full), str(quantised), model.quantisation]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if result.returncode != 0:
            raise ServeError(f"llama-quantize failed on {model.repository}:\n{result.stderr[-2000:]}")
        quantised.rename(target)
    return target


def start(model: Model, weights: Path, stack: ExitStack) -> subprocess.Popen[bytes]:
    log = stack.enter_context(weights.with_suffix(".log").open("wb"))
    command = ["llama-server", "--model", str(weights), "--alias", model.name, "--host", HOST, "--port", str(model.port)]
    command += ["--ctx-size", str(CONTEXT_TOKENS), "--parallel", "1", "--cache-ram", "1024", *sys.argv[1:]]
    server = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
    stack.callback(server.terminate)
    return server


def is_ready(model: Model) -> bool:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(f"http://{HOST}:{model.port}/health", timeout=5):
            return True
    except OSError:
        return False


def serve(cache: Path) -> None:
    if not (shutil.which("llama-server") and shutil.which("llama-quantize")):
        raise ServeError(
            "llama-server and llama-quantize must be on PATH. Run `brew install llama.cpp`, "
            "or unpack a release from https://github.com/ggml-org/llama.cpp/releases."
        )
    cache.mkdir(parents=True, exist_ok=True)
    files = {model: prepare(model, cache) for model in MODELS}
    with ExitStack() as stack:
        servers = {model: start(model, weights, stack) for model, weights in files.items()}
        loading = set(MODELS)
        while True:
            time.sleep(1)
            for model, server in servers.items():
                if server.poll() is not None:
                    raise ServeError(f"{model.name} stopped: see {files[model].with_suffix('.log')}.")
                if model in loading and is_ready(model):
                    loading.remove(model)
                    print(f"{model.name} answers at http://{HOST}:{model.port}/v1", file=sys.stderr)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        serve(Path(os.environ.get("SURETY_MODELS") or "~/.cache/surety/models").expanduser())
    except KeyboardInterrupt:
        pass
    except ServeError as error:
        sys.exit(str(error))
