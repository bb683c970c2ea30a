ruleset: ravenfeast
name: Steppe band
points: 300
figures:
  - { name: Khan, base: cavalry, move: 10, melee: 4, attacks: 2, armour: 3, wounds: 2, traits: [leader] }
  - { name: Horse archer, count: 4, base: cavalry, move: 10, melee: 2, armour: 2, shooting: 3, range: 12 }
  - { name: Footman, count: 9, melee: 2, armour: 3, traits: [shield] }
