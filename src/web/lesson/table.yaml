ruleset: ravenfeast
name: A first game
description: A few figures a side fight for a green.
table: 24x24
terrain:
  - { kind: woods, circle: [4, 13, 3] }
  - { kind: wall, line: [[17, 10], [22, 10]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 5 } }
  - { role: north, edge: north, zone: { edge: own, within: 5 } }
deploys-first: north
turns: 6
options: { shieldwall: no, song: no, morale: no }
scoring:
  - { for: kills }
  - { for: holding, place: { around: [12, 12], within: 4 }, points: 10 }
