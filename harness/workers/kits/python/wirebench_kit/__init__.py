"""What a Python adapter imports. The kit uses only the standard library."""

from .job import Job, PendingCall, Result, Role, Ruling, Send, Usage, build_team
from .mcp_server import McpServer
from .tool import Tool, ToolError
from .tool_result import ImageResult

__all__ = [
    "ImageResult",
    "Job",
    "McpServer",
    "PendingCall",
    "Result",
    "Role",
    "Ruling",
    "Send",
    "Tool",
    "ToolError",
    "Usage",
    "build_team",
]
