ruleset: feudal
list: french
name: Flemish militia
points: 300
figures:
  - { troop: lord, gear: [battle axe, heavy armour] }
  - { troop: serjeant, count: 4, gear: [falchion, shield] }
  - { troop: man-at-arms, count: 6, gear: [pike, light armour] }
  - { troop: bowman, count: 3, gear: [bow, dagger] }
  - { troop: serf, count: 6, gear: [javelin] }
