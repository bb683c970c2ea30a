version: 1
ruleset: feudal
list: english
name: English archers
description: Seven bows behind a hedge of polearms.
points: 300
figures:
  - { troop: baron, gear: [lance, sword, shield, heavy armour], skills: [true grit] }
  - { troop: knight, gear: [two-handed sword, heavy armour], skills: [colossus] }
  - { troop: Welsh bowman, gear: [long bow, dagger], skills: [deadeye, expert bowman] }
  - { troop: serjeant, gear: [sword, shield, light armour] }
  - { troop: man-at-arms, count: 3, gear: [polearm] }
  - { troop: man-at-arms, gear: [pike] }
  - { troop: bowman, count: 6, gear: [bow, dagger] }
