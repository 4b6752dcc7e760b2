title: A reply cut off halfway
situation: The connection closes once, after the headers and half of the body.
faults:
  - stop: { at: 0.5, then: drop }
expect:
  outcomes: { answered: pass, raised: warn }
