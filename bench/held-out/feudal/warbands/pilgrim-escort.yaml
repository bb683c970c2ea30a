ruleset: feudal
list: order
name: Pilgrim escort
points: 300
figures:
  - { troop: brother commander, gear: [two-handed sword, heavy armour, barding] }
  - { troop: brother serjeant, count: 2, gear: [mace, shield, heavy armour] }
  - { troop: bishop's envoy, gear: [club] }
  - { troop: man-at-arms, count: 6, gear: [falchion] }
  - { troop: crossbowman, count: 3, gear: [crossbow] }
  - { troop: peasant, count: 4, gear: [spear] }
