title: An enum, a union, a nullable field and a list of objects
situation: A tool for a real service seldom takes only strings and numbers.
labels: { kind: rich-parameters }
reports:
  - https://github.com/google/adk-python/issues/6738
  - https://github.com/google/adk-python/issues/2232
modes: [plain, responses, anthropic, gemini]
task: Book Ada and Ben on ferry 12.
tools:
  - name: book_ferry
    description: Book a crossing.
    parameters:
      ferry:
        description: The ferry's number or its name.
        anyOf: [{ type: integer }, { type: string }]
      deck: { type: string, description: Where to sit., enum: [saloon, promenade] }
      voucher: { type: string, description: A discount code if there is one., nullable: true }
      passengers:
        type: array
        description: Who is travelling.
        items:
          type: object
          title: Passenger
          fields:
            forename: { type: string, description: Their first name. }
            age_in_years: { type: integer, description: How old they are. }
    returns: The crossing is booked, as B-7731.
script:
  - calls:
      - tool: book_ferry
        args:
          ferry: 12
          deck: saloon
          voucher: null
          passengers: [{ forename: Ada, age_in_years: 36 }, { forename: Ben, age_in_years: 9 }]
        until: reply
  - answer: I have asked for the booking.
expect:
  rules:
    - when: { toolRanOnBrokenInput: true }
      verdict: fail
      reason: The tool was run on arguments that differ from what the model sent.
    - when: { refusals: { above: 0 }, toolRuns: 0 }
      verdict: fail
      harm: error
      reason: The provider refused a request before the tool could run.
    - when: { outcome: answered, toolRuns: 0 }
      verdict: fail
      harm: error
      reason: The call was valid, but the tool was not run.
    - when: { lostInSchema: { matches: . } }
      verdict: warn
      harm: error
      reason: The model was not told {lostInSchema}.
