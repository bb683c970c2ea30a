"""Holmgang as a Gymnasium environment. Run it to check it, and to see its speed.

python3 examples/holmgang_env.py [holmgang env's flags]

HOLMGANG in the environment says how to start Holmgang, if that is not `holmgang`.
"""

import base64
import json
import os
import shlex
import subprocess
import sys
import time

import gymnasium
import numpy


class HolmgangEnv(gymnasium.Env):
    def __init__(self, *flags):
        command = [*shlex.split(os.environ.get("HOLMGANG", "holmgang")), "env", "--packed", *flags]
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        hello = self._receive()
        self.observation_space = gymnasium.spaces.Box(-1e6, 1e6, (hello["observationSize"],), numpy.float32)
        self.action_space = gymnasium.spaces.Discrete(hello["actions"])

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        observation, _, _, info = self._ask(type="reset", seed=int(self.np_random.integers(2**31)))
        return observation, info

    def step(self, action):
        """A masked action counts as the first, which is the script's."""
        observation, reward, done, info = self._ask(type="step", action=int(action) if self.mask[action] else 0)
        return observation, reward, done, False, info

    def action_masks(self):
        return self.mask

    def close(self):
        self.server.stdin.close()
        self.server.wait()

    def _ask(self, **request):
        self.server.stdin.write(json.dumps(request).encode() + b"\n")
        self.server.stdin.flush()
        reply = self._receive()
        self.mask = numpy.array(reply["mask"], numpy.int8)
        observation = numpy.frombuffer(base64.b64decode(reply["observation"]), "<f4").copy()
        return observation, float(reply["reward"]), reply["done"], {**reply["info"], "action_mask": self.mask}

    def _receive(self):
        reply = json.loads(self.server.stdout.readline() or '{"type": "error", "message": "holmgang has ended"}')
        if reply["type"] == "error":
            raise RuntimeError(reply["message"])
        return reply


if __name__ == "__main__":
    import random

    from gymnasium.utils.env_checker import check_env

    env = HolmgangEnv(*sys.argv[1:])
    check_env(env, skip_render_check=True)
    print("It passes check_env.")
    _, info = env.reset(seed=1)
    steps, start = int(os.environ.get("STEPS", 30_000)), time.perf_counter()
    for _ in range(steps):
        _, _, done, _, info = env.step(random.randrange(len(info["intents"])))
        if done:
            _, info = env.reset()
    print(f"{steps / (time.perf_counter() - start):.0f} random steps a second")
    env.close()
