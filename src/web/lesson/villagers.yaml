ruleset: ravenfeast
name: Defenders
figures:
  - { troop: jarl }
  - { troop: hirdman, count: 3 }
  - { troop: archer }
