version: 1
ruleset: ravenfeast
description: Prices at which each item breaks even when scripted plays, from 24000 games.
troops:
  champion:
    cost: 71
  huskarl:
    cost: 42
  berserker:
    cost: 38
  hirdman:
    cost: 19
  bondi:
    cost: 11
  archer:
    cost: 18
  rider:
    cost: 19
  seer:
    cost: 27
  troll:
    cost: 75
  valkyrie:
    cost: 36
