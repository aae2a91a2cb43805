"""The small real model, and tiny random ones."""

import torch
import transformers

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def tiny(tokenizer, kind, seed=0, **settings):
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    ids = {"vocab_size": len(tokenizer), "eos_token_id": 2, "pad_token_id": 0, "bos_token_id": 1}
    config = transformers.AutoConfig.for_model(
        kind, **sizes, **ids, num_key_value_heads=2, head_dim=8, initializer_range=0.3, **settings
    )
    torch.manual_seed(seed)
    reference = transformers.AutoModelForCausalLM.from_config(config).eval()
    for name, parameter in reference.named_parameters():
        if name.endswith(".bias"):
            torch.nn.init.normal_(parameter, std=0.3)
    reference.save_pretrained("tiny")
    tokenizer.save_pretrained("tiny")
    return reference
