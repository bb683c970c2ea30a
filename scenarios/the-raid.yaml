version: 1
ruleset: ravenfeast
name: The raid
description: Raiders fall on a farm. They win by carrying two of its three hoards off by their own edge.
points: 300
table: { width: 36, depth: 36 }
terrain:
  - { kind: building, name: hall, polygon: [[14, 21], [22, 21], [22, 25], [14, 25]], doors: [[18, 21], [22, 23]] }
  - { kind: building, name: byre, polygon: [[11, 11], [15, 11], [15, 15.5], [11, 15.5]], doors: [[13, 11], [15, 13.5]] }
  - { kind: building, name: store, polygon: [[21, 11], [25, 11], [25, 15], [21, 15]], doors: [[23, 11], [21, 13]] }
  - { kind: field, polygon: [[27, 24], [33, 24], [33, 30], [27, 30]] }
  - { kind: fence, height: 1, line: [[27, 30], [27, 24], [33, 24]] }
  - { kind: woods, polygon: [[3, 24], [7, 23], [9.5, 26], [8, 30], [3.5, 29.5]] }
seats:
  - { role: attacker, edge: choice, zone: { edge: own, within: 6 }, wins-at: 2 }
  - { role: defender, edge: north, zone: { terrain: building, within: 4 } }
deploys-first: defender
turns: 14
markers: [[18, 23], [13, 13.25], [23, 13]]
scoring:
  - { for: loot, role: attacker, points: 1 }
winner-at-limit: defender
