title: A turn that pauses during a web search
situation: Anthropic pauses a long turn of its own tools, and finishes it when the reply is sent back.
labels: { kind: pause-turn }
reports:
  - https://github.com/pydantic/pydantic-ai/issues/2600
  - https://github.com/vercel/ai/pull/8422
settings: { webSearch: true }
tools: [calculator]
script:
  - say: &interim I will search the web for that.
    answer: The Calder lighthouse stands 47 metres high.
faults:
  - when: { has: "$.messages[?count($..content[?@.type == 'web_search_tool_result']) == 0]" }
    times: always
    set:
      $.stop_reason: pause_turn
      $.usage.server_tool_use: { web_search_requests: 1, web_fetch_requests: 0 }
      $.content:
        - { type: text, text: *interim }
        - type: server_tool_use
          id: &search srvtoolu_01CalderLighthouse0000
          name: web_search
          input: { query: Calder lighthouse height }
        - type: web_search_tool_result
          tool_use_id: *search
          content:
            - type: web_search_result
              title: Lighthouses of the Verrin Isles
              url: https://example.com/lighthouses
              encrypted_content: RW5jcnlwdGVkIHBhZ2U=
              page_age: null
expect:
  outcomes: { answered: pass, silent: warn }
  rules:
    - when: { outcome: silent, callerText: { lacks: pause.?turn } }
      verdict: fail
      reason: Returned the words before the pause as the answer, and nothing in the result shows the pause.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: "The provider refused a request: {refusal}"
