"""Tuning the network. A run is resumed from its folder, also after messages have been added."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import tqdm

from lamogen.agent.reader.schema import COLUMNS, SHARPNESS, UNKNOWN
from lamogen.agent.reader.training.examples import Batch, Example, batch_of, example_of
from lamogen.agent.reader.training.network import Network, pretrained
from lamogen.agent.reader.training.recombination import Message, Recombiner
from lamogen.generator.home import replacing
from lamogen.generator.networks.models import best_device
from lamogen.knowledge_base.encoder import tokens_of

_BATCH_TOKENS, _MOST_TOKENS = 512, 128
_RATE, _HEAD_RATE, _WORD_RATE = 2e-4, 1.5e-3, 1.5e-3
_WARM_STEPS, _COOLING_SHARE = 100, 0.3
_STEPS_AN_AVERAGE, _KEPT_AVERAGE = 10, 0.96
_WEIGHTS = {"tag": 1.0, "op": 0.5, "link": 0.4, "begins": 1.0, "action": 0.4, "meaning": 1.0}
_AS_WRITTEN = 0.3
"""The share of the messages that an epoch leaves as they are."""
_SELDOM, _OFTEN, _EXAMPLES_A_TEXT = 0.3, 1.5, 8


def _has_bfloat16(device: torch.device) -> bool:
    """In hardware, where it nearly halves a step."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Student(nn.Module):
    def __init__(self, actions: Tensor) -> None:
        super().__init__()
        self.network, self.actions = pretrained(), nn.Parameter(actions)

    def forward(self, batch: Batch) -> tuple[dict[str, tuple[Tensor, Tensor]], Tensor]:
        """The logits and the right answers of each kind of choice, and the meaning of each whole text."""
        present = batch.ids > 0
        with torch.autocast(present.device.type, torch.bfloat16, self.training and _has_bfloat16(present.device)):
            meanings, logits = (each.float() for each in self.network(batch.ids, present))
        words = logits.flatten(0, 1)[batch.rows[:, 0]]
        found = {kind: (words[:, COLUMNS[kind]], batch.rows[:, n]) for n, kind in enumerate(("tag", "op", "link"), 1)}
        found["begins"] = functional.pad(words[:, COLUMNS["begins"], None], (1, 0)), batch.rows[:, 4]
        cosines = functional.normalize(batch.pools @ meanings.flatten(0, 1)) @ functional.normalize(self.actions).T
        unknown = batch.pools @ logits.flatten(0, 1)[:, COLUMNS["unknown"], None] + SHARPNESS / 2
        found["action"] = torch.cat([SHARPNESS * cosines, unknown], 1), batch.actions
        return found, (meanings * present[..., None]).sum(1)


def batches(examples: Sequence[Example], random: Random) -> list[list[Example]]:
    """Of like lengths, so that little is padding."""
    found: list[list[Example]] = [[]]
    for each in sorted(examples, key=lambda each: len(each.ids) * random.uniform(0.92, 1.08)):
        if len(each.ids) * (len(found[-1]) + 1) > _BATCH_TOKENS:
            found.append([])
        found[-1].append(each)
    return random.sample(found, len(found))


@torch.no_grad()
def base_meanings(base: Network, texts: Sequence[str]) -> Tensor:
    """(N, 384) unit vectors, as the model gives them before it is tuned."""
    ids = [tokens_of(text.split())[0][:_MOST_TOKENS] for text in texts]
    vectors, device = torch.zeros(len(texts), base.meaning.out_features), base.places.device
    for length in {*map(len, ids)}:
        rows = [row for row, each in enumerate(ids) if len(each) == length]
        vectors[rows] = base(torch.tensor([ids[row] for row in rows], device=device))[0].mean(1).cpu()
    return functional.normalize(vectors)


