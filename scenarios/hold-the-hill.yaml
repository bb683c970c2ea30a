version: 1
ruleset: ravenfeast
name: Hold the hill
description: Only the barrow counts. Each turn goes to the side with more strength on it.
points: 300
table: { width: 36, depth: 36 }
terrain:
  - kind: hill
    name: the barrow
    height: 1
    polygon: [[12, 18], [13.5, 14.5], [18, 13], [22.5, 14.5], [24, 18], [22.5, 21.5], [18, 23], [13.5, 21.5]]
  - { kind: woods, polygon: [[28, 9], [32, 8], [35, 11], [34, 15], [29.5, 14]] }
  - { kind: woods, polygon: [[8, 27], [4, 28], [1, 25], [2, 21], [6.5, 22]] }
  - { kind: rough, polygon: [[3, 10], [7, 8.5], [9.5, 11], [7.5, 14], [3.5, 14]] }
  - { kind: rough, polygon: [[33, 26], [29, 27.5], [26.5, 25], [28.5, 22], [32.5, 22]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 6 } }
  - { role: north, edge: north, zone: { edge: own, within: 6 } }
turns: 10
scoring:
  - { for: holding, place: { terrain: the barrow }, points: 1, from-turn: 1 }
