"""From a config to jobs. Nothing here computes a result or imports a model."""
