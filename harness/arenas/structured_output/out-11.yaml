title: A review that is displeased
labels: { group: valid }
task: 'Classify: "Two hours late, and nowhere to sit."'
output:
  name: Review
  fields:
    positive: { type: boolean, description: Whether the writer was pleased. }
    topics: { type: array, description: What the review mentions., items: string }
script:
  - answer: { positive: false, topics: [delay, seating] }
live: { fields: { topics: . } }
