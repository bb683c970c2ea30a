import { expect, test } from "vitest";
import { expectEveryOutcomeOffered, expectNothingUnsaid, FIGHTS } from "../session/fights.ts";

test.each(Object.keys(FIGHTS))(
  "the results of a fight with %s do just what they say, and leave out no outcome",
  (name) => {
    expect(expectNothingUnsaid(FIGHTS[name]())).toBeGreaterThan(4);
    expectEveryOutcomeOffered(FIGHTS[name](), 1000);
  },
);
