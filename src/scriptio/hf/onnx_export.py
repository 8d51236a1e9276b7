"""Exports a torch model's graphs to ONNX, without their weights."""

import io
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import onnx
import torch
from torch import Tensor, nn

from ..runtime.folders import WEIGHTS_FILE
from ..runtime.graph_files import GRAPH_FOLDER, MANIFEST, Shapes, graph_path, write_manifest
from ..runtime.network import Graph
from ..runtime.onnx_library import onnxruntime
from .graphs import GraphModel
from .onnx_stretches import run_lstms_in_stretches

_OPSET = 20  # It is the first with Gelu.
_PREFIX = "model."
_ERRORS_ONLY = 3


class _Method(nn.Module):
    def __init__(self, model: GraphModel, name: str) -> None:
        super().__init__()
        self.model, self.name = model, name

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(getattr(self.model, self.name)(*inputs))


def _traced(model: GraphModel, graph: Graph[Any, Any], example: NamedTuple) -> onnx.ModelProto:
    """The graph, with the weights as further inputs."""
    file = io.BytesIO()
    axes = {name: {i: f"{name}_{i}" for i in range(array.ndim)} for name, array in example._asdict().items()}
    # The tracing exporter takes a second. The newer one takes far longer, and every fine-tuning would wait for it.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Method(model, graph.name).eval(),
            tuple(map(torch.as_tensor, example)),
            file,  # type: ignore[arg-type]
            input_names=graph.inputs._fields,
            output_names=graph.outputs._fields,
            dynamic_axes=axes,
            opset_version=_OPSET,
            dynamo=False,
            export_params=False,
            keep_initializers_as_inputs=True,
            do_constant_folding=False,  # It would fold the weights into the graph.
        )
    traced = onnx.load_from_string(file.getvalue())
    if model.reads_long_sequences:
        run_lstms_in_stretches(traced)
    return _simplified(traced.SerializeToString())


def _simplified(graph: bytes) -> onnx.ModelProto:
    """With the tracer's many constants folded now, and not at every start. This level keeps to standard operators."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.log_severity_level = _ERRORS_ONLY
    with TemporaryDirectory() as folder:
        options.optimized_model_filepath = str(Path(folder, "graph.onnx"))
        onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        simplified = onnx.load(options.optimized_model_filepath)
    simplified.graph.ClearField("value_info")
    standard = [opset for opset in simplified.opset_import if not opset.domain]
    simplified.ClearField("opset_import")
    simplified.opset_import.extend(standard)
    return simplified


def _take_weights_at_load_time(graph: onnx.GraphProto) -> Shapes:
    """Make the weights constants that lie outside the file, which the runtime can then pack for speed."""
    shapes: Shapes = {}
    for weight in [value for value in graph.input if value.name.startswith(_PREFIX)]:
        name, kind = weight.name.removeprefix(_PREFIX), weight.type.tensor_type
        shapes[name] = [axis.dim_value for axis in kind.shape.dim]
        constant = graph.initializer.add(name=name, data_type=kind.elem_type, dims=shapes[name])
        constant.data_location = onnx.TensorProto.EXTERNAL
        # The format requires a location, which is never opened.
        constant.external_data.add(key="location", value=WEIGHTS_FILE)
        graph.input.remove(weight)
    for node in graph.node:
        node.input[:] = [name.removeprefix(_PREFIX) for name in node.input]
    for output in graph.output:  # Their shapes were guessed from the example.
        output.type.tensor_type.ClearField("shape")
    return shapes


def write_graphs(model: GraphModel, folder: Path) -> None:
    """Add the graphs to the folder in which the model is saved. The model ends on the CPU, in eval mode."""
    model.to("cpu", torch.float32).eval()
    (folder / GRAPH_FOLDER).mkdir(exist_ok=True)
    (folder / MANIFEST).unlink(missing_ok=True)  # Graphs that are half written must never be used.
    taken = {}
    for graph, example in model.graph_examples().items():
        traced = _traced(model, graph, example)
        taken[graph.name] = _take_weights_at_load_time(traced.graph)
        graph_path(folder, graph.name).write_bytes(traced.SerializeToString())
    write_manifest(folder, taken)
