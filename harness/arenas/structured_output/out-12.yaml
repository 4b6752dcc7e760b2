title: A review with an empty list
labels: { group: valid }
task: 'Classify: "Wonderful!"'
output:
  name: Review
  fields:
    positive: { type: boolean, description: Whether the writer was pleased. }
    topics: { type: array, description: What the review mentions., items: string }
script:
  - answer: { positive: true, topics: [] }
live: { fields: { topics: "" } }