def _loss(student: Student, batch: Batch) -> tuple[Tensor, Tensor]:
    """With each example's own. The meanings stay the base model's, so that the search finds what no message names."""
    found, meanings = student(batch)
    losses = {
        kind: functional.cross_entropy(own, right, reduction="none")
        for kind, (own, right) in found.items()
        if len(right)
    }
    if batch.taught_by.any():
        losses["meaning"] = 1 - functional.cosine_similarity(meanings[batch.taught_by], batch.meanings)
    own = torch.zeros(len(batch.ids), device=batch.ids.device)
    for kind in losses.keys() & {"tag", "op", "link", "begins"}:
        own.index_add_(0, batch.rows[:, 0] // batch.ids.shape[1], _WEIGHTS[kind] * losses[kind].detach())
    return torch.stack([_WEIGHTS[kind] * loss.mean() for kind, loss in losses.items()]).sum(), own


def _epoch(
    messages: Sequence[Message], losses: Mapping[int, float], recombiner: Recombiner, actions: Mapping[str, int]
) -> Iterator[Example]:
    """A message that was read without fault the last time is mostly passed over, and a hard one may come twice."""
    random = recombiner.random
    for number, message in enumerate(messages):
        wanted = min(max(losses.get(number, 1.0) ** 0.5, _SELDOM), _OFTEN)
        for _ in range(int(wanted + random.random())):
            example = example_of(message if random.random() < _AS_WRITTEN else recombiner.variant(message), actions)
            if example.rows and len(example.ids) <= _MOST_TOKENS:
                yield example._replace(source=number)


def _optimizers(student: Student) -> list[torch.optim.Optimizer]:
    assert student.network.learnt
    heads, words = [*student.network.labels.parameters()], student.network.learnt.weight
    body = [p for p in student.parameters() if p.requires_grad and not any(p is each for each in (*heads, words))]
    groups = [{"params": body, "peak": _RATE}, {"params": heads, "peak": _HEAD_RATE}]
    sparse = torch.optim.SparseAdam([{"params": [words], "peak": _WORD_RATE}])
    return [torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True), sparse]


def _resumed(student: Student, checkpoint: Path) -> int:
    """How many epochs are done."""
    state = load_file(checkpoint) if checkpoint.is_file() else {}
    if state and state["actions"].shape != student.actions.shape:
        del state["actions"]
    student.load_state_dict(state, strict=False)
    return int(state.get("epochs", 0))


def tuned(
    messages: Sequence[Message], names: Mapping[str, str], texts: Sequence[str], folder: Path, epochs: int, seed: int
) -> Student:
    """`names` has the action that each name and alias means, and `texts` are those whose meaning is to be kept."""
    torch.manual_seed(seed)
    device, actions = best_device(), sorted({*names.values()})
    meanings = dict(zip(texts, base_meanings(pretrained().to(device).eval(), texts), strict=True))
    kept = [Example(tokens_of(text.split())[0][:_MOST_TOKENS], [], [], meaning) for text, meaning in meanings.items()]
    vectors = [torch.stack([meanings[name] for name in names if names[name] == each]).mean(0) for each in actions]
    student, checkpoint = Student(torch.stack(vectors)).to(device), folder / "checkpoint.safetensors"
    done, optimizers, losses = _resumed(student, checkpoint), _optimizers(student), dict[int, float]()
    average = AveragedModel(student, multi_avg_fn=get_ema_multi_avg_fn(_KEPT_AVERAGE))
    numbered = {name: index for index, name in enumerate([*actions, UNKNOWN])}
    recombiner = Recombiner(messages, names, seed + done)
    for epoch in range(done, epochs):
        examples = [*_epoch(messages, losses, recombiner, numbered)]
        examples += recombiner.random.sample(kept, min(len(kept), len(examples) // _EXAMPLES_A_TEXT))
        steps = batches(examples, recombiner.random)
        for step, examples in enumerate(tqdm(steps, f"Epoch {epoch + 1} of {epochs}", disable=None)):
            left = 1 - (epoch + step / len(steps)) / epochs
            share = min((1 + step) / _WARM_STEPS if epoch == done else 1, 1, left / _COOLING_SHARE)
            student.zero_grad()
            loss, own = _loss(student, batch_of(examples, device))
            loss.backward()
            nn.utils.clip_grad_norm_(optimizers[0].param_groups[0]["params"], 1, foreach=True)
            for optimizer in optimizers:
                for group in optimizer.param_groups:
                    group["lr"] = group["peak"] * share
                optimizer.step()
            losses |= zip((example.source for example in examples), own.tolist(), strict=True)
            if not step % _STEPS_AN_AVERAGE:
                average.update_parameters(student)
        with replacing(checkpoint) as scratch:
            save_file(average.module.state_dict() | {"epochs": torch.tensor(epoch + 1)}, scratch, {"version": "1"})
    student.load_state_dict(average.module.state_dict())
    student.network.fold()
    return student.eval()
