labels: { kind: quota-429-retried }
reports: ["https://github.com/langchain-ai/langchainjs/issues/1929"]
modes: [plain]
slow: true
deadline: 270
checksFixes: true
variants:
  base:
    title: A 429 that means the money has run out
    situation: The account has no credit left, so no wait can help.
    modes: [plain, anthropic, gemini]
    faults:
      - { times: always, error: { kind: quota } }
    expect:
      outcomes: { raised: pass }
      rules:
        - when: { attempts: { above: 1 } }
          verdict: warn
          reason: Made {attempts} attempts, though the error code says that none can succeed.
        - when: { outcome: raised, callerText: { lacks: "quota|usage limit" } }
          verdict: warn
          reason: The error does not say that the quota has run out.
  control:
    title: A brief 429 that mentions a quota
    situation: The limit lifts in a moment, and only its wording resembles a billing error.
    faults:
      - { status: 429, error: { message: The quota of requests for this minute is used up. } }
    expect:
      outcomes: { answered: pass, raised: warn }
