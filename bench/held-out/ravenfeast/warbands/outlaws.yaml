ruleset: ravenfeast
name: Outlaws
points: 300
figures:
  - { name: Chief, melee: 4, attacks: 2, armour: 2, wounds: 3, shooting: 3, range: 12, traits: [leader] }
  - { name: Axe thrower, count: 6, melee: 3, armour: 2, shooting: 3, range: 6, traits: [shield] }
  - { name: Runner, count: 7, move: 8, melee: 3, armour: 1 }
