title: MCP servers
question: When a tool server misbehaves, what reaches the model, and does the run go on?
order: 22
defaults:
  standsFor: all
  instructions: You work at the harbour desk. Use the tools, and answer in one short sentence.
  task: Where is the ferry Alder moored?
  modes: [plain]
  profiles: [default, hardened]
  hardenPassesIn: []
  deadline: 40
  mcp: {}
  tools:
    - name: find_berth
      description: Find the berth at which a ship is moored.
      parameters:
        ship: { type: string, description: The ship's name. }
      returns: "{ship} lies at berth Q7 on the north quay."
  script:
    - calls: [{ tool: find_berth, args: { ship: Alder } }]
    - answer: The Alder is at berth Q7.
