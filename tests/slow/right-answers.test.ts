import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const DUEL = "--warbands a.yaml b.yaml --workers 1 --games 2";
const RULES = { "club.yaml": "ruleset: ravenfeast\ntroops: { bondi: { armour: 1 } }\n" };
const FLANKS = { "flanks.yaml": "ruleset: ravenfeast\nname: Flanks\noptions: { flanks: on }\n" };

describe("a flag", () => {
  it.each([
    ["campaign advance war.json", "--rules club.yaml"],
    ["campaign advance war.json", "--seed 9"],
    ["campaign advance war.json", "--ruleset ravenfeast"],
    ["campaign show war.json", "--rules club.yaml"],
    ["rate club.csv", "--rules club.yaml"],
    ["rate club.csv", "--ruleset feudal"],
    ["check club.yaml", "--rules club.yaml"],
    ["odds jarl bondi", "--seed 2"],
    ["replay record.json", "--seed 2"],
    ["replay record.json", "--ruleset feudal"],
    ["play --port 0 --no-open", "--ruleset feudal"],
  ])("that %s cannot use is refused: %s", async (line, flag) => {
    const { run, path } = workspace({
      ...RULES,
      "club.csv": "first,second,result\nUlf,Asa,1\n",
      "war.json": readFileSync("tests/released/files/campaign.json", "utf8"),
      "record.json": readFileSync("tests/released/files/ravenfeast-record.json", "utf8"),
    });
    const before = readFileSync(path("war.json"), "utf8");
    const stderr = expect.stringContaining(`leave out ${flag.split(" ")[0]}\n`);
    expect(await run(`${line} ${flag}`)).toEqual({ code: 2, stdout: "", stderr });
    expect(readFileSync(path("war.json"), "utf8")).toBe(before);
  });
});

describe("a report", () => {
  const NAMED = "Played under the rules in club.yaml (troops.bondi.armour: 1), with flanks on";

  it("names the rules that it was played under, and so does its log", async () => {
    const { run, json, path } = workspace({ ...RULES, ...FLANKS });
    const { stdout } = await run(`tournament ${DUEL} --scenarios open-field flanks.yaml --rules club.yaml --out run`);
    expect(await json("rate run/games.jsonl --out again")).toMatchObject({
      rules: { file: "club.yaml", changes: ["troops.bondi.armour: 1"], options: ["flanks on in Flanks"] },
    });
    const pages = ["run", "again"].map((folder) => readFileSync(path(`${folder}/report.html`), "utf8"));
    for (const text of [stdout, ...pages]) expect(text).toContain(`${NAMED} in Flanks.`);
  });

  it.each([
    [`match ${DUEL} --scenario flanks.yaml`, undefined],
    ["deploy --scenario flanks.yaml --warband a.yaml --against b.yaml --agent scripted --games 9 --out .", "plan.html"],
    ["build --scenarios flanks.yaml --from a.yaml --against b.yaml --agent scripted --games 9 --out .", "report.html"],
  ])("names them for %s", async (line, file) => {
    const { run, path } = workspace({ ...RULES, ...FLANKS });
    expect((await run(`${line} --rules club.yaml`)).stdout).toContain(`${NAMED}.`);
    if (file) expect(readFileSync(path(file), "utf8")).toContain("club.yaml");
  });
});

it("does not resume the log of a bot whose import has changed", async () => {
  const bot = 'import "./helper.mjs"; export default ({ game }) => ({ decide: (view) => game.scripted(view) });';
  const { run, json, path } = workspace({ "bot.mjs": bot, "helper.mjs": "export const depth = 1;" });
  const line = `match ${DUEL} --agents bot.mjs scripted --out run`;
  await json(line);
  writeFileSync(path("helper.mjs"), "export const depth = 2;");
  expect(await run(line)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('the agent "bot.mjs" has changed'),
  });
});

it.each([
  "tournament --scenarios open-field --agents scripted --games 2",
  "build --scenarios open-field --agent scripted --games 9 --out builds",
  "check war-host",
])("refits the shipped warbands to dearer prices, and says so: %s", async (line) => {
  const { run } = workspace({ "dear.yaml": "ruleset: ravenfeast\nprices: { wound: 0.75 }\n" });
  expect(await run(`${line} --rules dear.yaml`)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Note: .*War host/m),
  });
});
