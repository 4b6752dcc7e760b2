name: Spring AI
language: java
homepage: https://spring.io/projects/spring-ai
summary: The ChatClient of the OpenAI Boot starter, with annotated tools, on OpenAI's Java client.
packages:
  - org.springframework.ai:spring-ai-starter-model-openai
  - com.openai:openai-java-core
  - io.modelcontextprotocol.sdk:mcp
  - org.springframework.boot:spring-boot
recognisedBy:
  - userAgent: ^spring-ai
randomTextIn: [mcp/http-error-on-call]
capabilities:
  plain: { via: "ChatClient.call with OpenAiChatModel, on OpenAI's Java client" }
  stream: { via: ChatClient.stream }
  async_tools: { unsupported: A tool's method cannot return a future or a reactive type. }
  structured_stream:
    unsupported: Only call() has entity(). Its guide has you collect a stream's text and convert that yourself.
  structured: { via: responseEntity with a record }
  handoff: { unsupported: "A ChatClient has tools and advisors, and no agents to hand over to." }
  subagent:
    { unsupported: "It has no agent object, so a nested run would be the caller's own code." }
  graph:
    unsupported: It has no workflow API. Its guide chains calls in the caller's own code.
  approval:
    unsupported: Its tool loop cannot pause. You can turn the loop off and write your own.
  durable:
    unsupported: Its tool loop cannot pause, or run the open calls of a stored history.
  conversation: { via: MessageChatMemoryAdvisor with MessageWindowChatMemory }
  stored_conversation: { via: JdbcChatMemoryRepository on an H2 file }
  guard:
    unsupported: It has no hook that can refuse one tool call. You can wrap each ToolCallback in code of your own.
  mcp: { via: "The MCP client starter, with a streamable-http connection" }
  mcp_stdio: { via: A stdio connection }
  mcp_servers: { via: The starter's SyncMcpToolCallbackProvider }
  mcp_timeout: { via: spring.ai.mcp.client.request-timeout }
  cancel: { via: "Interrupting the calling thread, or cancelling the subscription to a stream" }
  tool_timeout: { unsupported: Neither a tool nor a ChatClient takes a time limit. }
  forced_tool: { via: spring.ai.openai.chat.tool-choice }
  retries: { via: spring.ai.openai.max-retries }
  history_window: { via: maxMessages of MessageWindowChatMemory }
  fallback_model: { unsupported: A ChatClient has one model. }
  image_results:
    unsupported: A tool's result is always a string. An image becomes base64 text inside JSON.
fewHardenedPasses: true
hardened:
  - name: check-ending
    summary: Raise an error when the run reached a limit on tool calls, or its last reply is empty, filtered or cut off.
    workaround: true
    cost: The partial text is lost. In a stream, text from before a tool call hides an empty last reply.
    mends:
      - accounting/budget-*
      - accounting/runaway-loop
      - accounting/silent-step-cap-3
      - model_output/length-mid-tool-call-c
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-b
      - model_output/refusal-or-filter-c
      - transport/ok-status-no-choices-c
      - streaming/stream-cut-a
  - name: unknown-tools
    summary: Tell the model when it calls a tool that does not exist, with a resolver that answers for every unknown name.
    workaround: true
    mends: [resilience/res-02, resilience/batch-unknown-tool]
  - name: mcp-names
    summary: Cut each MCP tool's name to the length that the provider accepts.
    workaround: true
    cost: Two names that differ only after the cut become the same.
    mends: [mcp/name-provider-refuses-long]
