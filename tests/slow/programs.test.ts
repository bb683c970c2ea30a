// Bots that are programs. They need python3 on the PATH.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it, vi } from "vitest";
import { createEnvironment, InputError, runMatch, runTournament } from "../../dist/index.js";
import { MAIN, workspace } from "../cli/support.ts";

const EXAMPLE = `exec:python3 "${resolve("examples/bot.py")}"`;

/** It does something in turn 1 of the first seat, and otherwise plays like the script. */
const programThat = (deed: string) => `import json, os, subprocess, sys, time
open("pids", "a").write(f"{os.getpid()} ")
for line in sys.stdin:
    open("heard", "a").write(line)
    m = json.loads(line)
    if m["type"] == "start": side = m["side"]
    if m["type"] == "decide" and side == 0 and m["position"]["turn"] == 1:
        ${deed}
    print(json.dumps({"type": "choose", "index": m["scripted"]} if m["type"] == "decide" else {"type": "ready"}), flush=True)
`;

function setUp(deed: string) {
  const space = workspace({ "bot.py": `import os\nos.chdir(os.path.dirname(__file__))\n${programThat(deed)}` });
  const agent = `exec:python3 "${space.path("bot.py")}"`;
  return {
    space,
    agent,
    warbands: [space.path("a.yaml")],
    read: (name: string) => readFileSync(space.path(name), "utf8"),
  };
}

function isRunning(pid: string) {
  return readdirSync("/proc").includes(pid) && !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
}

it("the example plays alike on one worker and two", async () => {
  const [one, two] = await Promise.all(
    [1, 2].map((workers) => runMatch({ agents: [EXAMPLE, "scripted"], games: 6, luck: false, workers })),
  );
  expect([one.forfeits, one.signature]).toEqual([0, two.signature]);
});

const CHILD = `open("pids", "a").write(f"{subprocess.Popen(['sleep', '600']).pid} ")`;

it.each([
  ["time", `${CHILD}; time.sleep(600)`],
  ["illegal", `while True: sys.stdout.write("x" * 9999)`],
  ["illegal", `print("thinking", flush=True)`],
  ["exited", `${CHILD}; sys.exit(3)`],
  ["memory", `kept = b"x" * 300_000_000; time.sleep(600)`],
])("a program forfeits only that game by %s, and leaves nothing running: %s", async (cause, deed) => {
  const { agent, warbands, read } = setUp(deed);
  const limits = { botSeconds: cause === "time" ? 3 : 30, botMegabytes: 200 };
  const report = await runMatch({
    agents: [agent, "scripted"],
    warbands,
    games: 2,
    luck: false,
    workers: 1,
    ...limits,
  });
  expect([report.games, report.forfeited]).toMatchObject([2, [{ cause, games: 1 }]]);
  await vi.waitFor(() => expect(read("pids").trim().split(" ").filter(isRunning)).toEqual([]), { timeout: 20_000 });
});

it("a program hears what happened and how it ended, but not how the markers were dealt or what they are worth", async () => {
  const { agent, read } = setUp("pass");
  await runMatch({ scenario: "plunder-the-priory", agents: [agent, "scripted"], games: 2, luck: false, workers: 1 });
  const heard = read("heard")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const purposes = heard.flatMap(({ events = [] }) => events.map(({ purpose }) => purpose));
  expect([purposes.includes("drop"), purposes.includes("deal")]).toEqual([true, false]);
  const markers = heard.flatMap(({ position }) => position?.markers ?? []);
  expect([...new Set(markers.flatMap(Object.keys))]).toEqual(["x", "y", "status"]);
  expect(heard.filter(({ type }) => type === "finish").map(({ events }) => events.at(-1).type)).toEqual([
    "ended",
    "ended",
  ]);
});

it.each(["exec:python3 bot.py", "./exec:python3 ./x/../bot.py", "EXEC:python3 bot.py"])(
  "a tournament file cannot run %s",
  async (agent) => {
    const space = workspace({
      "bot.py": programThat("pass"),
      "night.yaml": `ruleset: ravenfeast\nagents: [scripted, "${agent}"]\ngames: 2\n`,
    });
    expect((await space.run("tournament night.yaml")).code).toBe(2);
    await expect(runTournament({ file: space.path("night.yaml") })).rejects.toThrow(InputError);
    expect(readdirSync(space.path("."))).not.toContain("pids");
  },
);

it("check puts every topic to a bot, and names the one that it gets wrong", async () => {
  const bot = `export default ({ game }) => ({ decide: (view) => view.pending.topic === "flee" ? { type: "done" } : game.scripted(view) });`;
  const { code, stdout } = await workspace({ "bot.mjs": bot }).run("check bot.mjs --json");
  const { topics } = JSON.parse(stdout);
  expect(topics.filter(({ tried }) => tried === 0)).toEqual([]);
  expect([code, topics.filter(({ faults, topic }) => faults.length > 0 && topic !== "whole game")]).toMatchObject([
    1,
    [{ ruleset: "feudal", topic: "flee" }],
  ]);
}, 120_000);

it("the Gymnasium wrapper passes check_env", () => {
  const env = { ...process.env, HOLMGANG: `node "${MAIN}"`, STEPS: "300" };
  const printed = execFileSync(process.env.GYMNASIUM_PYTHON ?? "python3", ["examples/holmgang_env.py"], {
    env,
    encoding: "utf8",
  });
  expect(printed).toContain("It passes check_env.");
});

it.each(["ravenfeast", "feudal"])(
  "the environment of %s repeats from a seed, keeps its size and pays at the end",
  (ruleset) => {
    const environment = createEnvironment({ ruleset, opponent: "idle" });
    function play() {
      const steps = [environment.reset(5)];
      expect(() => environment.step(steps[0].mask.indexOf(0))).toThrow(/is masked/);
      while (!steps.at(-1).done) steps.push(environment.step(0));
      return steps;
    }
    const steps = play();
    expect(
      steps.every(
        ({ observation }) => observation.length === environment.observationSize && observation.every(Number.isFinite),
      ),
    ).toBe(true);
    expect(steps.map(({ reward }) => reward).filter(Boolean)).toEqual([1]);
    expect(play()).toEqual(steps);
  },
);
