"""Finding model folders, and running their networks on ONNX Runtime."""
