"""The training loop of every network: seeded, resumable, and stopped early on held-out data."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

from treegraft.models.neural.weights import load_weights, save_weights

Batch = TypeVar("Batch")
log = logging.getLogger(__name__)


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """Compute in bf16 where the hardware has it. Emulated, it is several times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: Callable[[int], float]  # the factor on each group's learning rate, by step from 0
    seed: int = 1
    clip: float = 5.0
    evaluate_every: int = 100
    patience: int = 10  # evaluations without a gain, before training stops
    checkpoint_seconds: float = 120


def warm_up_then_decay(steps: int, warm_share: float = 0.06) -> Callable[[int], float]:
    return lambda step: min((step + 1) / (1 + warm_share * steps), (steps - step) / steps / (1 - warm_share))


@dataclass
class _Progress:
    step: int = 0
    best_score: float | None = None
    stale: int = 0


def fit(
    network: nn.Module,
    optimizer: torch.optim.Optimizer,
    batches: Iterable[Batch],
    loss_of: Callable[[Batch], Tensor],
    schedule: Schedule,
    checkpoint: Path | None = None,
    evaluate: Callable[[], float] | None = None,
) -> None:
    """Train `network`, and leave it in evaluation mode, with the weights that `evaluate` scored highest.

    `batches` must be the same on every call and cheap to skip: a run that finds `checkpoint` passes over
    the batches that it has seen, and ends exactly as an unbroken run would.
    """
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    rates = [group["lr"] for group in optimizer.param_groups]
    progress, best = _Progress(), dict[str, Tensor]()
    if checkpoint and checkpoint.exists():
        progress, best = _resume(checkpoint, network, optimizer)
        log.info("Resuming from step %d", progress.step)
    saved = time.monotonic()
    remaining = islice(batches, progress.step, schedule.steps)
    bar = tqdm(remaining, "Training", schedule.steps, initial=progress.step, mininterval=10, smoothing=0.02)
    for batch in bar:
        # Seeding each step spares the checkpoint from holding the generators' state.
        torch.manual_seed(schedule.seed * 1_000_003 + progress.step)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * schedule.rate(progress.step)
        network.train()
        loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), schedule.clip, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        progress.step += 1
        bar.set_postfix(loss=loss.item(), refresh=False)
        if evaluate and (progress.step % schedule.evaluate_every == 0 or progress.step == schedule.steps):
            network.eval()
            with torch.no_grad():
                score = evaluate()
            log.info("Step %d: %.2f on held-out data", progress.step, score)
            progress.stale += 1
            if progress.best_score is None or score > progress.best_score:
                progress.best_score, progress.stale = score, 0
                best = {name: weight.detach().clone() for name, weight in trained.items()}
            if progress.stale >= schedule.patience:
                break
        if checkpoint and time.monotonic() - saved >= schedule.checkpoint_seconds:
            _save(checkpoint, trained, best, optimizer, progress)
            saved = time.monotonic()
    bar.close()
    network.load_state_dict(best, strict=False)
    network.eval()


def _save(
    path: Path,
    trained: dict[str, nn.Parameter],
    best: dict[str, Tensor],
    optimizer: torch.optim.Optimizer,
    progress: _Progress,
) -> None:
    tensors: dict[str, Tensor] = {f"now/{name}": weight for name, weight in trained.items()}
    tensors |= {f"best/{name}": weight for name, weight in best.items()}
    for number, state in optimizer.state_dict()["state"].items():
        tensors |= {f"{number}/{name}": value for name, value in state.items()}
    save_weights(path, tensors, asdict(progress))


def _resume(
    path: Path, network: nn.Module, optimizer: torch.optim.Optimizer
) -> tuple[_Progress, dict[str, Tensor]]:
    tensors, progress = load_weights(path)
    parts: dict[str, dict[str, Tensor]] = {}
    for key, tensor in tensors.items():
        part, _, name = key.partition("/")
        parts.setdefault(part, {})[name] = tensor.clone()
    network.load_state_dict(parts.pop("now"), strict=False)
    best = parts.pop("best", {})
    state = {int(number): values for number, values in parts.items()}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    return _Progress(**progress), best
