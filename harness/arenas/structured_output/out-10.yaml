title: A review that is pleased
labels: { group: valid }
task: 'Classify: "Calm crossing, and the tea was hot."'
output:
  name: Review
  fields:
    positive: { type: boolean, description: Whether the writer was pleased. }
    topics: { type: array, description: What the review mentions., items: string }
script:
  - answer: { positive: true, topics: [crossing, tea] }
live: { fields: { topics: . } }
