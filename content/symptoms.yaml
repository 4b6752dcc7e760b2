# What a user sees when a finding affects them. A Finding names these by id.
# `title` is shown on the site, and `phrases` are other ways to say it, for search.

tool-ran-twice:
  title: A tool runs twice
  phrases:
    - tool called twice
    - duplicate tool call, duplicated tool execution
    - function executed multiple times, invoked again, repeated side effect
    - double charge, customer charged or refunded twice, email sent two times
    - not idempotent, tools rerun after a retry
tool-ran-on-bad-input:
  title: A tool runs with cut-off or wrong arguments
  phrases:
    - truncated tool arguments, incomplete or partial JSON executed
    - tool gets wrong, garbled or missing parameters
    - file written halfway, input not validated
    - None or null in place of the default, number rounded
argument-ignored:
  title: An argument that the model made up is ignored
  phrases:
    - hallucinated, extra or unknown parameter silently dropped
    - filter has no effect, unexpected keyword stripped
denied-call-ran:
  title: A tool runs though it was not allowed
  phrases:
    - approval bypassed, wrong call approved, executed without permission
    - guardrail, policy or hook fails open, denied or rejected tool still executes
approval-broken:
  title: A run that waits for approval cannot go on
  phrases:
    - human in the loop resume fails, interrupt does not resume
    - confirmation request missing, rejecting a call stops the agent
tool-not-run:
  title: A tool that the model called never runs
  phrases:
    - tool not called, function not executed, tool call ignored, skipped, lost or dropped
    - only one of the parallel tool calls executes
empty-answer:
  title: The answer is empty, with no error
  phrases:
    - empty response, blank output, empty string, no text
    - agent returns nothing, None, null or undefined
    - stops silently, fails silently, swallows the error
cut-off-answer:
  title: Half an answer is returned as if it were complete
  phrases:
    - truncated response, incomplete or partial output, cut off
    - stops mid sentence, stream ends early, ends abruptly
    - max tokens reached, finish_reason length, pause_turn
refusal-unseen:
  title: A refusal or a content filter looks like success
  phrases:
    - model refused, refusal not detected, no exception on refusal
    - content_filter, safety block, blocked prompt, moderation
wrong-answer-text:
  title: The answer holds text that does not belong in it
  phrases:
    - duplicated or repeated text, garbled output, [object Object]
    - preamble, commentary, draft or thinking leaks into the final answer
    - stale earlier message returned
endless-loop:
  title: The agent loops without end
  phrases:
    - infinite loop, endless loop, runaway agent, never stops, runs forever
    - keeps calling the same tool over and over, stuck repeating
    - no max iterations, turns or steps, recursion limit
    - tool_choice required loops, burns tokens, huge bill
limit-looks-like-success:
  title: Running out of steps looks like success
  phrases:
    - max iterations, max steps or max turns reached without an error
    - gives up quietly, forced final answer
wasted-calls:
  title: The same request is made until the budget runs out
  phrases:
    - asks again and again, repeats the failed call, never corrects itself
    - max steps exceeded, wasted model calls
hangs:
  title: The run hangs, and the timeout does not end it
  phrases:
    - agent stuck, frozen, freezes, blocks forever, never returns, no response
    - timeout ignored, not working, not respected
    - stream stalls, waits indefinitely, deadlock
    - stuck with no output and no error, nothing happens
long-sleep:
  title: A rate limit puts the run to sleep for minutes
  phrases:
    - slow after 429, waits too long, long pause or delay, seems to hang
    - too many requests, backoff, Retry-After
not-retried:
  title: One failed request ends the run
  phrases:
    - no retry, does not retry, gives up immediately
    - crashes on 429 rate limit, 500, 502, 503, 529 overloaded
    - transient error, connection reset, flaky provider
too-many-retries:
  title: It retries too often or too soon
  phrases:
    - retry storm, retries multiply, too many attempts or requests
    - max_retries or maxRetries ignored, cannot disable retries
    - ignores Retry-After, retries insufficient_quota, hammers the API
    - retries when out of credits, quota exhausted
cancel-ignored:
  title: Cancelling does not stop the work
  phrases:
    - abort signal ignored, AbortController not working, cannot stop or interrupt
    - request keeps running after cancel, still billed, stop button does nothing
    - Ctrl-C or KeyboardInterrupt ignored, tool keeps going after cancel
