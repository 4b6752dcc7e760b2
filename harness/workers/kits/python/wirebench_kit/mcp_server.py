"""The MCP servers that a job's tools come from."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class McpServer:
    """A server on Streamable HTTP, which has a url, or on stdio, which has a command and args."""

    name: str
    transport: Literal["http", "stdio"]
    url: str = ""
    command: str = ""
    args: list[str] = field(default_factory=list)
