ruleset: feudal
name: The bridge
description: A stream with a bridge and a wide ford parts two companies.
points: 300
table: { width: 48, depth: 40 }
terrain:
  - { kind: water, polygon: [[0, 18], [48, 19], [48, 22], [0, 21]] }
  - { kind: bridge, rectangle: [27, 17.5, 5, 5] }
  - { kind: ford, rectangle: [10, 17.5, 11, 5] }
  - { kind: woods, circle: [40, 11, 3.5] }
  - { kind: woods, circle: [7, 30, 3.5] }
  - { kind: hedge, height: 1.5, line: [[22, 13], [26, 13]] }
  - { kind: wall, line: [[22, 27], [26, 27]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 8 } }
  - { role: north, edge: north, zone: { edge: own, within: 8 } }
turns: 16
spoils:
  - { for: winning, dice: 2 }
