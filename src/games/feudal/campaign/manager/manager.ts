// How the computer manages a warband between games: each choice goes by what it is worth in the games to come.

import { maxIndex, mean } from "d3-array";
import type { Stats } from "../../rules/data.ts";
import type { Skill } from "../../rules/skills.ts";
import type { AftermathDraft, Question } from "../aftermath-draft.ts";
import type { Answer, Campaign, Member } from "../campaign.ts";
import { withSkill, withStatImproved } from "../members.ts";
import { earlierChoice } from "./earlier-choices.ts";
import { Outlook } from "./outlook.ts";
import { hasRoomFor } from "./room.ts";
import { nextDeal } from "./shopping.ts";

/** Answers a question after the next game of a campaign, with the warbands as they are in the draft. */
export type Manager = (question: Question, draft: AftermathDraft, campaign: Campaign) => Answer;

const [YES, NO] = [0, 1];

export const computerManager: Manager = ({ company: index, choice }, { companies, rulesVersion }, campaign) => {
  const { data } = campaign;
  const company = companies[index];
  const outlook = new Outlook(campaign, index, company);
  if (choice.kind === "market") return nextDeal(company, outlook, (larger) => hasRoomFor(larger, campaign)) ?? 0;
  if (rulesVersion < 4) return earlierChoice(choice, data);
  if (choice.kind === "healer") return choice.isGrave ? YES : NO;

  const { member } = choice;
  const others = company.members.filter(({ name }) => name !== member.name);
  const valueWith = (him: Member): number => outlook.ofWarband([...others, him]);
  const valueAs = (stats: Stats): number => valueWith({ ...member, stats });
  const valueOfSkill = (skill: Skill): number => valueAs(withSkill(member.stats, skill, data));
  switch (choice.kind) {
    case "ransom":
      return valueWith({ ...member, heldBy: undefined }) - valueWith(member) > outlook.ofPounds(choice.price)
        ? YES
        : NO;
    case "retainer":
      return valueWith(member) - outlook.ofWarband(others) > outlook.ofPounds(choice.price) ? YES : NO;
    case "stat":
      return maxIndex(choice.stats, (stat) => valueAs(withStatImproved(member.stats, stat, 1, data)));
    case "skill":
      return maxIndex(choice.skills, valueOfSkill);
    case "list":
      return maxIndex(choice.lists, (skills) => mean(skills, valueOfSkill));
  }
};
