version: 1
ruleset: ravenfeast
name: Open field
description: Two warbands meet on common land. Kill the enemy, and hold the middle.
points: 300
table: { width: 36, depth: 36 }
# Each piece has a twin, half a turn round the centre.
terrain:
  - { kind: woods, polygon: [[2, 11], [6, 9.5], [9, 12], [8.5, 16], [5, 17.5], [1.5, 15]] }
  - { kind: woods, polygon: [[34, 25], [30, 26.5], [27, 24], [27.5, 20], [31, 18.5], [34.5, 21]] }
  - { kind: rough, polygon: [[26, 9], [30, 8], [33, 11], [31, 14.5], [27, 13.5]] }
  - { kind: rough, polygon: [[10, 27], [6, 28], [3, 25], [5, 21.5], [9, 22.5]] }
  - { kind: wall, height: 1, line: [[20.5, 10.5], [24.5, 12]] }
  - { kind: wall, height: 1, line: [[15.5, 25.5], [11.5, 24]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 6 } }
  - { role: north, edge: north, zone: { edge: own, within: 6 } }
turns: 10
scoring:
  - { for: kills }
  - { for: holding, place: { around: [18, 18], within: 6 }, points: 15, from-turn: 3 }
