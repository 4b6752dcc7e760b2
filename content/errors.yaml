# What an error means, by the scenarios that raise it. The first entry that matches is used.
# The site shows it where no finding explains the error, which is most often because raising is right.

- scenarios: [transport/400, state/work-lost-on-failure-a]
  means: The provider refused the request as invalid.
  do: Read the provider's message, and change the field that it names. A retry sends the same request, and fails in the same way.

- scenarios: [transport/401, streaming/stream-error-swallowed]
  means: The provider did not accept the API key.
  do: Check the key, and that it belongs to the provider at this base URL. Do not retry.

- scenarios: [transport/quota-429-retried]
  means: The account's credit or daily quota has run out. It can look like a rate limit, but it will not lift soon.
  do: Add credit or raise the quota. Stop retrying when you see it.

- scenarios: [transport/retry-after-odd-values-b]
  means: The provider asked for a very long wait before the next request.
  do: Put the work in a queue for later, or send it to another model. Do not hold a user's request open for it.

- scenarios:
    - transport/429-*
    - transport/quota-429-retried-control
    - transport/retry-after-*
    - streaming/stream-error-swallowed-429
    - settings/nested-retries-0-429
    - gemini/retry-info
  means: The provider limited your rate, and the framework stopped trying before the limit lifted.
  do: Send fewer requests at once, or raise the model client's retry count. If you retry yourself, retry the model call and not the whole run, so that no tool runs twice.

- scenarios:
    - transport/500-*
    - settings/nested-retries-*
    - settings/fallback-model-*
    - tool_execution/side-effect-repeated-b
  means: The provider had a server error, and the framework stopped trying before it recovered.
  do: Try again later, or use a fallback model. Tools may already have run, so check their effects before you repeat the whole run.

- scenarios:
    [
      anthropic/overloaded-in-stream-*,
      streaming/mid-stream-error-event-*,
      gemini/bare-error-in-stream-a,
      responses/responses-ends-badly-a,
      responses/responses-ends-badly-c,
      dialects/unknown-enum-value-d,
    ]
  means: The provider began its reply with status 200, and then reported an error inside it.
  do: Throw away any text that arrived, and make the model call again. A client's own retries usually do not cover an error that comes after the status.

- scenarios: [transport/non-json-body-*]
  means: A proxy or a load balancer answered in the provider's place, with a body that is not JSON.
  do: Retry the model call. If it lasts, check the base URL and any proxy between you and the provider.

- scenarios: [transport/ok-status-no-choices-*]
  means: The server answered with status 200, but the body holds no reply. Some routers report an upstream error in this way.
  do: Log the response body, which may hold the real error, and retry the model call.

- scenarios: [transport/reset-before-headers]
  means: The connection closed before the provider answered.
  do: Retry the model call. If it happens often, look for a proxy that closes idle connections.

- scenarios:
    [
      transport/cut-mid-body,
      streaming/stream-cut-a,
      streaming/stream-cut-b,
      gemini/bare-error-in-stream-b,
    ]
  means: The connection failed before the reply was complete.
  do: Throw away any text that arrived, and make the model call again. If every call fails, check the base URL and the network.

- scenarios: [transport/hang*, streaming/stream-stall-*]
  means: The provider did not finish its reply within your timeout.
  do: Retry the model call. Raise the timeout if your model is slow. The client may have retried already, so the whole wait can be several timeouts long.

- scenarios: [dialects/context-overflow-*]
  means: The prompt is longer than the model's context window.
  do: Shorten the history or the tool results, or use a model with a larger window. A retry of the same request cannot work.

- scenarios:
    [model_output/length-mid-tool-call-*, anthropic/max-tokens-*, responses/responses-ends-badly-b]
  means: The model reached its limit of output tokens before it finished.
  do: Raise the limit on output tokens, or ask for less in one reply. Do not use the part that arrived.

- scenarios: [model_output/refusal-or-filter-*, anthropic/refusal-stop, gemini/prompt-blocked]
  means: The model refused, or the provider's content filter stopped the request or the reply.
  do: Catch it, and tell your user. The same prompt will most likely be stopped again.

- scenarios: [model_output/empty-assistant-turn-*, gemini/empty-stop-*]
  means: The model ended its turn with no text and no tool call.
  do: Make the model call again, a few times at most. Treat the run as failed if the reply stays empty.

- scenarios: [gemini/malformed-function-call, dialects/server-side-tool-failure-400-*]
  means: The model wrote a tool call that the provider could not parse, and the provider reported that in place of a reply.
  do: Make the model call again. If it happens often, simplify the tool's schema or use a stronger model.

- scenarios: [gemini/tools-with-json-output]
  means: This Gemini model does not take tools and a JSON output format in one request.
  do: Run the tools first and ask for the typed output in a second call, or use a model that allows both.

- scenarios:
    [
      accounting/budget-*,
      accounting/runaway-loop*,
      accounting/silent-step-cap*,
      state/orphan-tool-call-d,
    ]
  means: The run reached its limit of steps before the model gave an answer.
  do: Read the run's tool calls. If the model repeats itself, fix the prompt or the tool's result, and do not force tool use on every call. If it makes progress, raise the limit.

- scenarios: [state/cancel-not-propagated-*, state/work-lost-on-failure-b]
  means: The run was cancelled by its caller.
  do: Catch it where you cancel. A tool that had started may still have had its effect.

- scenarios: [tool_execution/tool-never-returns*]
  means: A tool did not return within its time limit.
  do: Give the tool's own requests a timeout, or raise the limit. The tool may still be running.

