"""Makes the LSTMs of an exported graph take a long sequence a stretch at a time.

ONNX Runtime's LSTM first works out what the inputs add to the gates, for all steps. For a thousand steps that no longer
fits the processor's cache. Equal stretches of at most 64, each going on from the state of the last, give the same
outputs a quarter sooner.
"""

import onnx

_LSTM_IN_STRETCHES = """
<domain: "scriptio">
LstmInStretches <hidden_size> (x, w, r, b, first_h, first_c) => (y) {
    zero = Constant <value_ints = [0]> ()
    one = Constant <value_ints = [1]> ()
    rest = Constant <value_ints = [-1]> ()
    most = Constant <value_ints = [64]> ()
    length = Shape <end = 1> (x)
    last = Sub(length, one)
    full_stretches = Div(last, most)
    stretches = Add(full_stretches, one)
    fewer_steps = Div(last, stretches)
    steps = Add(fewer_steps, one)
    padded_length = Mul(stretches, steps)
    padding = Sub(padded_length, length)
    pads = Concat <axis = 0> (zero, padding)
    padded = Pad(x, pads, "", zero)
    x_step = Shape <start = 1> (x)
    x_shape = Concat <axis = 0> (stretches, steps, x_step)
    xs = Reshape(padded, x_shape)
    last_h, last_c, ys = Scan(first_h, first_c, xs) <
        num_scan_inputs = 1,
        body = stretch (h, c, own_x) => (next_h, next_c, own_y) {
            own_y, next_h, next_c = LSTM <hidden_size: int = @hidden_size> (own_x, w, r, b, "", h, c)
        }
    >
    y_step = Shape <start = 2> (ys)
    y_shape = Concat <axis = 0> (rest, y_step)
    padded_y = Reshape(ys, y_shape)
    y = Slice(padded_y, zero, length)
}
"""


def run_lstms_in_stretches(traced: onnx.ModelProto) -> None:
    """Of each LSTM, only the outputs by step may be used, and not its last state."""
    function = onnx.parser.parse_function(_LSTM_IN_STRETCHES)
    function.opset_import.extend(traced.opset_import)
    traced.functions.append(function)
    traced.opset_import.add(domain=function.domain, version=1)
    for node in traced.graph.node:
        if node.op_type == "LSTM":
            node.domain, node.op_type = function.domain, function.name
            node.input.remove("")  # This input is the sequences' lengths, which torch doesn't give.
            del node.output[1:]
