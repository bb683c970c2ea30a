version: 1
ruleset: feudal
list: routiers
name: Routier brigands
description: A lightly armed crowd with bows, javelins and slings.
points: 300
figures:
  - { troop: captain, gear: [falchion, shield, light armour], skills: [ranger, dodge] }
  - { troop: escorcheur, gear: [sword, shield], skills: [stealthy, fast] }
  - { troop: camp follower, gear: [dagger] }
  - { troop: routier, gear: [two-handed sword, light armour] }
  - { troop: brigand, count: 5, gear: [axe, javelin, shield] }
  - { troop: bowman, count: 5, gear: [bow, dagger] }
  - { troop: villain, count: 4, gear: [club, sling] }
