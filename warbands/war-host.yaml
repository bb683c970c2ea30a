version: 1
ruleset: ravenfeast
name: War host
description: A dozen figures, and a little of everything.
points: 300
figures:
  - { troop: jarl }
  - { troop: champion }
  - { troop: seer }
  - { troop: hirdman }
  - { troop: bondi, count: 3 }
  - { troop: archer, count: 2 }
  - { troop: thrall, count: 3 }
