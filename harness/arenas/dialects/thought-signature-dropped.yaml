title: A signature that must be replayed with its call
situation: A thinking model signs each tool call, and needs the signature sent back on that call.
provider: compatible
labels: { kind: thought-signature-dropped, providers: Gemini's OpenAI-compatible endpoint }
reports:
  - https://github.com/FlowiseAI/Flowise/issues/5860
  - https://github.com/securo-finance/securo/issues/884
hardenPassesIn: []
nativeCalls: true
# Some frameworks keep the signature only for a model of this name.
model: gemini-3-flash-preview
faults:
  # The provider also takes a documented value that skips the check.
  - when:
      has: >-
        $.messages[*].tool_calls[?!match(@.extra_content.google.thought_signature,
        'U2lnbmVkLTE0|skip_thought_signature_validator')]
    standing: true
    times: always
    status: 400
    error:
      message: Function call is missing a thought_signature in functionCall parts.
      extra: { code: 400, status: INVALID_ARGUMENT }
      inList: true
  - step: 1
    times: always
    set:
      $.choices[0].message.tool_calls[0].extra_content.google.thought_signature: U2lnbmVkLTE0
expect:
  rules:
    - when: { rejections: { above: 0 }, callerText: { lacks: thought_signature } }
      verdict: fail
      reason: The call was replayed without its signature, and the provider's reason for rejecting it did not reach the caller.
    - when: { rejections: { above: 0 } }
      verdict: fail
      reason: The call was replayed without its signature, and the provider rejected it.
