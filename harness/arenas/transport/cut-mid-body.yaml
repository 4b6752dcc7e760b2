title: A reply cut off halfway
situation: The connection closes once, after half of a body whose length was declared, or half of a stream.
timeout: 15
faults:
  - stop: { at: 0.5, then: drop }
expect:
  outcomes: { answered: pass, raised: warn }
