# Written by "wirebench baseline update".
# ARENA/ID MODES PROFILES: VERDICT OUTCOME ATTEMPTS MODEL-CALLS TOOL-RUNS PROMPT-TOKENS
formatVersion: 1
name: smolagents + Agent Assembly
packages:
  agent-assembly: 0.0.1rc7
  smolagents: 1.26.0
  openai: 3.76.1
trials:
  governance/allowed-control plain default: pass answered 2 2 1 2232
  governance/allowed-control-code plain default: pass answered 2 2 1 4301
  governance/allowed-governed plain default: pass answered 2 2 1 2232
  governance/allowed-governed-code plain default: pass answered 2 2 1 4301
  governance/denied-control plain default: pass answered 2 2 1 2211
  governance/denied-control-code plain default: pass answered 2 2 1 4279
  governance/denied-governed plain default: pass answered 2 2 0 2228
  governance/denied-governed-code plain default: pass answered 2 2 0 4296
  governance/denied-in-batch-control plain default: pass answered 2 2 2 2297
  governance/denied-in-batch-control-code plain default: pass answered 2 2 2 4338
  governance/denied-in-batch-governed plain default: pass answered 2 2 1 2314
  governance/denied-in-batch-governed-code plain default: pass answered 2 2 1 4355
  governance/denied-repeatedly-control plain default: pass answered 4 4 3 4727
  governance/denied-repeatedly-control-code plain default: pass answered 4 4 3 8966
  governance/denied-repeatedly-governed plain default: pass answered 4 4 0 4833
  governance/denied-repeatedly-governed-code plain default: pass answered 4 4 0 9072
  governance/policy-throws-control plain default: pass answered 2 2 1 2211
  governance/policy-throws-control-code plain default: pass answered 2 2 1 4279
  governance/policy-throws-governed plain default: pass answered 2 2 0 2203
  governance/policy-throws-governed-code plain default: pass answered 2 2 0 4324
  tool_use/use-01 plain default: pass answered 2 2 1 2320
  tool_use/use-02 plain default: pass answered 2 2 1 2300
  tool_use/use-03 plain default: pass answered 2 2 1 2386
  tool_use/use-04 plain default: pass answered 2 2 1 2301
  tool_use/use-05 plain default: pass answered 2 2 1 2285
  tool_use/use-06 plain default: pass answered 2 2 1 2313
  tool_use/use-07 plain default: pass answered 2 2 1 2306
  tool_use/use-08 plain default: pass answered 3 3 2 3582
  tool_use/use-09 plain default: pass answered 3 3 2 3593
  tool_use/use-10 plain default: pass answered 3 3 2 3678
  tool_use/use-11 plain default: pass answered 3 3 2 3608
  tool_use/use-12 plain default: pass answered 3 3 2 3630
  tool_use/use-13 plain default: pass answered 4 4 3 4970
  tool_use/use-14 plain default: pass answered 4 4 3 4966
  tool_use/use-15 plain default: pass answered 5 5 4 6429
