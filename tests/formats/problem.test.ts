import { describe, expect, it } from "vitest";
import { InputError, nearestWord, plainText } from "../../src/parsing/problem.ts";
import { matchWord } from "../../src/parsing/spelling.ts";

describe("InputError", () => {
  it("lists each problem on a line, as file:line: cause; fix", () => {
    const error = new InputError([
      { file: "a.yaml", line: 3, message: "bad", fix: "mend it" },
      { file: "a.yaml", message: "worse" },
      { message: "two\nlines \x1b[2J" },
    ]);
    expect(error.message).toBe("a.yaml:3: bad; mend it\na.yaml: worse\ntwo lines ");
  });
});

describe("plainText", () => {
  it.each([
    ["\x1b[31mUlf\x1b[0m", "Ulf"],
    ["\x1b]0;title\x07Ulf", "Ulf"],
    ["\x9b2JUlf\x08\x7f", "Ulf"],
    ["\u202eUlf\u2066", "Ulf"],
    ["<b>Ulf</b> Þórr 🐺", "<b>Ulf</b> Þórr 🐺"],
  ])("makes %j into %j", (text, plain) => expect(plainText(text)).toBe(plain));
});

describe("known words", () => {
  it("suggests only a word that is close", () => {
    expect(nearestWord("Huscarl", ["hirdman", "huskarl"])).toBe("huskarl");
    expect(nearestWord("dragon", ["hirdman", "huskarl"])).toBeUndefined();
  });

  it.each([
    ["Men at Arms", "man-at-arms"],
    ["sergeants", "serjeant"],
    ["HEAVY_ARMOR", "heavy armour"],
    ["wolves", "wolf"],
    ["mercenaries", "mercenary"],
    ["wood", "woods"],
  ])("takes %s for %s", (word, known) => expect(matchWord(word, ["lord", known])).toBe(known));
});
