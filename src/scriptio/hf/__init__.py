"""The models as transformers classes. Only this package, and those that train, import torch."""
