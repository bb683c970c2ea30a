version: 1
ruleset: feudal
name: Protect the watermill
description: A neighbour comes to burn a lord's watermill. The river can be crossed only by the bridge and the ford.
points: 300
table: { width: 48, depth: 48 }
terrain:
  - kind: water
    polygon: [[15.5, 48], [17.7, 40.3], [23.3, 33.1], [27.7, 27.3], [29.5, 20.7], [30, 13.7], [32.5, 6.6], [33.5, 0], [36.5, 0], [35.5, 7.4], [33, 14.3], [32.5, 21.3], [30.3, 28.7], [25.7, 34.9], [20.3, 41.7], [18.5, 48]]
  - kind: road
    polygon: [[0, 13.4], [12.1, 15.4], [22, 15.4], [31.2, 15.9], [39.2, 17.9], [48, 18.4], [48, 21.6], [38.8, 21.1], [30.8, 19.1], [22, 18.6], [11.9, 18.6], [0, 16.6]]
  - { kind: bridge, polygon: [[28.5, 14.4], [34.3, 14.8], [33.9, 20.6], [28, 20.2]] }
  - { kind: ford, polygon: [[18.6, 37.4], [25.4, 29], [29.2, 32], [22.4, 40.4]] }
  - kind: building
    name: watermill
    polygon: [[23.7, 21.5], [28.4, 23.2], [26.3, 28.9], [21.6, 27.2]]
    doors: [[26.05, 22.35], [22.65, 24.35]]
  - kind: building
    name: miller's house
    polygon: [[12.7, 23.1], [17.7, 22.4], [18.3, 26.9], [13.3, 27.6]]
    doors: [[15.2, 22.75], [18, 24.65]]
  - { kind: field, polygon: [[5, 33], [13, 32], [14, 41], [5.5, 42]] }
  - { kind: hedge, height: 1.5, line: [[10.8, 32.3], [13, 32], [14, 41], [11.6, 41.3]] }
  - { kind: hedge, height: 1.5, line: [[7.9, 41.7], [5.5, 42], [5, 33], [7.2, 32.7]] }
  - { kind: field, polygon: [[36, 31], [43, 30], [43.5, 39], [36, 39.5]] }
  - { kind: wall, height: 1, line: [[41.2, 30.2], [43, 30], [43.5, 39], [41.6, 39.1]] }
  - { kind: wall, height: 1, line: [[37.9, 39.4], [36, 39.5], [36, 31], [37.8, 30.8]] }
  - kind: woods
    polygon: [[12.7, 9.4], [11.2, 12], [8, 12.1], [5.7, 10.4], [4.7, 8.1], [6, 5.8], [8, 5.2], [11.2, 6], [12.6, 7.7]]
  - kind: woods
    polygon: [[44, 11.9], [42.8, 12.9], [41.2, 13.2], [39.7, 12.2], [38.7, 9.2], [39.2, 7.3], [41.3, 6.3], [42.7, 6.8], [44.6, 8.9]]
  - kind: woods
    polygon: [[32.2, 42.7], [30.9, 43.9], [29.4, 44.2], [27.6, 43.7], [27, 42.1], [26.9, 40.3], [29.3, 39.7], [31.2, 39.8], [32, 41.3]]
  - kind: hill
    height: 1
    polygon: [[24.7, 10.3], [21.9, 10.7], [19.7, 10], [18, 8.6], [17.8, 7.1], [20.2, 5.6], [22.3, 5.2], [25.4, 5.9], [27.2, 7.3], [26.4, 9.2]]
  - { kind: fence, height: 1, line: [[8.5, 21.5], [8.5, 27]] }
  - { kind: wall, height: 1, line: [[37, 23.5], [41.5, 24.5]] }
  - { kind: hedge, height: 1.5, line: [[15, 13], [19, 13.2]] }
seats:
  - { role: defenders, edge: choice, zone: { terrain: building, within: 4 }, outdoors: yes }
  - { role: attackers, edge: choice, zone: { edge: own, within: 4 } }
deploys-first: defenders
turns: 20
scoring:
  - { for: share, place: { around: [24, 24], within: 12 } }
spoils:
  - { for: winning, dice: 2 }
