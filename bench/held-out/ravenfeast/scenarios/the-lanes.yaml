ruleset: ravenfeast
name: The lanes
description: A fight from west to east through a hamlet, for kills and the green.
points: 300
table: { width: 40, depth: 30 }
terrain:
  - { kind: building, rectangle: [13, 4, 5, 4], doors: [[15.5, 8]] }
  - { kind: building, rectangle: [22, 22, 5, 4], doors: [[24.5, 22]] }
  - { kind: building, rectangle: [12, 21, 4, 4], doors: [[16, 23]] }
  - { kind: building, rectangle: [24, 5, 4, 4], doors: [[24, 7]] }
  - { kind: fence, line: [[12, 13], [12, 17]] }
  - { kind: fence, line: [[28, 13], [28, 17]] }
seats:
  - { role: west, edge: west, zone: { edge: own, within: 6 } }
  - { role: east, edge: east, zone: { edge: own, within: 6 } }
turns: 12
scoring:
  - { for: kills }
  - { for: holding, place: { around: [20, 15], within: 5 }, points: 10, from-turn: 3 }
