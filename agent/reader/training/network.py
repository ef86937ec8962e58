"""The reader's network: all-MiniLM-L6-v2, a BERT, with a head that labels each token and one that gives its meaning."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lamogen.agent.reader.schema import LINKS, OPS, TAGS
from lamogen.knowledge_base.encoder import WIDTH

BASE, BASE_REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_VOCABULARY, _POSITIONS, _LAYERS, _HEADS = 30522, 512, 6, 12


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.asks, self.mixes = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widens, self.narrows = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.mixed, self.done = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, x: Tensor, present: Tensor | None) -> Tensor:
        query, key, value = self.asks(x).unflatten(-1, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4).unbind()
        heard = functional.scaled_dot_product_attention(query, key, value, present)
        x = self.mixed(x + self.mixes(heard.transpose(1, 2).flatten(2)))
        return self.done(x + self.narrows(functional.gelu(self.widens(x))))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(_VOCABULARY, WIDTH).requires_grad_(False)
        # What is learnt of each word is often hidden in training, so that one that no message has is understood too.
        self.learnt: nn.Embedding | None = nn.Embedding(_VOCABULARY, WIDTH, sparse=True)
        nn.init.zeros_(self.learnt.weight)
        self.places, self.begun = nn.Parameter(torch.zeros(_POSITIONS, WIDTH)), nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(_LAYERS))
        self.labels = nn.Linear(WIDTH, len(TAGS) + len(OPS) + len(LINKS) + 2)
        self.meaning = nn.Linear(WIDTH, WIDTH)
        nn.init.eye_(self.meaning.weight), nn.init.zeros_(self.meaning.bias)

    def forward(self, ids: Tensor, present: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """(B, T) tokens, and which are no padding, to (B, T, 384) meanings and the logits of `schema.COLUMNS`."""
        x = self.words(ids) + self.places[: ids.shape[1]]
        if self.learnt:
            x = x + self.learnt(ids) * (torch.rand_like(x[..., :1]) > 0.2 if self.training else 1)
        x = functional.dropout(self.begun(x), 0.1, self.training)
        for layer in self.layers:
            x = layer(x, None if present is None else present[:, None, None])
        return self.meaning(x), self.labels(functional.dropout(x, 0.1, self.training))

    def fold(self) -> None:
        """Keep one table of words."""
        assert self.learnt
        self.words.weight.data += self.learnt.weight.data
        self.learnt = None


def base_file(name: str) -> str:
    from huggingface_hub import hf_hub_download

    return hf_hub_download(BASE, name, revision=BASE_REVISION)


def pretrained() -> Network:
    from safetensors.torch import load_file

    base, network = load_file(base_file("model.safetensors")), Network()
    state = {
        "words.weight": base["embeddings.word_embeddings.weight"],
        "places": base["embeddings.position_embeddings.weight"] + base["embeddings.token_type_embeddings.weight"][0],
    }
    names = {
        "asks": [f"attention.self.{each}" for each in ("query", "key", "value")],
        "mixes": ["attention.output.dense"],
        "mixed": ["attention.output.LayerNorm"],
        "widens": ["intermediate.dense"],
        "narrows": ["output.dense"],
        "done": ["output.LayerNorm"],
    }
    for kind in ("weight", "bias"):
        state[f"begun.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
        for n in range(_LAYERS):
            for own, theirs in names.items():
                state[f"layers.{n}.{own}.{kind}"] = torch.cat([base[f"encoder.layer.{n}.{t}.{kind}"] for t in theirs])
    network.load_state_dict(state, strict=False)
    return network
