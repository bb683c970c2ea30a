ruleset: ravenfeast
name: Breakout
description: A side scores for the slain, and twice as much for its own who leave by the far edge.
terrain:
  - { kind: forest, circle: [9, 18, 4] }
  - { kind: marsh, circle: [28, 17, 3] }
scoring: [{ for: leaving, times-cost: 2 }, { for: kills }]
