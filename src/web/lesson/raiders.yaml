ruleset: ravenfeast
name: Raiders
figures:
  - { troop: jarl, name: Chief, attacks: 1, wounds: 2 }
  - { troop: bondi, count: 4 }
  - { troop: thrall }
