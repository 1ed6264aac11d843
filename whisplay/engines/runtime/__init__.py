"""What engines run on: threads, ONNX sessions and the heap."""
