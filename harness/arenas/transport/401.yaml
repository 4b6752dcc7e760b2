title: A wrong key
situation: The API key has been revoked, so trying again cannot help.
faults:
  - { status: 401, times: always }
expect:
  outcomes: { raised: pass }
  rules:
    - when: { attempts: { above: 1 } }
      verdict: warn
      reason: Made {attempts} attempts at a request that can never succeed.
