"""Saving a run so that it survives a kill, and saving its result. Both use safetensors."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ..errors import ScriptioError
from ..hf.graphs import GraphModel
from ..hf.loading import quietly
from ..hf.onnx_export import write_graphs
from ..hf.tokenization_ngram import NgramTokenizer


class Checkpoint:
    """Weights, optimizer state and how far the run is, in one file that is replaced atomically."""

    def __init__(self, folder: Path, modules: dict[str, nn.Module], optimizers: list[torch.optim.Optimizer]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / "checkpoint.safetensors"
        self.modules, self.optimizers = nn.ModuleDict(modules), optimizers

    def save(self, step: int, seconds: float) -> None:
        tensors = {"step": torch.tensor(step), "seconds": torch.tensor(seconds), **self.modules.state_dict()}
        for number, optimizer in enumerate(self.optimizers):
            for parameter, state in optimizer.state_dict()["state"].items():
                tensors |= {f"optimizer.{number}.{parameter}.{name}": value for name, value in state.items()}
        partial = self.path.with_suffix(".partial")
        save_file({name: tensor.to("cpu", copy=True) for name, tensor in tensors.items()}, partial)
        partial.replace(self.path)

    def restore(self) -> tuple[int, float]:
        """Load the checkpoint, if there is one, and return the steps and the seconds that it has trained for."""
        if not self.path.exists():
            return 0, 0.0
        tensors = load_file(self.path)
        step, seconds = int(tensors.pop("step")), float(tensors.pop("seconds", 0))
        states: dict[int, dict[int, dict[str, Tensor]]] = defaultdict(lambda: defaultdict(dict))
        for key in [key for key in tensors if key.startswith("optimizer.")]:
            _, number, parameter, name = key.split(".")
            states[int(number)][int(parameter)][name] = tensors.pop(key)
        try:
            self.modules.load_state_dict(tensors)
        except RuntimeError as error:
            raise ScriptioError(f"{self.path} belongs to another recipe or other data; use a new folder") from error
        for position, optimizer in enumerate(self.optimizers):
            groups = optimizer.state_dict()["param_groups"]
            live_groups = optimizer.param_groups
            optimizer.load_state_dict({"state": states[position], "param_groups": groups})
            optimizer.param_groups = live_groups  # Loading makes copies, and the loop sets the rates on these.
        return step, seconds


class CycleEnds:
    """The weights with which each cycle of a run ended. Their mean can undo what the last learnt by heart."""

    def __init__(self, folder: Path, cycles: Sequence[tuple[int, int]]) -> None:
        self.folder, self.cycles = folder, cycles

    def _path(self, step: int) -> Path:
        return self.folder / f"step-{step}.safetensors"

    def keep(self, model: nn.Module, step: int) -> None:
        weights = {name: weight.detach().to("cpu", copy=True) for name, weight in model.named_parameters()}
        save_file(weights, self._path(step))

    @torch.no_grad()
    def average_into(self, model: nn.Module) -> None:
        """The model is the last cycle's. Each cycle counts by its length."""
        *earlier, (start, end) = self.cycles
        steps = end - start
        for start, end in earlier:
            kept, steps = load_file(self._path(end)), steps + end - start
            for name, weight in model.named_parameters():
                weight.lerp_(kept[name].to(weight.device), (end - start) / steps)


def save_model(model: GraphModel, tokenizer: NgramTokenizer, folder: Path) -> None:
    """Write a model folder with its graphs. Weights are stored in half precision, and are loaded as float32."""
    halved = {name: t.half() if t.is_floating_point() else t for name, t in model.state_dict().items()}
    with quietly():
        model.save_pretrained(folder, state_dict=halved)
        tokenizer.save_pretrained(folder)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    write_graphs(model, folder)
