ruleset: ravenfeast
name: Varangians
points: 300
figures:
  - { troop: jarl }
  - { name: Guardsman, count: 5, melee: 4, armour: 4, traits: [mighty] }
  - { name: Spearman, count: 4, melee: 3, armour: 4, traits: [shield, spear] }
