version: 1
ruleset: feudal
list: english
name: English garrison
description: Armoured foot, drilled by a weapons master.
points: 300
figures:
  - { troop: baron, gear: [falchion, mace, shield, heavy armour], skills: [seasoned warrior] }
  - { troop: mounted serjeant, gear: [lance, sword, shield] }
  - { troop: weapons master, gear: [sword, shield, heavy armour], skills: [sword master] }
  - { troop: healer, gear: [dagger] }
  - { troop: serjeant, count: 2, gear: [mace, shield, heavy armour] }
  - { troop: man-at-arms, count: 4, gear: [spear, shield] }
  - { troop: crossbowman, count: 3, gear: [crossbow, dagger] }
