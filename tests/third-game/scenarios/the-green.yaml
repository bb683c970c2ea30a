ruleset: volley
name: The green
turns: 4
