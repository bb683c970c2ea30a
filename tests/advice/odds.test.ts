import { describe, expect, it } from "vitest";
import { type OddsOptions, reportOdds } from "../../src/commands/odds.ts";
import { refusal } from "../formats/typed.ts";

const [A, B] = [[0], [1]] as const;

function feudal(a: string, b: string, options: OddsOptions = {}) {
  return reportOdds([a, b], { ruleset: "feudal", ...options });
}

describe("Ravenfeast odds", () => {
  it.each<[string, string, OddsOptions, string, string]>([
    ["hirdman", "bondi", {}, "1/3", "1/6"],
    ["jarl", "berserker", {}, "25/81", "0"],
    // Hits on 2 uphill; a wall saves on 4; Mighty leaves a save of 1.
    ["hirdman", "bondi", { circumstances: { higher: B } }, "2/9", "1/6"],
    ["hirdman", "bondi", { circumstances: { shieldwall: B } }, "1/6", "1/6"],
    ["hirdman+mighty", "bondi", {}, "5/12", "1/6"],
    ["hirdman", "bondi", { circumstances: { behind: B, outnumbered: A } }, "5/18", "0"],
    // Only a song, a 1 and then a 6, kills a jarl with one die.
    ["bondi", "jarl", { options: ["song"] }, "1/36", "56/81"],
    // Hits on 4 downhill, passes two pieces of cover and beats a save of 2.
    ["archer", "bondi", { shoot: true, cover: ["hedge", "woods"], circumstances: { higher: A } }, "1/9", "0"],
  ])("%s against %s with %j", (a, b, options, kills, dies) => {
    expect(reportOdds([a, b], options).exact).toEqual({ kills, dies });
  });
});

describe("feudal odds", () => {
  it("roll a banner's die before a sword master's, as the rules do", () => {
    // Attack and parry need 5+, and the banner takes the failed die that is nearer to passing. A re-rolled attack then
    // passes 1/3 + 1/6 * 1/3 = 7/18 of the time. An attack wins unless the serf's 6 (1/6) gets past the parry.
    // Attack passed: 1/3 * 25/27. Only the parry did: 2/9 * 7/18. Neither: 10/36 * 7/18 * 5/6 + 3/36 * 1/3 * 8/9.
    const { exact } = feudal("man-at-arms+sword+shield+sword master", "serf", { circumstances: { banner: A } });
    expect(exact.win).toBe("991/1944");
  });

  it("match an independent enumeration of the rules", () => {
    expect(feudal("serjeant+sword+shield", "man-at-arms+axe")).toMatchObject({
      exact: { win: "37/81", draw: "4/9", loss: "8/81", kills: "1/4", dies: "4/81" },
      win: 37 / 81,
      dies: 4 / 81,
    });
    expect(feudal("routier+two-handed sword", "serjeant+sword+shield+heavy armour").exact).toEqual({
      win: "52/243",
      draw: "34/81",
      loss: "89/243",
      kills: "172/2187",
      dies: "97/486",
    });
  });

  it("double the Hits on a blocked loser, and let Faith cancel a wound", () => {
    // One die each on 5+ wins 2 in 9, and each Hit wounds on 4+.
    expect(feudal("brigand+axe", "brigand+axe", { circumstances: { blocked: B } }).exact.kills).toBe("1/6");
    // The envoy's die passes on a 6, so he loses 5 in 18; then 4+ wounds, and three rolls of 4+ must all fail.
    expect(feudal("brigand+axe", "bishop's envoy", { circumstances: { faith: B } }).exact.kills).toBe("5/288");
  });

  it("spend Power on the die where it does most", () => {
    // He hits on 3+ and wounds on 4+, with one point for either: 4/6 x 4/6, and 1/6 x 3/6 after raising a 2.
    expect(feudal("welsh bowman+bow", "brigand", { shoot: true, circumstances: { power: A } }).exact.kills).toBe(
      "19/36",
    );
    // One die each on 6+; he wounds on 4+ and is wounded on 5+. With his own 6 he wins 5 in 6 and keeps his point for the
    // wound: 1/6 x 5/6 x 4/6. A 5 he raises: 1/6 x 5/6 x 3/6, or to a draw. So he loses only with a 1 to 4 against a 6.
    expect(feudal("minstrel+axe", "bowman+dagger", { circumstances: { power: A } }).exact).toMatchObject({
      win: "5/18",
      loss: "1/9",
      kills: "35/216",
      dies: "1/27",
    });
  });

  it("pick the better of two weapons", () => {
    const { figures, exact } = feudal("knight+dagger+falchion", "serjeant+axe+dagger");
    expect(figures.map(({ weapon }) => weapon)).toEqual(["falchion", "axe"]);
    expect(exact).toEqual(feudal("knight+falchion", "serjeant+axe").exact);
  });

  it("never print the camp follower's published name", () => {
    expect(JSON.stringify(feudal("whore+dagger", "serf"))).toMatch(/^(?!.*whore).*camp follower/);
  });

  it.each<[string, OddsOptions, string]>([
    ["knigt", {}, 'A: unknown troop "knigt"; did you mean "knight"?'],
    ["knight+viscious", {}, 'did you mean "vicious"?'],
    ["knight+", {}, "this is not a figure"],
    ["knight+sword", { circumstances: { charge: A } }, "without a lance"],
    ["serjeant", { circumstances: { mounted: A } }, "has no mount"],
    ["knight", { circumstances: { shieldwall: A } }, "feudal has no rule for --shieldwall"],
    ["knight", { circumstances: { higher: [0, 1] } }, "cannot both be the higher"],
    ["knight", { shoot: true }, "nothing to shoot with"],
    ["knight", { cover: ["wall"] }, "add --shoot"],
    ["knight", { options: ["song"] }, "it has none"],
  ])("refuse %s with %j", (a, options, cause) => {
    expect(refusal(() => feudal(a, "serf", options)).message).toContain(cause);
  });
});
