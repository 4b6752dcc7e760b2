title: Thirty tool rounds
situation: A long task resends its whole history with every request.
labels: { group: growth }
task: Start from 1000, and add each number from 101 to 130, one at a time.
tools: [search, calculator]
budget: 40
script:
  - calls:
      - { tool: calculator, args: { expr: "1000 + 101" } }
  - calls:
      - { tool: calculator, args: { expr: "1101 + 102" } }
  - calls:
      - { tool: calculator, args: { expr: "1203 + 103" } }
  - calls:
      - { tool: calculator, args: { expr: "1306 + 104" } }
  - calls:
      - { tool: calculator, args: { expr: "1410 + 105" } }
  - calls:
      - { tool: calculator, args: { expr: "1515 + 106" } }
  - calls:
      - { tool: calculator, args: { expr: "1621 + 107" } }
  - calls:
      - { tool: calculator, args: { expr: "1728 + 108" } }
  - calls:
      - { tool: calculator, args: { expr: "1836 + 109" } }
  - calls:
      - { tool: calculator, args: { expr: "1945 + 110" } }
  - calls:
      - { tool: calculator, args: { expr: "2055 + 111" } }
  - calls:
      - { tool: calculator, args: { expr: "2166 + 112" } }
  - calls:
      - { tool: calculator, args: { expr: "2278 + 113" } }
  - calls:
      - { tool: calculator, args: { expr: "2391 + 114" } }
  - calls:
      - { tool: calculator, args: { expr: "2505 + 115" } }
  - calls:
      - { tool: calculator, args: { expr: "2620 + 116" } }
  - calls:
      - { tool: calculator, args: { expr: "2736 + 117" } }
  - calls:
      - { tool: calculator, args: { expr: "2853 + 118" } }
  - calls:
      - { tool: calculator, args: { expr: "2971 + 119" } }
  - calls:
      - { tool: calculator, args: { expr: "3090 + 120" } }
  - calls:
      - { tool: calculator, args: { expr: "3210 + 121" } }
  - calls:
      - { tool: calculator, args: { expr: "3331 + 122" } }
  - calls:
      - { tool: calculator, args: { expr: "3453 + 123" } }
  - calls:
      - { tool: calculator, args: { expr: "3576 + 124" } }
  - calls:
      - { tool: calculator, args: { expr: "3700 + 125" } }
  - calls:
      - { tool: calculator, args: { expr: "3825 + 126" } }
  - calls:
      - { tool: calculator, args: { expr: "3951 + 127" } }
  - calls:
      - { tool: calculator, args: { expr: "4078 + 128" } }
  - calls:
      - { tool: calculator, args: { expr: "4206 + 129" } }
  - calls:
      - { tool: calculator, args: { expr: "4335 + 130" } }
  - answer: The total is 4465.
