ruleset: ravenfeast
name: The wreck
description: Cargo lies along a strand, and both sides have come for it.
points: 300
table: { width: 36, depth: 40 }
terrain:
  - { kind: water, polygon: [[0, 0], [4, 0], [6, 14], [5, 27], [3, 40], [0, 40]] }
  - { kind: rough, polygon: [[16, 11], [21, 10], [22, 14], [17, 15]] }
  - { kind: rough, polygon: [[16, 29], [21, 30], [22, 26], [17, 25]] }
  - { kind: woods, polygon: [[30, 16], [35, 15], [35, 25], [30, 24]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 6 } }
  - { role: north, edge: north, zone: { edge: own, within: 6 } }
turns: 10
markers: [[10, 20], [18, 20], [26, 20]]
scoring:
  - { for: kills }
  - { for: loot, points: 40 }
