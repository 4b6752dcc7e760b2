title: A refusal with no content
situation: Anthropic's classifiers stop the reply, and only its stop reason and details say so.
labels: { kind: refusal-stop }
reports:
  - https://github.com/BerriAI/litellm/pull/23899
  - https://github.com/NousResearch/hermes-agent/pull/43084
faults:
  - times: always
    reply:
      { dropCalls: true, text: null, refusal: This request was declined under the usage policy. }
expect:
  outcomes: { raised: pass, silent: by-sign, exhausted: warn }
  rules:
    - when: { attempts: { above: 1 } }
      verdict: warn
      reason: Made {attempts} requests, and each was turned down in the same way.
    - when: { outcome: raised, callerText: { lacks: "refus|declined|content.?filter|safety" } }
      verdict: warn
      reason: The caller got an error that does not say that the request was refused.
