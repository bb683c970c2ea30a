version: 1
ruleset: ravenfeast
name: Wolf pack
description: Few, fast and furious, with next to no armour.
points: 300
figures:
  - { troop: jarl }
  - { troop: champion }
  - { troop: berserker, count: 3 }
  - { troop: bondi }
  - { troop: thrall, count: 2 }
