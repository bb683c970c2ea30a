ruleset: ravenfeast
name: Regicide
description: The first side to slay the other's Leader wins.
terrain:
  - { kind: forest, circle: [9, 18, 4] }
  - { kind: marsh, circle: [28, 17, 3] }
seats: [{ edge: south, wins-at: 1000 }, { edge: north, wins-at: 1000 }]
scoring: [{ for: leader, points: 1000 }, { for: kills }]
