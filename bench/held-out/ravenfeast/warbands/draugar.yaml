ruleset: ravenfeast
name: Draugar
points: 300
figures:
  - { name: Barrow king, melee: 5, armour: 4, wounds: 2, traits: [leader, mighty] }
  - { troop: seer, spells: [fireball], armour: 2 }
  - { name: Draugr, count: 9, melee: 2, armour: 3, wounds: 2 }
  - { name: Hound, count: 3, move: 10, melee: 2, armour: 1 }
