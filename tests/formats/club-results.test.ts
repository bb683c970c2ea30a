import { describe, expect, it } from "vitest";
import { parseClubResults } from "../../src/formats/club-results.ts";

function read(content: string | Uint8Array) {
  const { players, games, warnings } = parseClubResults({ name: "club.csv", content });
  return {
    games: games.map(({ first, second, result }) => `${players[first]}|${players[second]}|${result}`),
    warnings,
  };
}

const CLEAN = 'first,second,result\nÅsa,"Ulf, the Red",1\n"Ulf, the Red",Åsa,0.5\n';

describe("a club's results", () => {
  it.each<[string, string | Uint8Array]>([
    ["plain", CLEAN],
    ["with a mark and Windows line ends", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["in Windows-1252", Buffer.from(CLEAN, "latin1")],
    [
      "with semicolons and a decimal comma",
      "sep=;\nFirst;Second;Result;\nÅsa;Ulf, the Red;1,0;\n;;;\nUlf, the Red;Åsa;0,5;",
    ],
    [
      "with tabs, a title and other columns first",
      "Winter league\n\nresult\tsecond\tfirst\n1-0\tUlf, the Red\tÅsa\n½\tåsa \t ulf,  the red",
    ],
    ["with slips of typing", 'first,second,result\nÅsa,"Ulf, the Red",1.\n"Ｕlf, the Red",Åsa.,5E-01'],
    [
      "with every cell quoted",
      '"first","second","result"\n"Åsa", "Ulf, the Red" ,"Win"\n"Ulf, the Red","Åsa","1/2-1/2"',
    ],
  ])("read the same %s", (_, content) => {
    expect(read(content)).toEqual({ games: ["Åsa|Ulf, the Red|1", "Ulf, the Red|Åsa|0.5"], warnings: [] });
  });

  it("say what was left out", () => {
    expect(read("date,first,second,result\n1 May,a,b,0\n2 May,a,,\n3 May,a,A,1")).toEqual({
      games: ["a|b|0"],
      warnings: [
        expect.stringMatching(/no result.*line 3/),
        expect.stringMatching(/both sides.*line 4/),
        expect.stringContaining('"date"'),
      ],
    });
  });

  it.each([
    ["", /no columns called first/],
    ["first,second,result", /no games/],
    ["first,second,result,Result\na,b,1,0", /two columns are called result/],
    ["first,second,result\na,b,2\n,b,1", /:2: the result cannot be "2".*\n.*:3: first is not a name/],
    ["first,second,result\na,b,0,5", /:2: .*more cells/],
    ['first,second,result\na,b,1\n"a,b,1\na,b,1', /:3: a quote/],
  ])("are refused with the line at fault (%#)", (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});