- scenarios:
    [
      resilience/res-03,
      resilience/res-06,
      resilience/res-07,
      tool_execution/side-effect-repeated-a,
      tool_execution/tool-exception-leak,
      anthropic/tool-results-paired-error,
    ]
  means: Your tool threw an exception, and the framework passed it to you and not to the model.
  do: If the model could recover, catch the exception in the tool and return a short message as its result.

- scenarios: [resilience/res-02, resilience/batch-unknown-tool, dialects/junk-in-tool-name-*]
  means: The model called a tool by a name that you did not declare.
  do: Look on the framework's page for a setting that reports the bad call to the model. Check that your prompt names only tools that exist.

- scenarios: [resilience/*, model_output/args-wrong-encoding-*, tool_data/null-for-optional-*]
  means: The model sent arguments that are not valid JSON, or that do not fit the tool's schema.
  do: Look on the framework's page for a setting that reports the bad call to the model. Strict tool schemas make it rarer, where the provider has them.

- scenarios: [structured_output/bad-*]
  means: The model's output did not fit your schema.
  do: Catch it and ask again, with the validation error in the prompt. Use the provider's strict JSON mode if it has one.

- scenarios: [structured_output/wrapped-structured-output-*, responses/commentary-before-answer-b]
  means: The model put other text around its JSON, such as a Markdown fence or its own reasoning.
  do: Use the provider's strict JSON mode if it has one. Otherwise take the JSON out of the text before it is parsed.

- scenarios: [governance/policy-throws-*]
  means: The hook that checks tool calls threw an exception.
  do: Fix the hook. Keep the tool from running when the check itself fails.

- scenarios: [governance/denied-*]
  means: A policy denied a tool call, and that ended the run.
  do: Catch it. If the model should carry on, have the hook return the denial as the tool's result.

- scenarios: [model_output/ending-call-in-batch-*]
  means: In one reply, the model asked for a handoff or a final answer together with another call.
  do: Switch parallel tool calls off for this agent, where the provider allows that.

- scenarios: [state/orphan-tool-call-*, state/resume-with-batch, settings/trim-splits-tool-pair-*]
  means: The conversation holds a tool call without its result, or a result without its call.
  do: Before the next message, add a result for each open call, or remove both halves.

- scenarios: [state/bad-turn-poisons-history-*]
  means: An earlier reply of the model was invalid, and the server refuses a history that holds it.
  do: Remove or repair that message in the stored conversation.

- scenarios:
    [
      dialects/reasoning-content-dropped*,
      dialects/thought-signature-dropped,
      anthropic/thinking-replayed*,
      gemini/thought-signature*,
      responses/reasoning-item-replayed-*,
    ]
  means: The provider wants the model's earlier reasoning sent back unchanged, and the request lacks it.
  do: Use the framework's own model class for this provider, and keep its messages whole when you store them.

- scenarios: [dialects/*, streaming/*, accounting/usage-*, model_output/empty-args-zero-arg-tool-*]
  means: The server's dialect differs a little from OpenAI's, and the framework or the server did not accept the difference.
  do: Use the framework's own model class for this server, if it has one. If it happens only in a stream, try without streaming.

- scenarios: [tool_data/*, gemini/schema-subset]
  means: A tool's schema or result has a shape that the framework or the provider cannot carry.
  do: Return a plain string from the tool, and keep its parameters to simple JSON types.

- scenarios: [mcp/server-dies-mid-call-*]
  means: The MCP server went away after it had received the call, and before it replied.
  do: Check whether the tool did its work before you call it again. Then connect again, or restart the server.

- scenarios: [mcp/http-error-on-call-connect]
  means: The MCP server did not accept the client's credentials, so the agent has none of its tools.
  do: Check the token in the client's headers, and that it has not expired. Do not retry with the same one.

- scenarios: [mcp/http-error-on-call, mcp/json-rpc-error]
  means: The MCP server failed while it handled one call, and the framework did not pass that on to the model.
  do: Read the server's log. If the tool is safe to repeat, catch the error around the call and give it to the model as the result.

- scenarios: [mcp/session-expired]
  means: The MCP server no longer knows the client's session, as happens after a restart.
  do: Close the client and connect again. The server did not run the call that it refused.

- scenarios: [mcp/is-error-result*]
  means: The tool ran on the MCP server and reported a failure, which the framework raised.
  do: Give the tool's message to the model as the result, so that it can explain the failure or try another way.

- scenarios: [mcp/paged-tool-list-endless]
  means: The MCP server's list of tools never ends, because each page points to itself.
  do: Fix the server, which must leave nextCursor out of its last page.

- scenarios: [mcp/name-collision*]
  means: Two MCP tools have the same name, so the model could not tell them apart.
  do: Give each server's tools a prefix, or leave one of the two out.

- scenarios: [mcp/name-provider-refuses-*]
  means: An MCP tool has a name that the provider does not accept.
  do: Rename the tool, on the server or in the client. Use letters, digits, _ and -, and at most 64 characters with any prefix.

- scenarios: [mcp/slow-with-progress-*]
  means: A call to an MCP tool took longer than the client's time limit.
  do: Raise that limit if the tool is slow by nature. The server may still finish the work, so check before you repeat the call.

- scenarios: [mcp/cancel-not-forwarded-*]
  means: Your code cancelled the run while an MCP tool was working.
  do: Catch this where you cancel. The server may still finish the call.

- scenarios: [mcp/ref-schema-*, mcp/structured-only, mcp/image-result]
  means: An MCP tool's schema or result has a shape that the framework or the provider cannot carry.
  do: If the server is yours, write its schemas without $ref, and give each result a text block.
