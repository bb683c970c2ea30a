ruleset: ravenfeast
description: Three new traits, troops that have them, and a weaker shieldwall.
traits:
  fury:
    description: In the turn that it charges, it has one more Attack and hits more easily.
    price: 5
    effects: [{ attacks: +1, melee: +1, when: charging }]
  raven banner:
    description: Friends within 3" roll their misses in melee again.
    price: 20
    effects: [{ rerolls: hits, in: melee, friends-within: 3 }]
  woodsman:
    description: Rough ground does not slow it, and there it has 2 more Armour.
    price: 3
    effects: [{ grants: ignores-rough }, { armour: +2, when: in-rough }]
troops:
  jarl: { traits: [leader, shield, raven banner] }
  bondi: { traits: [shield, spear, fury] }
  hirdman: { traits: [shield, spear, fury] }
  archer: { traits: [woodsman] }
values:
  wall-bonus: 1
