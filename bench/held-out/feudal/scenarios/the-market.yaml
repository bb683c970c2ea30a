ruleset: feudal
name: The market
description: Two companies ride into a town from either end, and one has come for its goods.
points: 300
table: { width: 48, depth: 36 }
terrain:
  - { kind: road, rectangle: [0, 16.5, 48, 3] }
  - { kind: building, rectangle: [16, 24, 6, 4], doors: [[19, 24]] }
  - { kind: building, rectangle: [27, 24, 5, 5], doors: [[29.5, 24]] }
  - { kind: building, rectangle: [16, 7, 5, 5], doors: [[18.5, 12]] }
  - { kind: building, rectangle: [26, 8, 6, 4], doors: [[29, 12]] }
  - { kind: wall, line: [[12, 11], [12, 15]] }
  - { kind: wall, line: [[36, 21], [36, 25]] }
seats:
  - { role: thieves, edge: west, zone: { edge: own, within: 8 } }
  - { role: watch, edge: east, zone: { edge: own, within: 8 } }
turns: 18
markers: [[19, 26], [18.5, 9.5]]
marker-values: [2, 1]
spoils:
  - { for: winning, dice: 1 }
  - { for: markers, role: thieves }
