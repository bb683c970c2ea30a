// The 1987 American League East (Agresti 2002). A row is the home team; a cell is home wins, then away wins.
const TABLE = [
  "0-0 4-3 4-2 4-3 6-1 4-2 6-0",
  "3-3 0-0 4-2 4-3 6-0 6-1 4-3",
  "2-5 4-3 0-0 2-4 4-3 4-2 6-0",
  "3-3 5-1 2-5 0-0 4-3 4-2 6-1",
  "5-1 2-5 3-3 4-2 0-0 5-2 6-0",
  "2-5 3-3 3-4 4-3 4-2 0-0 2-4",
  "2-5 1-5 1-6 2-4 1-6 3-4 0-0",
];

export const SEASON = TABLE.flatMap((row, first) =>
  row
    .split(" ")
    .flatMap((cell, second) =>
      cell.split("-").map((wins, away) => ({ first, second, result: 1 - away, times: Number(wins) })),
    ),
);
