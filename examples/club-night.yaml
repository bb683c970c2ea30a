# holmgang tournament examples/club-night.yaml --out results
ruleset: ravenfeast
name: Club night
scenarios: [open-field, the-ford]
entrants:
  - { warband: hearth-guard }
  - { warband: hunters }
  - { warband: war-host, agent: "mcts:turn-sims=16", name: Thinking host }
  - { warband: war-host, agent: bot.mjs, name: Bullying host }
games: 20
adaptive: yes
