version: 1
ruleset: feudal
list: order
name: Order garrison
description: Spears and crossbows from a commandery, with its tenants called out.
points: 300
figures:
  - { troop: brother commander, gear: [sword, shield, heavy armour], skills: [true grit] }
  - { troop: brother knight, gear: [mace, shield, heavy armour], skills: [nimble] }
  - { troop: healer, gear: [dagger] }
  - { troop: man-at-arms, count: 5, gear: [spear, shield] }
  - { troop: man-at-arms, gear: [polearm] }
  - { troop: crossbowman, count: 5, gear: [crossbow, dagger] }
  - { troop: peasant, count: 3, gear: [flail] }
