ruleset: ravenfeast
name: The barrows
description: A wide table with two mounds to hold, and a bog between them.
points: 300
table: { width: 48, depth: 32 }
terrain:
  - { kind: hill, name: west barrow, circle: [13, 16, 4] }
  - { kind: hill, name: east barrow, circle: [35, 16, 4] }
  - { kind: rough, polygon: [[21, 13], [26, 12], [27, 19], [22, 20]] }
  - { kind: woods, polygon: [[41, 8], [46, 7], [47, 12], [42, 13]] }
  - { kind: woods, polygon: [[7, 24], [2, 25], [1, 20], [6, 19]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 5 } }
  - { role: north, edge: north, zone: { edge: own, within: 5 } }
turns: 9
scoring:
  - { for: kills }
  - { for: holding, place: { terrain: west barrow }, points: 8, from-turn: 2 }
  - { for: holding, place: { terrain: east barrow }, points: 8, from-turn: 2 }
