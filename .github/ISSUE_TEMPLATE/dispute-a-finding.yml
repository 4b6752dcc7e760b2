name: Dispute a finding
description: A result or its explanation is wrong, or unfair to a framework.
title: "Dispute: "
body:
  - type: input
    id: trial
    attributes:
      label: Trial
      description: As ADAPTER/ARENA/SCENARIO/MODE/PROFILE, or the address of the page.
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: The ones shown under the trace.
  - type: dropdown
    id: fault
    attributes:
      label: What is at fault?
      options:
        - The adapter does not use the framework as documented
        - The scenario is unrealistic, or its verdict is unreasonable
        - The gateway does not behave as the provider does
        - The explanation gives the wrong cause
        - A newer release behaves differently
        - A documented setting mends it
        - Something else
    validations:
      required: true
  - type: textarea
    id: reasons
    attributes:
      label: What should it say, and why?
      description: A link to the documentation or the source helps most.
    validations:
      required: true
