version: 1
ruleset: feudal
name: The crossroads
description: Two old rivals meet where the roads cross below a hamlet, and neither will give way.
points: 300
table: { width: 48, depth: 48 }
terrain:
  - kind: road
    polygon: [[24.1, 0], [24.6, 9.9], [25.6, 23.9], [26.6, 37.9], [27.1, 48], [23.9, 48], [23.4, 38.1], [22.4, 24.1], [21.4, 10.1], [20.9, 0]]
  - kind: road
    polygon: [[0, 22.4], [12, 22.8], [23.9, 22.4], [36, 22], [48, 22.4], [48, 25.6], [36, 25.2], [24.1, 25.6], [12, 26], [0, 25.6]]
  - kind: building
    name: inn
    polygon: [[1.3, 27.2], [7.2, 27.8], [6.7, 32.4], [0.8, 31.8]]
    doors: [[4.25, 27.5], [6.95, 30.1]]
  - kind: building
    name: cottage
    polygon: [[0.8, 16.3], [6.8, 15.7], [7.2, 20.3], [1.2, 20.9]]
    doors: [[4.2, 20.6], [7, 18]]
  - kind: building
    name: stable
    polygon: [[0.7, 36.9], [5, 35.8], [6.1, 40.1], [1.8, 41.2]]
    doors: [[2.85, 36.35]]
  - { kind: field, polygon: [[32, 13], [41, 13.5], [41.5, 20], [32.5, 20.3]] }
  - { kind: hedge, height: 1.5, line: [[38.3, 13.3], [41, 13.5], [41.5, 20], [39, 20.1]] }
  - { kind: hedge, height: 1.5, line: [[35.4, 20.2], [32.5, 20.3], [32, 13], [34.5, 13.1]] }
  - { kind: field, polygon: [[11, 28], [18, 28], [17.5, 35], [10.5, 34.5]] }
  - { kind: wall, height: 1, line: [[16.3, 28], [18, 28], [17.5, 35], [15.8, 34.9]] }
  - { kind: wall, height: 1, line: [[12.2, 34.6], [10.5, 34.5], [11, 28], [12.7, 28]] }
  - kind: woods
    polygon: [[16.5, 17.8], [14.9, 18.9], [12.8, 19.3], [10.6, 17.7], [9.7, 16], [11, 14.1], [13.4, 12.4], [15.5, 14], [17.4, 15.2]]
  - kind: woods
    polygon: [[40.8, 32.5], [39.9, 34.5], [36.5, 35], [34.2, 34.9], [32.4, 32.9], [32.4, 30.8], [35.4, 29.2], [37.3, 29], [40.3, 30.1]]
  - kind: rough
    polygon: [[46.8, 8.6], [45.5, 10.3], [42.6, 10.8], [41.4, 8.8], [41.8, 6.9], [43.9, 5.2], [45.9, 6.6]]
  - kind: woods
    polygon: [[6.7, 10.8], [5.1, 11.1], [2.8, 11], [1.5, 9.4], [1.6, 7.3], [3.4, 5.5], [5.3, 5.8], [6.9, 6.6], [7.4, 9]]
  - kind: hill
    height: 1
    polygon: [[36.6, 8], [34.2, 9], [32.1, 9.1], [29.1, 7.5], [28.4, 5.7], [29.6, 4.4], [31.7, 3.3], [33.8, 3.1], [36.3, 4.2], [37.8, 6.2]]
  - kind: hill
    height: 1
    polygon: [[19, 43], [17.4, 44.2], [15.4, 44.9], [12.8, 44.6], [10.9, 43.2], [11, 41.2], [11.9, 39.7], [15.2, 39.2], [18, 39.5], [19.4, 41.5]]
  - { kind: wall, height: 1, line: [[28, 31], [28.4, 35.5]] }
  - { kind: hedge, height: 1.5, line: [[20, 17], [19.6, 12.5]] }
  - { kind: rough, polygon: [[46.4, 40.9], [45.1, 43], [42, 41.9], [41.7, 39.9], [42, 38], [44.8, 37.4], [46.5, 39]] }
seats:
  - { role: first, edge: choice, zone: { edge: own, within: 12 } }
  - { role: second, edge: opposite, zone: { edge: own, within: 12 } }
deploys-first: first
turns: 20
scoring:
  - { for: share, place: { around: [24, 24], within: 12 } }
spoils:
  - { for: winning, dice: 2 }
