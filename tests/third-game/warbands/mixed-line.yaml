ruleset: volley
name: Mixed line
figures:
  - { name: Knight, armour: 6, count: 2 }
  - { name: Peasant, armour: 2, count: 4 }
