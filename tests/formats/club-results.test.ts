import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseClubResults } from "../../src/formats/club-results.ts";
import { sheetOf } from "../../src/parsing/sheet.ts";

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
    ["a draw with a bare decimal comma", "\na,b,1\nb,c,0,5\nc,a,1,0", ["a|b|1", "b|c|0.5", "c|a|1"]],
    ["the same before a note", ",notes\na,b,1,close\nb,c,0,5,\nc,a,0,", ["a|b|1", "b|c|0.5", "c|a|0"]],
    ["a loss in round 5", ",round\na,b,1,4\nb,c,0,5", ["a|b|1", "b|c|0"]],
    ["a loss in pair 5", ",pair\na,b,1,5\nb,a,0,5", ["a|b|1", "b|a|0"]],
    ["ditto marks for names", '\na,b,1\n",c,0\nd,”,1\n"""",ditto,"', ["a|b|1", "a|c|0", "d|c|1", "d|c|1"]],
    ["nicknames", '\n"Red" Ulf,Asa "the Tall",1\nb, “Red” Ulf,0', ['"Red" Ulf|Asa "the Tall"|1', 'b|"Red" Ulf|0']],
    ["curly quotes round a comma", "\n“Ulf, the Red”,b,“0,5”", ["Ulf, the Red|b|0.5"]],
    ["inches in notes", ',notes\na,b,1,by 2"\nb,c,0,6" short', ["a|b|1", "b|c|0"]],
    ["notes of several lines", ',notes\na,b,1,"\nclose, ""very""\nlate"\nb,c,0,', ["a|b|1", "b|c|0"]],
    ["the winner's name", "\nUlf,Asa,asa\nUlf,Asa,Ulf", ["Ulf|Asa|0", "Ulf|Asa|1"]],
    ["a second table in another order", "\na,b,1\nsecond,first,result\na,b,1", ["a|b|1", "b|a|1"]],
    ["a total", "\na,b,1\nTotal,,1", ["a|b|1"]],
  ])("may have %s", (_, rest, expected) => {
    const { games, warnings } = read(`first,second,result${rest}`);
    expect(games).toEqual(expected);
    expect(warnings.join()).not.toContain("left out");
  });

  it("take a ditto mark for the scenario above", () => {
    const content = 'first,second,result,scenario\na,b,1,Ford\nb,c,0,"\nc,a,1,"\na,c,0,Raid\na,b,0,"\n';
    const { games, scenarios } = parseClubResults({ name: "club.csv", content });
    expect(games.map(({ scenario }) => scenarios[scenario])).toEqual(["Ford", "Ford", "Ford", "Raid", "Raid"]);
  });

  it.each(["c,BYE,1", "(bye),c,0", "c,Bye,0.5", "c,Bye week,1", "c,,1", ",c,0", "c,-,win", "c,,bye"])(
    "leave out the bye %s",
    (row) => {
      const content = `first,second,result\na,b,1\n${row}`;
      expect(parseClubResults({ name: "club.csv", content })).toMatchObject({
        players: ["a", "b"],
        games: [{ result: 1 }],
        warnings: ["rows that are byes are left out: 1, from line 3"],
      });
    },
  );

  it("point out names that differ only in an accent", () => {
    expect(read("first,second,result\nÅsa,b,1\nAsa,b,0").warnings).toEqual([
      '"Åsa" and "Asa" are rated as two players',
    ]);
  });

  it("keep every cell that a spreadsheet has quoted", () => {
    const note = fc.string({ unit: fc.constantFrom("x", " ", '"', ",", "\n") }).map((text) => `x${text}`);
    fc.assert(
      fc.property(fc.array(note, { minLength: 1 }), (notes) => {
        const rows = [["first", "second", "result", "notes"], ...notes.map((text) => ["a", "b", "1", text])];
        const sheet = sheetOf(stringify(rows, { quoted: true }), "club.csv", (cells) => cells.length === 4);
        expect(sheet?.rows.map(({ cells }) => cells)).toEqual(rows);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ["", /no columns called first/],
    ["first,second,result", /no games/],
    ["first,second,result,Result\na,b,1,0", /two columns are called result/],
    ["first,second,result\na,b,2\n,b,1", /:2: the result cannot be "2".*\n.*:3: first is not a name/],
    ["first,second,result\na,b,0,1", /:2: .*more cells/],
    ["first,second,result,scenario\na,b,1\nb,c,0,5\nc,a,0", /:3: 0,5 may be one result/],
    ["first,second,result,scenario\na,b,1,0\nb,c,0,5", /:2: 1,0 may be.*\n.*:3: 0,5 may be/],
    ["first,second,result,round,notes\na,b,1,2\nb,c,0,5,3", /:3: 0,5 may be/],
    ["first,second,result\na,b,1\na,,0", /:3: second is not a name; write the name, or "bye"/],
    ['first,second,result\n",b,1', /:2: first is a ditto mark with nothing above it/],
    ['first,second,result,notes\na,b,1,"close\nb,c,0,by 2"', /:2: a quote here is not closed until a later game/],
    ['first,second,result,notes\na,b,,"next week\nb,c,0,by 2"', /:2: a quote here is not closed/],
    ['first,second,result\na,b,1\n"b,c,0"', /:3: .*inside one pair of quotes/],
    ["first,second,result\na,b,1\nb;c;0", /:3: this row is parted by ";", and the heading by ","/],
    ["a,b,1\nfirst,second,result\nu,b,0", /:1: this game stands above the columns' names/],
    ["first,second,result\na,b,02-Jan", /:2: .*made a date of it/],
    ["first,second,result\na,b,about 1", /"about 1"; use 1/],
    [Buffer.concat([Buffer.from("first,second,result\nÅsa,b,1\n"), Buffer.from("Åsa,b,0", "latin1")]), /:2: .*garbled/],
    ['first,second,result\na,b,1\n"a,b,1\na,b,1', /:3: a quote/],
  ])("are refused with the line at fault (%#)", (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});
