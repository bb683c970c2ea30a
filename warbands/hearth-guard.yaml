version: 1
ruleset: ravenfeast
name: Hearth guard
description: The jarl's own household, in mail.
points: 300
figures:
  - { troop: jarl }
  - { troop: huskarl, count: 4 }
  - { troop: hirdman, count: 4 }
  - { troop: bondi }
