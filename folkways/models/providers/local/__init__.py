"""The provider local:, which runs a model in this process. All its modules but `requirements` import torch."""
