ruleset: feudal
list: routiers
name: Free lances
points: 300
figures:
  - { troop: captain, gear: [lance, falchion, light armour] }
  - { troop: escorcheur, count: 3, gear: [battle axe, light armour] }
  - { troop: routier, count: 3, gear: [polearm, light armour] }
  - { troop: minstrel, gear: [sword] }
  - { troop: villain, count: 9, gear: [sling] }
