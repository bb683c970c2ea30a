version: 1
ruleset: feudal
list: order
name: Order knights
description: Six riders who stake everything on the charge.
points: 300
figures:
  - { troop: brother commander, gear: [lance, sword, shield, heavy armour, barding], skills: [faithful] }
  - { troop: brother knight, gear: [lance, sword, shield, heavy armour, barding], skills: [experienced fighter] }
  - { troop: brother serjeant, count: 2, gear: [lance, sword, shield, light armour] }
  - { troop: brother serjeant, name: Banner bearer, gear: [banner, mace] }
  - { troop: weapons master, gear: [horse, sword, dagger, shield], skills: [repartee] }
  - { troop: crossbowman, count: 2, gear: [crossbow, dagger] }
