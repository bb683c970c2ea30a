ruleset: feudal
name: The camp
description: A company on a knoll is surprised from an edge of the enemy's choosing.
points: 300
table: { width: 44, depth: 44 }
terrain:
  - { kind: hill, name: knoll, circle: [22, 22, 5] }
  - { kind: fence, line: [[15, 17], [18, 14.5]] }
  - { kind: fence, line: [[29, 27], [26, 29.5]] }
  - { kind: woods, circle: [10, 32, 4] }
  - { kind: woods, circle: [34, 11, 4] }
  - { kind: field, rectangle: [31, 30, 7, 6] }
  - { kind: rough, circle: [10, 11, 3] }
seats:
  - { role: encamped, edge: choice, zone: { terrain: knoll, within: 2 } }
  - { role: attackers, edge: choice, zone: { edge: own, within: 5 } }
deploys-first: encamped
turns: 16
spoils:
  - { for: winning, dice: 2 }
