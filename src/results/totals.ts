import { sort } from "d3-array";
import type { Forfeit } from "../play/job.ts";
import { LUCK_STEPS } from "../play/luck.ts";
import type { Observation, RatedGame } from "../ratings/bradley-terry.ts";
import { enemyOf, SIDES } from "../state/side.ts";
import type { GameResult, Participants } from "./game-result.ts";

/** What one entrant's figures did, each by its place in the warband. */
export interface FigureTotals {
  games: number;
  readonly falls: number[];
  readonly kills: number[];
  readonly costKilled: number[];
}

/** An entrant's forfeits for one cause, with the earliest as an example. */
export interface Forfeits extends Omit<Forfeit, "side"> {
  readonly name: string;
  readonly games: number;
  readonly firstGame: number;
}

interface LuckyGame {
  readonly game: RatedGame;
  readonly luck?: number;
}

/** Pairs that came out alike. Their luck is summed in whole steps, so the order of the sum cannot matter. */
class Group {
  private readonly games: readonly RatedGame[];
  private times = 0;
  private sums: number[] | undefined;
  private readonly products: number[][];

  constructor(games: readonly RatedGame[]) {
    this.games = games;
    this.products = games.map(() => games.map(() => 0));
  }

  add(played: readonly LuckyGame[]): this {
    this.times++;
    if (played.every(({ luck }) => luck === undefined)) return this;
    const steps = played.map(({ luck = 0 }) => Math.round(luck * LUCK_STEPS));
    this.sums = steps.map((step, game) => step + (this.sums?.[game] ?? 0));
    for (const [one, row] of this.products.entries())
      for (const other of row.keys()) row[other] += steps[one] * steps[other];
    return this;
  }

  observation(): Observation {
    const { games, times, sums } = this;
    if (!sums) return { games, times };
    const products = this.products.map((row) => row.map((product) => product / LUCK_STEPS ** 2));
    return { games, times, luck: { sums: sums.map((total) => total / LUCK_STEPS), products } };
  }
}

/** Running sums of games. Their size does not grow with the games, and their order of arrival does not matter. */
export class Totals {
  readonly participants: Participants;
  readonly figureTotals: readonly FigureTotals[];
  /** For each scenario, the games that lasted each number of turns. */
  readonly lengths: readonly number[][];
  /** For each scenario, the games that ended for each reason. */
  readonly endings: readonly Map<string, number>[];
  private readonly groups = new Map<string, Group>();
  private readonly unpaired = new Map<number, LuckyGame>();
  private readonly forfeited = new Map<string, Forfeits>();

  constructor(participants: Participants) {
    this.participants = participants;
    this.figureTotals = participants.entrants.map(({ figures = [] }) => {
      const zeros = (): number[] => figures.map(() => 0);
      return { games: 0, falls: zeros(), kills: zeros(), costKilled: zeros() };
    });
    this.lengths = participants.scenarios.map(() => []);
    this.endings = participants.scenarios.map(() => new Map());
  }

  add(game: GameResult): void {
    const { first, second, result, pair, turns, reason } = game;
    const scenario = this.participants.scenarios.length > 0 ? game.scenario : undefined;
    this.addRated({ game: { first, second, result, scenario }, luck: game.luck }, pair);
    if (scenario !== undefined && turns !== undefined) {
      const counts = this.lengths[scenario];
      while (counts.length <= turns) counts.push(0);
      counts[turns]++;
    }
    if (scenario !== undefined && reason !== undefined)
      this.endings[scenario].set(reason, (this.endings[scenario].get(reason) ?? 0) + 1);
    if (!this.participants.scenarios[scenario ?? -1]?.refits) this.addFallen(game);
    this.addForfeit(game);
  }

  /** The pairs played, grouped by how they came out. A game whose partner is missing stands alone. */
  observations(): Observation[] {
    const lone = [...this.unpaired.values()].map(
      (each) => [orderOf(each), new Group([each.game]).add([each])] as const,
    );
    // Sorted, so that sums of them round alike whatever order the games came in.
    return sort([...this.groups, ...lone], ([key]) => key).map(([, group]) => group.observation());
  }

  /** The `lengths` of the scenarios that have had a game. */
  playedLengths(): number[][] {
    const played = new Set(this.observations().flatMap(({ games }) => games.map(({ scenario }) => scenario)));
    return this.lengths.filter((_, scenario) => played.has(scenario));
  }

  forfeits(): Forfeits[] {
    return [...this.forfeited.values()].sort((one, other) => one.firstGame - other.firstGame);
  }

  private addRated(game: LuckyGame, pair: number | undefined): void {
    const partner = pair === undefined ? undefined : this.unpaired.get(pair);
    if (pair !== undefined) {
      if (!partner) return void this.unpaired.set(pair, game);
      this.unpaired.delete(pair);
    }
    const played = sort(partner ? [partner, game] : [game], orderOf);
    const games = played.map((each) => each.game);
    const key = games.map(keyOf).join(" ");
    this.groups.set(key, (this.groups.get(key) ?? new Group(games)).add(played));
  }

  private addFallen({ first, second, fallen }: GameResult): void {
    if (!fallen) return;
    const seated = [first, second];
    const rosters = seated.map((entrant) => this.participants.entrants[entrant].figures ?? []);
    const starts = [0, rosters[0].length];
    for (const side of SIDES) {
      const enemy = enemyOf(side);
      const [own, theirs] = [this.figureTotals[seated[side]], this.figureTotals[seated[enemy]]];
      own.games++;
      for (const [figure, by] of fallen) {
        const victim = figure - starts[side];
        if (!(victim in rosters[side])) continue;
        own.falls[victim]++;
        const killer = by === null ? -1 : by - starts[enemy];
        if (!(killer in rosters[enemy])) continue;
        theirs.kills[killer]++;
        theirs.costKilled[killer] += rosters[side][victim].cost;
      }
    }
  }

  private addForfeit({ first, second, forfeit }: GameResult): void {
    if (!forfeit) return;
    const { side, cause, message, game } = forfeit;
    const { name } = this.participants.entrants[side === 0 ? first : second];
    const key = `${cause} ${name}`;
    const known = this.forfeited.get(key);
    const earliest = known && known.firstGame < game ? known : { name, cause, message, firstGame: game };
    this.forfeited.set(key, { ...earliest, games: (known?.games ?? 0) + 1 });
  }
}

function keyOf({ scenario, first, second, result }: RatedGame): string {
  return `${scenario},${first},${second},${result}`;
}

function orderOf({ game, luck }: LuckyGame): string {
  return luck === undefined ? keyOf(game) : `${keyOf(game)} ${luck}`;
}
