version: 1
ruleset: feudal
name: Plunder the priory
description: >-
  Raiders are after a priory's chests, and its protectors come up in two parties. Nobody knows which chest holds most.
points: 300
table: { width: 48, depth: 48 }
terrain:
  - { kind: road, polygon: [[25.6, 0], [26.1, 9], [25.6, 23.1], [22.4, 22.9], [22.9, 9], [22.4, 0]] }
  - kind: road
    polygon: [[0, 24.4], [9.9, 22.7], [24, 22.4], [37.9, 22], [48, 20.4], [48, 23.6], [38.1, 25.2], [24, 25.6], [10.1, 25.9], [0, 27.6]]
  - kind: building
    name: chapel
    polygon: [[13.5, 27.9], [21.5, 27.9], [21.5, 32.5], [13.5, 32.5]]
    doors: [[17.5, 27.9], [17.5, 32.5]]
  - kind: building
    name: dormitory
    polygon: [[27.5, 28.2], [32.9, 27.4], [33.5, 31.8], [28.1, 32.6]]
    doors: [[30.2, 27.8], [27.8, 30.4]]
  - kind: building
    name: refectory
    polygon: [[27.8, 15.2], [33.8, 15.9], [33.2, 20.4], [27.2, 19.7]]
    doors: [[30.2, 20.05], [30.8, 15.55]]
  - kind: building
    name: tithe barn
    polygon: [[14.4, 16.1], [19.8, 15.1], [20.6, 19.5], [15.2, 20.5]]
    doors: [[17.9, 20], [20.2, 17.3]]
  - { kind: platform, name: wall-walk, height: 3, polygon: [[25, 36.5], [32, 36.5], [32, 39.5], [25, 39.5]] }
  - { kind: stairs, polygon: [[22, 36.5], [25, 36.5], [25, 39], [22, 39]] }
  - { kind: wall, height: 1, line: [[32, 37.5], [37.5, 36], [38, 29]] }
  - { kind: wall, height: 1, line: [[37.8, 18.5], [37, 11.5], [30, 10.8]] }
  - { kind: wall, height: 1, line: [[18.5, 10.8], [11, 11.5], [10.2, 18.5]] }
  - { kind: wall, height: 1, line: [[9.8, 29.5], [10.5, 36.5], [17, 37.3]] }
  - kind: woods
    polygon: [[8.9, 42.5], [8, 44.9], [4.8, 45.5], [2.9, 44.1], [1.8, 42.3], [2.6, 39.9], [5, 38.7], [7.3, 39.2], [8.7, 39.9]]
  - kind: woods
    polygon: [[46.5, 6], [44.9, 8.9], [43, 9.7], [40.4, 8.6], [38.6, 6.8], [39.3, 4.6], [41.3, 2.9], [43.4, 2.8], [45.5, 4.1]]
  - { kind: field, polygon: [[39, 39], [45.5, 37.5], [46, 45], [39, 45.5]] }
  - { kind: hedge, height: 1.5, line: [[40.8, 45.4], [39, 45.5], [39, 39], [42.2, 38.2]] }
  - { kind: field, polygon: [[2.5, 2.5], [9.5, 2.5], [9, 8.5], [2.5, 9.5]] }
  - { kind: hedge, height: 1.5, line: [[9.4, 3.1], [9, 8.5], [5.1, 9.1]] }
seats:
  - { role: raiders, edge: choice, zone: { terrain: building, within: 4 }, outdoors: yes }
  - { role: protectors, edge: opposite, zone: { edge: own, within: 4 }, rest-arrive: 2, list: order }
deploys-first: raiders
turns: 20
markers: [[17.5, 30.2], [30.5, 30], [30.5, 17.8], [17.5, 17.8]]
marker-values: [2, 1, 1, 0]
monks: { role: protectors, at: [[15, 31], [20, 31], [32, 30.8], [28.8, 16.8], [22.5, 25], [25.5, 23]] }
scoring:
  - { for: share, place: { around: [24, 24], within: 12 } }
spoils:
  - { for: winning, dice: 2 }
  - { for: markers, role: raiders }
  - { for: markers-kept, role: protectors, at-least: 2, dice: 1 }
