version: 1
ruleset: ravenfeast
name: Levy
description: Every hand from every farm, twenty in all.
points: 300
figures:
  - { troop: jarl }
  - { troop: hirdman, count: 3 }
  - { troop: bondi, count: 9 }
  - { troop: thrall, count: 7 }
