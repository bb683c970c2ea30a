ruleset: volley
name: Even line
figures:
  - { name: Yeoman, count: 6 }
