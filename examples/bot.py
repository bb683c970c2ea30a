"""A bot for either game. It makes the attack with the best odds, and leaves all else to the script.

holmgang match --agents "exec:python3 examples/bot.py" scripted
"""

import json
import random
import sys


def send(**message):
    print(json.dumps(message), flush=True)


def ask(**question):
    send(**question)
    return json.loads(sys.stdin.readline())["value"]


def decide(message, dice):
    """The place on the menu of its answer."""
    best, most = message["scripted"], 0
    for index, candidate in enumerate(message["menu"]):
        if candidate["intent"] not in ("charge", "engage", "shoot"):
            continue
        odds = ask(type="odds", action=candidate["action"])
        edge = odds["chance"] - odds["risk"] + dice.random() / 100 if odds else 0
        if edge > most:
            best, most = index, edge
    return best


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide":
        send(type="choose", index=decide(message, dice))
        continue
    if message["type"] == "start":
        # One process plays many games, so all that changes is made afresh for each.
        dice = random.Random(message["seed"])
    send(type="ready")
