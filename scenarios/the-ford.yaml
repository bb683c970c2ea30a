version: 1
ruleset: ravenfeast
name: The ford
description: A river parts the warbands. Win the crossings, and end the day on the far bank.
points: 300
table: { width: 36, depth: 36 }
terrain:
  - kind: water
    polygon: [[0, 15.5], [8, 16], [18, 16.5], [28, 17], [36, 17.5], [36, 20.5], [28, 20], [18, 19.5], [8, 19], [0, 18.5]]
  - { kind: ford, polygon: [[10, 15.9], [18.5, 16.3], [18.5, 19.7], [10, 19.3]] }
  - { kind: road, polygon: [[22, 0], [25, 0], [25, 16], [22, 16]] }
  - { kind: road, polygon: [[22, 20.5], [25, 20.5], [25, 36], [22, 36]] }
  - { kind: bridge, polygon: [[21.75, 16], [25.25, 16], [25.25, 20.5], [21.75, 20.5]] }
  - { kind: woods, polygon: [[2, 8.5], [6, 7.5], [8, 10.5], [6, 13.5], [2, 13]] }
  - { kind: woods, polygon: [[34, 27.5], [30, 28.5], [28, 25.5], [30, 22.5], [34, 23]] }
  - { kind: field, polygon: [[28, 8], [34, 8], [34, 13], [28, 13]] }
  - { kind: field, polygon: [[2, 23], [8, 23], [8, 28], [2, 28]] }
  - { kind: hedge, height: 1, line: [[28, 13], [34, 13]] }
  - { kind: hedge, height: 1, line: [[2, 23], [8, 23]] }
seats:
  - { role: south, edge: south, zone: { edge: own, within: 6 } }
  - { role: north, edge: north, zone: { edge: own, within: 6 } }
turns: 10
scoring:
  - { for: kills }
  - { for: holding, place: { around: [18, 18], within: 6 }, points: 15, from-turn: 3 }
  - for: reaching
    role: south
    times-cost: 0.5
    place: { polygon: [[0, 18.5], [8, 19], [18, 19.5], [28, 20], [36, 20.5], [36, 36], [0, 36]] }
  - for: reaching
    role: north
    times-cost: 0.5
    place: { polygon: [[0, 0], [36, 0], [36, 17.5], [28, 17], [18, 16.5], [8, 16], [0, 15.5]] }
