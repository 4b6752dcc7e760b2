title: A bad request
situation: The provider rejects the request itself, so trying again cannot help.
modes: all
checksFixes: true
contract: [no-needless-retry]
faults:
  - { status: 400, times: always }
expect:
  outcomes: { raised: pass }
  rules:
    - when: { attempts: { above: 1 } }
      verdict: warn
      reason: Made {attempts} attempts at a request that can never succeed.
