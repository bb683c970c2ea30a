// What models and money are worth over the games that a warband has left.

import { cross, mean, range, sum } from "d3-array";
import { resultOn } from "../../rules/campaign-tables.ts";
import type { FeudalData } from "../../rules/data.ts";
import { muster } from "../../rules/muster.ts";
import { lootDiceOf } from "../../rules/skills.ts";
import type { Campaign, Company, Member } from "../campaign.ts";
import { gamesLeftFor } from "../ending.ts";
import { hiremanRates, isHealer, isHero, isHireman } from "../members.ts";
import { ratingOf, worthOf } from "./worth.ts";

/** It looks no further ahead than this, and this far in a campaign with no end. */
const MOST_GAMES = 8;

/** What a game counts for, against the one before it. A winner goes on to win more, so the nearest games settle a campaign. */
const DISCOUNT = 0.6;

/** The share that advances add to a model's worth with each game. */
const GROWTH = 0.13;

/** What the experience of putting a model out of action adds to his enemy's worth. */
const LESSON = 0.01;

/** A point of Infamy at the end: where it wins the campaign, and where it only breaks ties. */
const INFAMY = { wins: 0.05, breaksTies: 0.001 };

const FACES = range(1, 7);
const POUNDS_A_DIE = 3.5;

export class Outlook {
  readonly data: FeudalData;
  readonly games: number;
  private readonly infamy: number;
  /** Of many rivals, the one who has learned from a fall is seldom met again. */
  private readonly lesson: number;
  /** What a pound buys, judged by the models that the warband has. */
  private readonly worthOfPound: number;
  /** The chance that a roll for injury kills. */
  private readonly fatality: Readonly<Record<"hero" | "henchman", number>>;

  constructor(campaign: Campaign, company: number, { members }: Company) {
    const { data, end } = campaign;
    const { heroInjuries, henchmanInjuries } = data.campaign;
    this.data = data;
    this.games = Math.min(gamesLeftFor(campaign, company), MOST_GAMES);
    this.infamy = end?.infamy === undefined ? INFAMY.breaksTies : INFAMY.wins;
    this.lesson = LESSON / (campaign.companies.length - 1);
    this.worthOfPound =
      sum(members, ({ stats }) => worthOf(stats, data)) / sum(members, ({ stats }) => muster.cost(stats, data));
    const d66 = cross(FACES, FACES, (tens, units) => 10 * tens + units);
    this.fatality = {
      hero: mean(d66, (roll) => Number(resultOn(heroInjuries, roll) === "dead")) ?? 0,
      henchman: mean(FACES, (roll) => Number(resultOn(henchmanInjuries, roll) === "dead")) ?? 0,
    };
  }

  /** What the game that comes after some more counts for. */
  weightOf(after: number): number {
    return after < this.games ? DISCOUNT ** after : 0;
  }

  /** Money that is spent on models after some more games. */
  ofPounds(pounds: number, after = 0): number {
    return (pounds * this.worthOfPound * Math.max(DISCOUNT ** after - DISCOUNT ** this.games, 0)) / (1 - DISCOUNT);
  }

  /** The loot that a model can expect to bring in a game, less his retainer. */
  incomeOf(member: Member): number {
    const { data } = this;
    const standing = isHero(member, data) ? 1 - ratingOf(member.stats, data).falls : 0;
    return POUNDS_A_DIE * (standing + lootDiceOf(member.stats.skills, data)) - hiremanRates(member, data).retainer;
  }

  /** A model's worth in each game that he lives to play, with what his loot will buy and less what his falls teach the enemy; and his Infamy at the end. */
  ofMember(member: Member, hasHealer: boolean): number {
    const { data } = this;
    const fatal = this.fatality[isHero(member, data) ? "hero" : "henchman"];
    const { worth, falls } = ratingOf(member.stats, data);
    const survival = 1 - falls * (hasHealer ? fatal * fatal : fatal);
    const income = this.incomeOf(member);
    const learns = Number(!isHireman(member, data));
    const played = member.heldBy ? 0 : Math.max(this.games - member.away, 0);
    const infamy =
      data.campaign.infamyPerModel + hiremanRates(member, data).infamy + member.experience + learns * played;
    let [total, alive] = [0, 1];
    for (let game = 0; game < played; game++) {
      const fighting = worth * (1 + learns * GROWTH * game) - falls * this.lesson * (played - game - 1);
      const after = member.away + game;
      total += alive * (fighting * this.weightOf(after) + this.ofPounds(income, after + 1));
      alive *= survival;
    }
    return total + alive * infamy * this.infamy;
  }

  ofWarband(members: readonly Member[]): number {
    const hasHealer = members.some((member) => isHealer(member) && !member.heldBy);
    return sum(members, (member) => this.ofMember(member, hasHealer));
  }
}
