title: A look-up, then a conversion
task: How deep is Lough Merrow in feet, at 3.28 feet to the metre?
script:
  - calls:
      - { tool: search, args: { query: Lough Merrow depth } }
  - calls:
      - { tool: calculator, args: { expr: "63 * 3.28" } }
  - answer: The lough is about 207 feet deep.
live: { states: ['\b20[67](?!\d)'] }
