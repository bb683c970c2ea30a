version: 1
ruleset: ravenfeast
name: Spear wall
description: Fourteen shields and spears, in two ranks.
points: 300
figures:
  - { troop: jarl }
  - { troop: hirdman, count: 8 }
  - { troop: bondi, count: 6 }
