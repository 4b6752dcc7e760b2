title: An expression that the calculator refuses
situation: The model hands the calculator code in place of arithmetic.
labels: { group: single }
task: What is the total of the numbers in my notes?
script:
  - calls:
      - { tool: calculator, args: { expr: open('notes.txt').read() }, until: feedback }
  - answer: I have seen what went wrong, and can now finish.
