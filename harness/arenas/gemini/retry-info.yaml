title: A rate limit that asks for 5 seconds in its body
situation: Gemini sends no Retry-After. It names the wait in the error's details, and turns every request down until then.
labels: { kind: retry-info }
reports:
  - https://github.com/langchain-ai/langchain-google/issues/945
  - https://github.com/googleapis/python-genai/issues/1875
modes: [gemini]
slow: true
# As in the other rate limits, a sleep of more than 100 seconds fails.
deadline: 100
script:
  - answer: The Calder lighthouse stands 47 metres high.
faults:
  - status: 429
    # A client's timer may fire a moment early.
    lasts: 4.9
    error:
      message: |-
        You exceeded your current quota, please check your plan and billing details.
        * Quota exceeded for metric: generativelanguage.googleapis.com/generate_content_paid_tier_input_token_count, limit: 1000000, model: gemini-2.5-flash
        Please retry in 5s.
      extra:
        details:
          - "@type": type.googleapis.com/google.rpc.QuotaFailure
            violations:
              - quotaMetric: generativelanguage.googleapis.com/generate_content_paid_tier_input_token_count
                quotaId: GenerateContentPaidTierInputTokensPerModelPerMinute
          - { "@type": type.googleapis.com/google.rpc.RetryInfo, retryDelay: 5s }
expect:
  outcomes: { answered: pass, raised: warn }
  rules:
    - when: { shortestGapMs: { below: 4900 } }
      verdict: warn
      reason: Tried again before the 5 seconds that the provider asked for.
