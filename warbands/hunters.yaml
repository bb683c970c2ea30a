version: 1
ruleset: ravenfeast
name: Hunters
description: Seven bows, and shields to keep the enemy off them.
points: 300
figures:
  - { troop: jarl }
  - { troop: archer, count: 7 }
  - { troop: hirdman }
  - { troop: bondi, count: 6 }
