ruleset: ravenfeast
description: Three traits that reward a player who knows of them.
traits:
  fury: { price: 0, effects: [{ attacks: +2, when: charging }] }
  raven banner: { price: 0, effects: [{ melee: +2, armour: +2, friends-within: 2 }] }
  woodsman: { price: 0, effects: [{ grants: ignores-rough }, { armour: +3, shots: +1, when: in-rough }] }
troops:
  jarl: { traits: [leader, shield, raven banner] }
  bondi: { traits: [shield, spear, fury] }
  hirdman: { traits: [shield, spear, fury] }
  rider: { traits: [shield, fury] }
  berserker: { traits: [fury] }
  archer: { traits: [woodsman] }
  thrall: { traits: [woodsman] }
