version: 1
ruleset: feudal
list: french
name: French retinue
description: Three lances, with spearmen and crossbows to hold the ground between charges.
points: 300
figures:
  - { troop: lord, gear: [lance, sword, shield, heavy armour, barding] }
  - { troop: knight, gear: [lance, sword, shield, heavy armour] }
  - { troop: mounted serjeant, gear: [lance, sword, shield, light armour] }
  - { troop: serjeant, count: 2, gear: [sword, shield, light armour] }
  - { troop: man-at-arms, count: 4, gear: [spear, shield] }
  - { troop: crossbowman, count: 4, gear: [crossbow, dagger] }
  - { troop: serf, gear: [axe, sling] }
