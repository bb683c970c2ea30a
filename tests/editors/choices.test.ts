import { expect, it } from "vitest";
import { loadWarband } from "../../src/files/input/inputs.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { draftOf } from "../../src/formats/warband-draft.ts";
import { rulesetOf } from "../../src/games/index.ts";
import { checkDraft } from "../../src/session/draft-check.ts";
import { warbandChoicesOf } from "../../src/session/warband-choices.ts";

it.each(["war-host", "order-knights"])("whatever the editor offers to add to %s makes a legal file", (id) => {
  const draft = { ...draftOf(loadWarband(id)), points: undefined };
  const { entries, recruits } = warbandChoicesOf(draft, rulesetOf(draft.ruleset).data);
  const changed = entries.slice(0, 3).flatMap((choices, index) => {
    const kit = choices?.kit.flatMap(({ items }) => items.filter(({ isHeld, refusal }) => !isHeld && !refusal)) ?? [];
    const extremes = choices?.numbers.flatMap(({ options }) => [options[0], options[options.length - 1]]) ?? [];
    return [...kit, ...extremes, ...(choices?.troops ?? [])].map(({ entry }) => draft.figures.with(index, entry));
  });
  const offered = [...changed, ...recruits.map(({ entry }) => [...draft.figures, entry])];
  expect(offered.length).toBeGreaterThan(50);
  expect(offered.flatMap((figures) => checkDraft({ ...draft, figures }, parseWarband).problems)).toEqual([]);
});
