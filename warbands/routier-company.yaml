version: 1
ruleset: feudal
list: routiers
name: Routier company
description: Hard veterans, and crossbows that do not mind who is in the way.
points: 300
figures:
  - { troop: captain, gear: [lance, sword, shield, heavy armour], skills: [fearsome reputation] }
  - { troop: escorcheur, gear: [battle axe, light armour], skills: [powerful] }
  - { troop: escorcheur, gear: [sword, shield, light armour], skills: [furious] }
  - { troop: routier, count: 3, gear: [sword, shield, light armour] }
  - { troop: brigand, count: 4, gear: [spear] }
  - { troop: crossbowman, count: 3, gear: [crossbow, dagger] }
  - { troop: villain, count: 2, gear: [club] }
