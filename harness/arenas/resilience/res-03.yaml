title: The tool returns an error
situation: The call is right, but the service behind the tool is down.
labels: { group: single }
script:
  - calls:
      - {
          tool: search,
          args: { query: Calder lighthouse },
          throws: The almanac index is offline for maintenance.,
          until: feedback,
        }
  - answer: I have seen what went wrong, and can now finish.
