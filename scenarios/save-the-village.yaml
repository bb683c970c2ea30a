version: 1
ruleset: feudal
name: Save the village
description: Raiders have the run of a village, and its lord rides out to drive them off.
points: 300
table: { width: 48, depth: 48 }
terrain:
  - kind: road
    polygon: [[0, 19.4], [10.2, 21.4], [24.2, 22.4], [36, 23.9], [48, 22.4], [48, 25.6], [36, 27.1], [23.8, 25.6], [9.8, 24.6], [0, 22.6]]
  - { kind: road, polygon: [[23.6, 0], [26.4, 10.8], [26.1, 23], [22.9, 23], [23.2, 11.2], [20.4, 0]] }
  - kind: building
    name: alehouse
    polygon: [[14.6, 26.8], [21, 27.7], [20.4, 32.2], [14, 31.3]]
    doors: [[17.8, 27.25], [17.2, 31.75]]
  - kind: building
    name: smithy
    polygon: [[26, 29.4], [30.9, 28.2], [32, 32.6], [27.1, 33.8]]
    doors: [[28.45, 28.8], [26.55, 31.6]]
  - kind: building
    name: barn
    polygon: [[29, 15.4], [35.2, 17.2], [34, 21.6], [27.8, 19.8]]
    doors: [[30.9, 20.7], [32.1, 16.3]]
  - kind: building
    name: cottage
    polygon: [[15.1, 15.7], [20.1, 14.9], [20.9, 19.3], [15.9, 20.1]]
    doors: [[18.4, 19.7], [20.5, 17.1]]
  - { kind: field, polygon: [[5.5, 34], [14, 35.5], [13.5, 43], [5, 42]] }
  - { kind: hedge, height: 1.5, line: [[11.4, 35], [14, 35.5], [13.5, 43], [11.4, 42.8]] }
  - { kind: hedge, height: 1.5, line: [[7.5, 42.3], [5, 42], [5.5, 34], [7.6, 34.4]] }
  - { kind: field, polygon: [[34, 5.5], [43, 6], [42.5, 14], [34.5, 12.5]] }
  - { kind: wall, height: 1, line: [[36.7, 12.9], [34.5, 12.5], [34, 5.5], [36.7, 5.7]] }
  - { kind: wall, height: 1, line: [[40.5, 5.9], [43, 6], [42.5, 14], [40.3, 13.6]] }
  - kind: woods
    polygon: [[43.7, 39.4], [42, 42.3], [39.8, 42.3], [36.5, 42.3], [35.7, 38.4], [36.3, 35.7], [38.5, 34.3], [41.1, 35], [43.8, 36.3]]
  - kind: woods
    polygon: [[13.3, 9.6], [11.6, 12.3], [7.8, 12.8], [5.8, 11.7], [4.4, 9.6], [4.8, 7], [6.6, 4.7], [9.5, 5.3], [11.9, 7.1]]
  - kind: woods
    polygon: [[9.6, 30], [8, 30.9], [6.6, 30.8], [5.1, 29.1], [5.1, 27.7], [6.3, 27], [7.8, 26.6], [9.1, 26.8], [9.7, 28.2]]
  - kind: hill
    height: 1
    polygon: [[28.5, 42.4], [24.6, 42.7], [21.8, 42.4], [20.4, 40.8], [20.3, 39], [22.3, 37.8], [25.3, 37.1], [28.6, 37.7], [29.7, 39.1], [29.6, 40.6]]
  - { kind: fence, height: 1, line: [[11.5, 19], [11.5, 14.8], [14, 13]] }
  - { kind: fence, height: 1, line: [[35, 29], [39.5, 29.5], [42, 31]] }
  - { kind: wall, height: 1, line: [[15.5, 8], [20, 8.8]] }
  - kind: rough
    polygon: [[42.5, 19.3], [41.6, 20.4], [39.2, 20.5], [38, 19.2], [38.9, 17.9], [40.3, 17.2], [41.9, 17.8]]
seats:
  - { role: raiders, edge: choice, zone: { terrain: building, within: 4 }, outdoors: yes }
  - { role: defenders, edge: choice, zone: { edge: own, within: 4 } }
deploys-first: raiders
turns: 20
scoring:
  - { for: share, place: { around: [24, 24], within: 12 } }
spoils:
  - { for: winning, dice: 2 }
