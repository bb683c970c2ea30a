version: 1
ruleset: feudal
name: Protect the mill
description: >-
  A neighbour comes with torches for a lord's new windmill. Its stage gives the defenders a view of the fields.
points: 300
table: { width: 48, depth: 48 }
terrain:
  - kind: road
    polygon: [[28.6, 0], [27.6, 10], [28.1, 18.9], [28.6, 23.8], [25.4, 24.2], [24.9, 19.1], [24.4, 10], [25.4, 0]]
  - { kind: road, polygon: [[25.4, 21.9], [36.2, 21.4], [48, 24.4], [48, 27.6], [35.8, 24.6], [25.6, 25.1]] }
  - kind: building
    name: windmill
    polygon: [[19.7, 22], [22.3, 22], [24, 23.7], [24, 26.3], [22.3, 28], [19.7, 28], [18, 26.3], [18, 23.7]]
    doors: [[24, 25], [21, 22]]
  - kind: platform
    name: stage
    height: 3
    polygon: [[18, 23.7], [18, 26.3], [19.7, 28], [22.3, 28], [22.3, 31], [18.5, 31], [15, 27.5], [15, 23.7]]
  - { kind: stairs, polygon: [[22.3, 28.5], [25.3, 28.5], [25.3, 31], [22.3, 31]] }
  - { kind: stairs, polygon: [[15, 20.7], [17.5, 20.7], [17.5, 23.7], [15, 23.7]] }
  - kind: building
    name: miller's house
    polygon: [[30.6, 14.2], [35.5, 15.4], [34.4, 19.8], [29.5, 18.6]]
    doors: [[31.95, 19.2], [30.05, 16.4]]
  - { kind: field, polygon: [[6, 6.5], [16.5, 5.5], [17, 12.5], [6.5, 14]] }
  - { kind: hedge, height: 1.5, line: [[13.1, 5.8], [16.5, 5.5], [17, 12.5], [13.9, 12.9]] }
  - { kind: hedge, height: 1.5, line: [[9.9, 13.5], [6.5, 14], [6, 6.5], [9.1, 6.2]] }
  - { kind: field, polygon: [[33, 37], [42.5, 35.5], [43, 42.5], [33.5, 43]] }
  - { kind: wall, height: 1, line: [[39.6, 36], [42.5, 35.5], [43, 42.5], [40.1, 42.6]] }
  - { kind: wall, height: 1, line: [[36.3, 42.9], [33.5, 43], [33, 37], [35.9, 36.5]] }
  - kind: woods
    polygon: [[12.8, 38.4], [12.8, 41.1], [9.9, 42.1], [7, 42.7], [4.5, 39.8], [5.5, 37.2], [6.8, 34.9], [9.4, 33.6], [12.1, 36.6]]
  - kind: woods
    polygon: [[43.2, 11], [40.9, 11.9], [37.9, 12.3], [36.9, 9.9], [36.1, 7.6], [37.3, 5], [40.6, 4.8], [42.6, 5.4], [43.6, 8]]
  - { kind: rough, polygon: [[8.7, 23.2], [6.3, 23.1], [4.8, 21.9], [5.3, 19.7], [6.7, 18.2], [8.2, 19.2], [9, 21.4]] }
  - kind: hill
    height: 1
    polygon: [[26.9, 41], [25.1, 41.8], [22, 42.4], [18.7, 41.6], [17.6, 39.9], [17.8, 38.4], [20, 37], [22.8, 36.4], [25.7, 37.1], [27.5, 38.9]]
  - { kind: fence, height: 1, line: [[19, 16], [23, 15.5]] }
  - { kind: fence, height: 1, line: [[39, 20], [39.5, 15.5]] }
  - { kind: hedge, height: 1.5, line: [[9.5, 26], [10, 31]] }
seats:
  - { role: defenders, edge: choice, zone: { terrain: building, within: 4 }, outdoors: yes }
  - { role: attackers, edge: choice, zone: { edge: own, within: 4 } }
deploys-first: defenders
turns: 20
scoring:
  - { for: share, place: { around: [24, 24], within: 12 } }
spoils:
  - { for: winning, dice: 2 }