tool-error-ends-run:
  title: An error in a tool ends the run
  phrases:
    - tool exception crashes the agent, tool throws, raises
    - model never sees the tool's error, cannot recover from a failing tool
bad-call-ends-run:
  title: One bad tool call from the model ends the run
  phrases:
    - invalid or malformed JSON arguments, parse error, validation error
    - unknown or hallucinated tool name, tool not found, no such tool
poor-feedback:
  title: The model is not told what went wrong
  phrases:
    - generic or vague error message sent to the model, no details
    - stack trace leaked to the LLM
tool-data-lost:
  title: A tool's result or schema does not reach the model intact
  phrases:
    - image from a tool not seen, sent as base64 text
    - date, BigInt, empty list or None result breaks, serialization
    - nested schema flattened, unicode escaped, schema rejected
broken-conversation:
  title: Every later message in the conversation fails
  phrases:
    - corrupted or poisoned history, broken session or thread, permanently stuck chat
    - 400 bad request on the next message, invalid chat history
    - orphaned or dangling tool call, tool_calls must be followed by tool messages, tool_use without tool_result
lost-work:
  title: Finished work is missing from the conversation
  phrases:
    - agent forgets, forgets earlier or previous messages, loses context, memory or history
    - messages not saved or persisted after an error or a cancel
    - tool results lost, starts over, subagent lacks context
context-full:
  title: The prompt outgrows the model's context window
  phrases:
    - context window exceeded, context overflow, maximum context length
    - prompt too long, input too long, history not summarised
reasoning-dropped:
  title: A reasoning model's next request is refused
  phrases:
    - thinking blocks not sent back, reasoning_content missing, DeepSeek 400
    - thought_signature missing, redacted thinking, reasoning item required
other-server-breaks:
  title: It breaks on a server that is OpenAI-compatible
  phrases:
    - does not work with Ollama, vLLM, LM Studio, OpenRouter, Groq, Mistral, Azure or a proxy
    - local model, custom base URL, third-party provider
stream-breaks:
  title: A healthy stream ends in an error
  phrases:
    - streaming crashes, works without streaming, SSE parse error
    - keep-alive, empty chunk, JSONDecodeError, unexpected end of JSON input
hidden-error:
  title: The error hides what the provider said
  phrases:
    - cryptic, confusing, misleading or unhelpful exception
    - real error message lost, NoneType or undefined error, error with status 200
typed-output-fails:
  title: Structured output fails or is wrong
  phrases:
    - response_format, output schema, JSON mode, typed result
    - Pydantic or zod validation fails, invalid JSON, object not generated
delegation-fails:
  title: A handoff or a subagent goes wrong
  phrases:
    - multi-agent transfer fails, delegation error, agent as tool, swarm, coworker
setting-ignored:
  title: A setting does not do what it says
  phrases:
    - option or parameter has no effect, unsupported parameter
    - fallback model not used, history window, prompt caching
wrong-usage:
  title: The reported token usage is wrong or missing
  phrases:
    - token count zero, too high or too low, usage None or undefined
    - cost tracking does not match the invoice, billing mismatch
large-prompt:
  title: The prompt is larger than it needs to be
  phrases:
    - too many tokens, expensive, high cost, token overhead, bloated system prompt
    - context grows, cache misses
next-request-refused:
  title: The request after a tool call is refused with a 400
  phrases:
    - second request fails, first call works and then bad request
    - text content blocks must be non-empty, function response count, invalid content
mcp-tools-missing:
  title: An MCP server's tools are missing, or cannot be used
  phrases:
    - MCP tools not loaded, not listed, not showing up, only the first page, pagination
    - duplicate tool names across servers, name collision, invalid tool name, $ref schema
    - tools list changed, stale tool list
mcp-connection-lost:
  title: An MCP server's fault ends or blocks the run
  phrases:
    - MCP server crashed, disconnected, connection closed, session terminated or expired
    - MCP does not reconnect, MCP call times out
mcp-process-left:
  title: An MCP server's process is left running
  phrases:
    - zombie or orphan process, stdio server not killed, process leak, npx still running
