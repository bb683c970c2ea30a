version: 1
ruleset: ravenfeast
name: Troll kin
description: A seer and the two trolls that she has charmed.
points: 300
figures:
  - { troop: jarl }
  - { troop: troll, count: 2 }
  - { troop: seer }
  - { troop: hirdman }
  - { troop: bondi, count: 2 }
