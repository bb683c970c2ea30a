version: 1
ruleset: feudal
list: french
name: French chivalry
description: Picked riders under a banner, with a priest, a minstrel and few foot.
points: 300
figures:
  - { troop: lord, gear: [lance, mace, shield, heavy armour, barding], skills: [expert rider, furious] }
  - { troop: knight, gear: [lance, sword, shield, heavy armour], skills: [vicious] }
  - { troop: mounted serjeant, name: Banner bearer, gear: [banner, sword, light armour] }
  - { troop: mounted serjeant, gear: [lance, axe, shield] }
  - { troop: bishop's envoy, gear: [club, mule] }
  - { troop: minstrel, gear: [dagger] }
  - { troop: serjeant, gear: [polearm, light armour] }
  - { troop: bowman, count: 2, gear: [bow, dagger] }
  - { troop: serf, count: 2, gear: [flail, stone] }
