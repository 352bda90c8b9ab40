"""Writes a Llama or Granite model from Hugging Face as GGUF, the format that llama.cpp reads.

llama.cpp's own converter is in no package, and needs PyTorch.
"""

import json
from pathlib import Path
from typing import Any, TypeAlias

import gguf
import ml_dtypes
import numpy as np
import numpy.typing as npt
from safetensors import safe_open

Config = dict[str, Any]
Tensor: TypeAlias = npt.NDArray[Any]

ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "granite": gguf.MODEL_ARCH.GRANITE}


def convert(folder: Path, pre_tokenizer: str, target: Path) -> None:
    """Keeps the weights at 16 bits. pre_tokenizer is llama.cpp's name for how the model splits words."""
    config = read_json(folder / "config.json")
    if config["model_type"] not in ARCHITECTURES or config.get("rope_scaling"):
        raise ValueError(f"{folder}: only plain Llama and Granite models can be converted")
    writer = gguf.GGUFWriter(target, config["model_type"])
    add_shape(writer, config)
    add_tokenizer(writer, folder, config["vocab_size"], pre_tokenizer)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def read_json(path: Path) -> Config:
    document: Config = json.loads(path.read_bytes())
    return document


def add_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, size: int, pre_tokenizer: str) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    tokens = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    types = dict.fromkeys(tokens, gguf.TokenType.NORMAL)
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        types[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list([tokens[number] for number in range(size)])
    writer.add_token_types([types[number] for number in range(size)])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: Config) -> None:
    names = gguf.get_tensor_name_map(ARCHITECTURES[config["model_type"]], config["num_hidden_layers"])
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, framework="numpy") as tensors:
            for source in tensors.keys():  # noqa: SIM118  (not a dict)
                name = names.get_name(source, try_suffixes=[".weight"])
                if name is None:
                    raise ValueError(f"{shard}: llama.cpp has no place for the tensor {source}")
                tensor = tensors.get_tensor(source)
                if name.endswith("attn_q.weight"):
                    tensor = interleave(tensor, config["num_attention_heads"])
                elif name.endswith("attn_k.weight"):
                    tensor = interleave(tensor, config["num_key_value_heads"])
                if tensor.ndim == 1:
                    writer.add_tensor(name, tensor.astype(np.float32))
                else:
                    bits = tensor.astype(ml_dtypes.bfloat16).view(np.uint8)
                    writer.add_tensor(name, bits, raw_dtype=gguf.GGMLQuantizationType.BF16)


def interleave(tensor: Tensor, heads: int) -> Tensor:
    """Hugging Face rotates the two halves of a head together, and llama.cpp rotates neighbouring rows."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
