import { type Random, rollDice } from "../../../state/random.ts";
import type { FeudalData } from "../rules/data.ts";
import { sumOf } from "../rules/dice.ts";
import type { Skill } from "../rules/skills.ts";
import type { StatLine } from "../rules/troops.ts";
import type { Answer, Company, LedgerEntry, Member, Step } from "./campaign.ts";
import { withDeparted } from "./members.ts";

/** Raised whenever the same report and dice could lead to other questions, as they do if the computer chooses otherwise. */
export const AFTERMATH_VERSION = 4;

/** What a question is about. Its options are yes and no, or else in the order of those here. */
export type Choice =
  | { readonly kind: "healer"; readonly isGrave: boolean }
  | { readonly kind: "ransom" | "retainer"; readonly member: Member; readonly price: number }
  | { readonly kind: "stat"; readonly member: Member; readonly stats: readonly (keyof StatLine)[] }
  | { readonly kind: "skill"; readonly member: Member; readonly skills: readonly Skill[] }
  | { readonly kind: "list"; readonly member: Member; readonly lists: readonly (readonly Skill[])[] }
  | { readonly kind: "market" };

/** A choice that a warband's owner must make. */
export interface Question {
  readonly company: number;
  readonly step: Step;
  readonly text: string;
  /** At market the only one is to be done, and any legal deal is an answer too. */
  readonly options: readonly string[];
  /** What each option does, where its name does not say. */
  readonly notes?: readonly string[];
  readonly choice: Choice;
}

/** A part of an aftermath, which stops at each choice until it is given the answer. */
export type Procedure<Result = void> = Generator<Question, Result, Answer>;

/** A working copy of the warbands while a game is being settled, and the record of all that is done to them. */
export class AftermathDraft {
  readonly data: FeudalData;
  readonly companies: Company[];
  readonly entries: LedgerEntry[] = [];
  /** The warbands that have been paid a ransom since they were last offered their own prisoners. */
  readonly newlyPaid = new Set<number>();
  /** The version of the rules that the aftermath was begun under. Its saved answers fit only those rules' questions. */
  readonly rulesVersion: number;
  step: Step = "injuries";
  private readonly dice: Random;

  constructor(data: FeudalData, companies: readonly Company[], dice: Random, rulesVersion = AFTERMATH_VERSION) {
    this.rulesVersion = rulesVersion;
    this.data = data;
    this.companies = [...companies];
    this.dice = dice;
  }

  roll(count: number): number[] {
    return rollDice(this.dice, count);
  }

  note(company: number, text: string, dice?: readonly number[]): void {
    this.entries.push({ company, step: this.step, text, ...(dice && { dice }) });
  }

  /** The only way that a treasury changes. */
  transact(company: number, pounds: number, text: string, dice?: readonly number[]): void {
    this.amend(company, { treasury: this.companies[company].treasury + pounds });
    this.entries.push({ company, step: this.step, text, ...(dice && { dice }), pounds });
  }

  /** Rolls dice for pounds. */
  earn(company: number, count: number, text: string): void {
    const dice = this.roll(count);
    if (count > 0) this.transact(company, sumOf(dice), text, dice);
  }

  amend(company: number, changes: Partial<Company>): void {
    const before = this.companies[company];
    const after = { ...before, ...changes };
    // The saved answers of earlier versions may name a recruit who took a dead man's name.
    this.companies[company] = this.rulesVersion < 3 ? after : withDeparted(before, after);
  }

  find(company: number, name: string): Member | undefined {
    return this.companies[company].members.find((member) => member.name === name);
  }

  /** Replaces the member of the same name, and gives the new one. */
  update(company: number, member: Member): Member {
    const members = this.companies[company].members.map((each) => (each.name === member.name ? member : each));
    this.amend(company, { members });
    return member;
  }

  remove(company: number, { name }: Member): void {
    this.amend(company, { members: this.companies[company].members.filter((member) => member.name !== name) });
  }

  /** Asks only if there is more than one option. */
  *choose<T>(
    company: number,
    choice: Choice,
    text: string,
    options: readonly T[],
    label: (option: T) => string,
    note?: (option: T) => string,
  ): Procedure<T> {
    if (options.length === 1) return options[0];
    const notes = note && options.map(note);
    return options[Number(yield { company, step: this.step, choice, text, options: options.map(label), notes })];
  }

  confirm(company: number, choice: Choice, text: string, yes: string, no: string): Procedure<boolean> {
    return this.choose(company, choice, text, [true, false], (option) => (option ? yes : no));
  }
}
