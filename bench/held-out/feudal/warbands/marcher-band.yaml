ruleset: feudal
list: english
name: Marcher band
points: 300
figures:
  - { troop: baron, gear: [mace, shield, light armour], skills: [furious] }
  - { troop: mounted serjeant, count: 2, gear: [axe, shield] }
  - { troop: weapons master, gear: [two-handed sword, heavy armour] }
  - { troop: man-at-arms, count: 6, gear: [axe, shield, javelin] }
  - { troop: crossbowman, count: 4, gear: [crossbow, light armour] }
