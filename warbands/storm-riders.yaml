version: 1
ruleset: ravenfeast
name: Storm riders
description: Horse and valkyries, with a few on foot behind.
points: 300
figures:
  - { troop: jarl }
  - { troop: valkyrie, count: 2 }
  - { troop: rider, count: 3 }
  - { troop: bondi }
  - { troop: thrall, count: 4 }
