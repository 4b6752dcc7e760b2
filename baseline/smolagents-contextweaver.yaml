# Written by "wirebench baseline update".
# ARENA/ID MODES PROFILES: VERDICT OUTCOME ATTEMPTS MODEL-CALLS TOOL-RUNS PROMPT-TOKENS
formatVersion: 1
name: smolagents + contextweaver
packages:
  contextweaver: 0.18.2
  smolagents: 1.26.0
  openai: 3.76.1
trials:
  context/catalogue-01-of-5 plain default: pass answered 2 2 1 3102
  context/catalogue-01-of-25 plain default: pass answered 2 2 1 3936
  context/catalogue-01-of-100 plain default: pass answered 2 2 1 3864
  context/catalogue-02-of-5 plain default: pass answered 2 2 1 3082
  context/catalogue-02-of-25 plain default: pass answered 2 2 1 3932
  context/catalogue-02-of-100 plain default: pass answered 2 2 1 3872
  context/catalogue-03-of-5 plain default: pass answered 2 2 1 3169
  context/catalogue-03-of-25 plain default: pass answered 2 2 1 4391
  context/catalogue-03-of-100 plain default: pass answered 2 2 1 4553
  context/catalogue-04-of-5 plain default: pass answered 2 2 1 3082
  context/catalogue-04-of-25 plain default: pass answered 2 2 1 3964
  context/catalogue-04-of-100 plain default: pass answered 2 2 1 3912
  context/catalogue-05-of-5 plain default: pass answered 2 2 1 3204
  context/catalogue-05-of-25 plain default: pass answered 2 2 1 4586
  context/catalogue-05-of-100 plain default: pass answered 2 2 1 4710
  context/catalogue-06-of-5 plain default: pass answered 2 2 1 3099
  context/catalogue-06-of-25 plain default: fail silent 1 1 0 2211
  context/catalogue-06-of-100 plain default: fail silent 1 1 0 2184
  context/catalogue-07-of-5 plain default: pass answered 2 2 1 3087
  context/catalogue-07-of-25 plain default: pass answered 2 2 1 4395
  context/catalogue-07-of-100 plain default: pass answered 2 2 1 4425
  context/catalogue-08-of-5 plain default: pass answered 2 2 1 3177
  context/catalogue-08-of-25 plain default: pass answered 2 2 1 4317
  context/catalogue-08-of-100 plain default: pass answered 2 2 1 4253
  context/catalogue-09-of-5 plain default: pass answered 2 2 1 3106
  context/catalogue-09-of-25 plain default: pass answered 2 2 1 4398
  context/catalogue-09-of-100 plain default: pass answered 2 2 1 4440
  context/catalogue-10-of-5 plain default: pass answered 2 2 1 3202
  context/catalogue-10-of-25 plain default: pass answered 2 2 1 4502
  context/catalogue-10-of-100 plain default: fail silent 1 1 0 2164
  context/follow-up-large plain default: fail silent 3 3 1 3978
  context/follow-up-short plain default: pass answered 5 5 3 6541
  context/growth-30 plain default: pass answered 31 31 30 67155
  context/large-result-end plain default: fail silent 4 4 3 5168
  context/large-result-middle plain default: fail silent 4 4 3 5176
  context/large-result-start plain default: pass answered 4 4 3 5168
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
