"""Tests an agent against Wirebench's scripted provider faults, with the `wirebench` fixture."""

from .control import GatewayError, NoVerdictError
from .gateway import Gateway
from .verdict import Verdict

__all__ = ["Gateway", "GatewayError", "NoVerdictError", "Verdict"]
