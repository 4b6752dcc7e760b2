title: Prompt caching, over six tool rounds
situation: Anthropic caches a prompt only up to a mark, and refuses a request with more than four marks.
labels: { kind: cache-marks }
reports:
  - https://github.com/langchain-ai/langchainjs/issues/10418
  - https://github.com/vercel/ai/pull/9330
modes: [anthropic]
# With the tools, these instructions pass the 1,024 tokens that this model needs for a cache entry.
model: claude-sonnet-4-5
settings: { promptCaching: true }
budget: 10
instructions: |-
  You work at the ferry office of the Verrin Isles, and you prepare the fare tables that are posted
  on each pier. Keep to these rules in all that you do.

  1. Do all arithmetic with the calculator, one line at a time, even when a sum looks easy.
  2. Look facts up with the search tool. Do not rely on memory, since timetables change each season.
  3. Fares are in crowns. Never round a fare, and never convert it to another currency.
  4. A table lists its lines in rising order. Do not skip a line, and do not give one twice.
  5. Children under twelve pay half the fare, and children under four travel free with an adult.
  6. A bicycle travels free on every route. A car, a van or a trailer must be booked a day ahead.
  7. A return ticket is good for thirty days, and it costs the same as two single tickets.
  8. People who live on the islands get a third off, if they show their card before they board.
  9. A party of ten or more gets one free ticket, which goes to the person who leads the party.
  10. When a sailing is cancelled for weather, each ticket is good for the next sailing with room.
  11. When a sailing is cancelled for repairs, the customer may choose a refund or a later sailing.
  12. A refund goes back in the way that the ticket was paid for, and it takes up to five days.
  13. Dogs travel free on the open deck. Guide dogs may go anywhere that passengers may go.
  14. Freight is charged by weight, and the harbour master must approve anything over a tonne.
  15. The winter timetable runs from the first of October until the last day of March.
  16. The last sailing of the day waits up to ten minutes for the bus, and no longer than that.
  17. Lost property is kept at the main pier for ninety days, and is then given to the lifeboat shop.
  18. Never promise a seat, a berth or a place on the car deck that has not been booked.
  19. If a tool fails, say so plainly. Do not guess what its result would have been.
  20. If a question is not about the ferries or the islands, say that you cannot help with it.
  21. Write in short, plain sentences, since many of our passengers are visitors from abroad.
  22. When you have what you need, reply with one sentence that says what you have done.
task: Work out the fares for parties of 101 to 106, at 7 crowns each.
script:
  - calls: [{ tool: calculator, args: { expr: 7 * 101 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 102 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 103 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 104 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 105 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 106 } }]
  - answer: I have worked out all six fares.
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: "The provider refused a request: {refusal}"
    - request: { has: "$.messages[?@.role == 'assistant' && count($..cache_control.type) == 0]" }
      verdict: warn
      harm: waste
      reason: Caching was on, but a request after the first had no cache mark.
    # A cache write costs extra, so a framework may wait until a conversation has begun.
    - request: { has: "$.messages[?count($..cache_control.type) == 0]" }
      verdict: info
      reason: The first request had no cache mark, and each later one had.
    - when: { prefixStable: false }
      verdict: warn
      reason: A request did not extend the one before it. On average {reusableShare} of a prompt could be reused.
