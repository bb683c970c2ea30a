// Positions that tests of several subjects start from.
import { at, type Stage, type Staging, stage } from "./stage.ts";

/** The topic or purpose of what the game waits for, with nothing played quietly first. */
export function upNext({ state: { pending } }: Stage): string {
  if (pending.kind === "over") return "over";
  return pending.kind === "roll" ? pending.purpose : pending.topic;
}

/** A short, 3" high wall just east of a model at (x, y), for `trip`. */
export function wallBeside(x: number, y: number) {
  return {
    kind: "wall",
    height: 3,
    line: [
      [x + 0.55, y - 0.6],
      [x + 0.55, y + 0.6],
    ],
  };
}

/** A model tries to climb the wall beside it, and lands unhurt on the ground where it stood. */
export function trip(table: Stage, name: string): void {
  const [x, y] = table.spot(name);
  table.move(name, [[x + 1.2, y]]);
  table.roll("climb", name, 1);
  table.roll("fall", name, 1);
}

/** In turn 2, Blue's `b` stands at about (10, 5), the prisoner of Red's lord `a`, who is on foot at (10, 4). */
export function captured(more: Staging = {}, prisoner = "knight"): Stage {
  const table = stage({
    ...more,
    red: { a: at("lord afoot", 10, 2), ...more.red },
    blue: { b: at(prisoner, 10, 5.75), ...more.blue },
  });
  table.engage("a", "b");
  table.answer("b", "yield", true);
  table.answer("a", "ransom", true);
  table.nextTurn();
  return table;
}

/** A model shoots at a rider, and kills his mount. */
export function shootHorse(table: Stage, shooter: string): void {
  table.roll("shoot", shooter, 6);
  table.roll("rider", shooter, 1);
  table.roll("wound", shooter, 6);
}
