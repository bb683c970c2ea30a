import { gap } from "../../../geometry/gap.ts";
import { bestBy, tieBreak } from "../../../rules/ranking.ts";
import { NONE } from "../../../state/game-state.ts";
import { shotNeed } from "./chances.ts";
import { reengage } from "./engagement.ts";
import type { Purpose } from "./kinds.ts";
import { lineOfShot } from "./line-of-shot.ts";
import { hasSkill, isMounted, isOnTheTable, modelsOf, tellCondition } from "./models.ts";
import type { AutomaticStep } from "./state.ts";
import type { Task } from "./task.ts";

/** On less than this, a hit strikes the mount and not the rider, or a friend in the fight and not the enemy. */
const EVEN_CHANCE = 4;

/** One missile: the roll to hit, and then each thing in its way. */
export const shot: AutomaticStep<"shot"> = {
  begin(draft, { figure, target: id, missile }) {
    const [shooter, target] = modelsOf(draft, [figure, id]);
    const line = isOnTheTable(target) ? lineOfShot(draft, shooter, target) : "shoot.roll";
    if (typeof line === "string") return;
    const { strength, rules } = shooter.profile.missiles[missile];
    draft.edit(id).shotAt = true;
    draft.tell?.({ type: "declared", figure, act: "shoot", target: id });
    if (shooter.peaceful) {
      draft.edit(figure).peaceful = false;
      tellCondition(draft, figure, "peaceful", false);
      reengage(draft, figure);
    }
    const strikes = (victim: number): Task[] =>
      victim === NONE
        ? []
        : [
            {
              kind: "strike-home",
              by: figure,
              target: victim,
              strength,
              manner: "shot",
              concussion: rules.includes("concussion"),
            },
          ];
    const test = (purpose: Purpose, against: number, need: number, pass: Task[], fail: Task[]): Task[] => [
      { kind: "throw", figure, against, purpose, need, pass, fail, luck: purpose === "into-fight" },
    ];
    let tasks = strikes(id);
    if (target.profile.shield) tasks = test("shield", id, draft.battle.data.inTheWay.shield, tasks, []);
    const friends = modelsOf(draft, target.foes).filter((friend) => friend.id !== figure);
    const nearest = bestBy(friends, ({ base }) => tieBreak(base) - gap(shooter.base, base));
    if (nearest) tasks = test("into-fight", id, EVEN_CHANCE, tasks, strikes(nearest.id));
    tasks = line.reduceRight((pass, { need, model }) => test("in-the-way", model, need, pass, strikes(model)), tasks);
    const reroll = hasSkill(shooter, "seasoned-crossbowman") && rules.includes("crossbow");
    draft.next([
      { kind: "throw", figure, against: id, purpose: "shoot", need: shotNeed(shooter.profile), reroll, pass: tasks },
    ]);
  },
};

export const strikeHome: AutomaticStep<"strike-home"> = {
  begin(draft, { by, target, strength, manner, concussion }) {
    const hit = (mount: boolean): Task[] => [{ kind: "hit", by, target, mount, strength, manner, concussion }];
    if (!isMounted(draft.state.figures[target])) draft.next(hit(false));
    else
      draft.next([
        {
          kind: "throw",
          figure: by,
          against: target,
          purpose: "rider",
          need: EVEN_CHANCE,
          luck: true,
          pass: hit(false),
          fail: hit(true),
        },
      ]);
  },
};
