import type { Agent } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import { parseAgent } from "../formats/agent-spec.ts";
import type { Controls, Drag } from "../games/common/controls.ts";
import { moduleOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import type { Input } from "../play/driver.ts";
import { type Action, type Breach, CONCEDE, type Nudge } from "../rules/ruleset.ts";
import type { Explanation } from "../state/explanation.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { deriveSeed, seededRandom } from "../state/random.ts";
import type { Side } from "../state/side.ts";
import { type Briefing, briefingOf } from "./briefing.ts";
import type { NamedDeployment } from "./deployments.ts";
import type { GameHistory } from "./game-history.ts";
import { controlsOf } from "./game-parts.ts";
import { type Inspection, inspectionOf } from "./inspection.ts";
import { Miniatures } from "./miniatures.ts";
import { type DicePrompt, dicePromptOf, isAwaited } from "./own-dice.ts";
import { PERSON } from "./person.ts";
import { type DragPreview, previewOf } from "./preview.ts";
import { jointBreachOf, type LabelledAction, ordersFor, type PlacedFigure, type Prompt, promptOf } from "./prompt.ts";
import { type PublicView, publicViewOf } from "./public-view.ts";
import { movedIn } from "./real-table.ts";
import type { SessionState } from "./session-state.ts";
import { type Stroke, sketchOf } from "./sketch.ts";
import type { TapeOrder, TapeSettings } from "./tape-orders.ts";
import { isFairToUndo, isOnlyMoveBy } from "./undo.ts";

/** The bot that gives hints, and finishes a phase when asked. */
const ADVISER = "guided";
/** The bot that answers what a person is not asked. */
const SCRIPT = "scripted";

/** How a person likes to play. */
export interface Preferences {
  /** He is asked the minor questions too. Otherwise the script answers them for him. */
  readonly asksAll: boolean;
  /** He has real miniatures, and moves the computer's for it. He is trusted to take anything back. */
  readonly atTable?: TapeSettings;
  /** He rolls real dice, for both sides. */
  readonly ownDice?: boolean;
}

/** All that the page shows of a game in progress. */
export interface Snapshot extends PublicView, Pick<SessionState, "arranged" | "cutShortAt"> {
  /** `go-on`: a person has made his last move, and may still take it back; or he has miniatures to move. */
  readonly waitingFor: "person" | "go-on" | "dice" | "computer" | "nobody";
  readonly prompt?: Prompt;
  readonly dice?: DicePrompt;
  /** What he must do to the miniatures before the game goes on. */
  readonly checklist: readonly TapeOrder[];
  readonly canUndo: boolean;
  readonly isInCampaign: boolean;
  readonly briefing: Briefing;
  readonly conditions: Controls["conditions"];
}

export interface Hint {
  readonly action: Action;
  readonly why?: Explanation;
  readonly sketch: readonly Stroke[];
}

/** A game between people and bots: whose go it is, what he may do, and what may be taken back. */
export class Session {
  readonly history: GameHistory;
  /** The whole record from before each time that a change of the rules cut the game short. */
  readonly originals: readonly string[];
  /** The game is one of a campaign, where some minor choices have lasting results. */
  isInCampaign = false;
  private readonly controls: Controls;
  private readonly now: () => number;
  private readonly bots = new Map<string, Agent>();
  private ownPreferences: Preferences = { asksAll: false };
  // The rest is saved, as a `SessionState`.
  private readonly cutShortAt: number | undefined;
  private readonly undoMarks: number[];
  private isPaused: boolean;
  /** Dropped once a step is played outside table mode. */
  private miniatures: Miniatures | undefined;
  private delegated: string | undefined;
  private proposal: NamedDeployment | undefined;
  private arranged: readonly PlacedFigure[] | undefined;

  constructor(history: GameHistory, now: () => number, progress?: SessionState, originals: readonly string[] = []) {
    this.history = history;
    this.controls = controlsOf(history.game);
    this.now = now;
    this.originals = originals;
    this.undoMarks = progress?.undoMarks.filter((mark) => mark < history.steps.length) ?? [];
    this.isPaused = progress?.isPaused ?? false;
    this.miniatures = progress?.table && new Miniatures(history, progress.table);
    this.cutShortAt = progress?.cutShortAt;
    this.delegated = progress?.delegated;
    this.proposal = progress?.proposal;
    this.arranged = progress?.arranged;
  }

  get progress(): SessionState {
    const { undoMarks, isPaused, miniatures, delegated, proposal, arranged, cutShortAt } = this;
    return { undoMarks: [...undoMarks], isPaused, table: miniatures?.table, delegated, proposal, arranged, cutShortAt };
  }

  get preferences(): Preferences {
    return this.ownPreferences;
  }

  set preferences(preferences: Preferences) {
    this.ownPreferences = preferences;
    if (!preferences.atTable) return;
    this.miniatures ??= new Miniatures(this.history);
    this.pauseForMiniatures();
  }

  snapshot(): Snapshot {
    const { game, state, record } = this.history;
    const prompt = this.prompt();
    const dice = !this.isPaused && this.wantsDice() ? dicePromptOf(game, state) : undefined;
    const going = state.pending.kind === "over" ? "nobody" : dice ? "dice" : "computer";
    return {
      ...publicViewOf(record),
      prompt,
      dice,
      checklist: this.isPaused ? this.checklist() : [],
      waitingFor: this.isPaused ? "go-on" : prompt ? "person" : going,
      arranged: prompt?.kind === "place" ? this.arranged : undefined,
      cutShortAt: this.cutShortAt,
      isInCampaign: this.isInCampaign,
      canUndo: this.undoableStep() !== undefined,
      briefing: briefingOf(game.setup.scenario, game.setup.data),
      conditions: this.controls.conditions,
    };
  }

  /** Rolls dice and lets bots decide until something can be seen to happen, or a person is needed. */
  async advance(): Promise<void> {
    const { history } = this;
    if (this.isPaused && this.preferences.atTable) this.miniatures?.confirmAll();
    this.isPaused = false;
    while (history.state.pending.kind !== "over" && !this.prompt() && !this.wantsDice()) {
      const { pending } = history.state;
      const phase = phaseOf(history.state);
      this.arranged = undefined;
      if (pending.kind === "roll") history.roll();
      else history.play({ side: pending.side, ...(await this.decide(this.deciderOf(pending), pending.side)) });
      this.pauseForMiniatures(phaseOf(history.state) !== phase);
      if (this.isPaused || history.steps[history.steps.length - 1].events.length > 0) return;
    }
  }

  /** Plays a person's actions as one order, or none of them. */
  order(actions: readonly Action[]): Breach | undefined {
    const { history } = this;
    const start = history.steps.length;
    const breach = this.play(actions);
    if (breach) return breach;
    // He may give a ready order for a move that he has made already, or wait to be told where it ends.
    this.miniatures?.markUnsure([...this.moversIn(actions), ...movedIn(history.steps.slice(start))]);
    this.pauseForMiniatures(this.miniatures?.areOutOfPlace());
    return undefined;
  }

  /** Takes real dice, or inputs from a `DicePrompt` that stand for them. With none, it rolls. */
  enter(inputs?: readonly Input[]): void {
    const { history } = this;
    if (this.isPaused || !this.wantsDice()) return;
    const [start, phase] = [history.steps.length, phaseOf(history.state)];
    if (!inputs) history.roll();
    for (const input of inputs ?? []) {
      // Inputs that were meant for an earlier question would make a record that cannot be opened again.
      if (!isAwaited(history.game, history.state, input)) {
        history.rewindTo(start);
        return;
      }
      history.play(input);
    }
    if (history.steps.length > start) this.undoMarks.push(start);
    this.pauseForMiniatures(phaseOf(history.state) !== phase);
  }

  nudge(nudge: Nudge): Breach | undefined {
    const { history } = this;
    const breach = history.game.checkNudge(history.state, nudge);
    if (breach) return breach;
    this.miniatures?.confirmTicked();
    this.undoMarks.push(history.steps.length);
    history.play({ nudge });
    this.miniatures?.nudged(history.steps.slice(-1));
    this.pauseForMiniatures();
    return undefined;
  }

  /** Marks one of the checklist's orders as carried out, or as not. */
  tick(index: number, isDone: boolean): void {
    const order = this.isPaused ? this.checklist().at(index) : undefined;
    if (order) this.miniatures?.tick(order, isDone);
  }

  /** A figure that was the last to move may be dragged or turned again, from where it started. */
  preview(drags: readonly Drag[]): DragPreview | undefined {
    const from =
      this.startOfRedragged(drags) ?? (this.prompt()?.kind === "move" ? this.history.steps.length : undefined);
    return from === undefined ? undefined : previewOf(this.history.game, this.viewAt(from), drags);
  }

  drop(drags: readonly Drag[]): Breach | undefined {
    const preview = this.preview(drags);
    if (!preview || preview.breach) return preview?.breach;
    if (this.startOfRedragged(drags) !== undefined) this.takeBack();
    const start = this.history.steps.length;
    const breach = preview.actions.length > 0 ? this.play(preview.actions) : undefined;
    const steps = this.history.steps.slice(start);
    if (!breach) this.miniatures?.dragged(preview.moves, steps);
    this.pauseForMiniatures();
    return breach;
  }

  fill(picks: readonly number[]): Breach | undefined {
    const { game } = this.history;
    const form = this.prompt() && this.controls.formOf(game, this.viewAt());
    return form && this.order([form.actionOf(picks)]);
  }

  send(figure: number, to: Point): Breach | undefined {
    const action = this.controls.sending?.action(figure, to);
    return action && this.order([action]);
  }

  /** Keeps a deployment that he is still arranging. It need not be legal. */
  arrange(placements: readonly PlacedFigure[]): void {
    if (this.prompt()?.kind === "place") this.arranged = placements;
  }

  /** Takes a deployment's edge, if he may still change his mind about that, and lays its figures out. */
  layOut(proposal: NamedDeployment): void {
    const { history } = this;
    this.proposal = proposal;
    this.arranged = undefined;
    const last = history.steps.at(-1);
    if (last && "action" in last && last.action.type === "pick-edge" && last.side === proposal.deployment.seat)
      this.undo();
    const pick = { type: "pick-edge", edge: proposal.deployment.edge };
    if (!this.check(pick)) this.order([pick]);
  }

  endMoves(): void {
    if (this.prompt()?.kind === "move") this.order([this.controls.endMoves(this.history.state)]);
  }

  concede(): void {
    if (this.prompt()) this.history.play({ side: (this.history.state.pending as Decision).side, action: CONCEDE });
  }

  ordersFor(figures: readonly number[]): LabelledAction[] {
    return this.prompt()?.kind === "move" && figures.length > 0
      ? ordersFor(this.history.game, this.viewAt(), figures)
      : [];
  }

  jointBreachOf(figures: readonly number[]): Breach | undefined {
    return this.prompt()?.kind === "move" ? jointBreachOf(this.history.game, this.viewAt(), figures) : undefined;
  }

  inspect(figure: number): Inspection {
    const { game, state } = this.history;
    const prompt = this.prompt();
    const mover = prompt?.movers.find((each) => each.figure === figure);
    return inspectionOf(game, prompt ? this.viewAt() : state, figure, mover);
  }

  check(action: Action): Breach | undefined {
    return this.history.game.check(this.history.state, action);
  }

  undo(): void {
    if (this.undoableStep() === undefined) return;
    this.takeBack();
    this.pauseForMiniatures(true);
  }

  async hint(): Promise<Hint | undefined> {
    const prompt = this.prompt();
    // A fresh adviser, since the one before may have planned for moves that were not made.
    this.bots.delete(ADVISER + prompt?.side);
    if (!prompt) return undefined;
    const view = this.viewAt();
    const hint = await this.decide(ADVISER, prompt.side);
    return { ...hint, sketch: sketchOf(this.history.game, view, hint.action) };
  }

  finishPhase(): void {
    this.delegated = phaseOf(this.history.state);
  }

  private wantsDice(): boolean {
    const { pending } = this.history.state;
    return (
      this.preferences.ownDice === true && pending.kind === "roll" && !this.controls.rolls[pending.purpose].isSecret
    );
  }

  private play(actions: readonly Action[]): Breach | undefined {
    const { history } = this;
    const prompt = this.prompt();
    if (!prompt) return { rule: "turn.sequence", message: "it is not your go" };
    const start = history.steps.length;
    for (const action of actions) {
      const breach = history.game.check(history.state, action);
      if (breach) {
        history.rewindTo(start);
        return breach;
      }
      history.play({ side: prompt.side, action });
    }
    this.undoMarks.push(start);
    this.arranged = undefined;
    const { pending } = history.state;
    const movedLast = this.moversIn(actions).length > 0 && !this.prompt();
    this.isPaused = movedLast && pending.kind !== "over" && this.undoableStep() !== undefined;
    return undefined;
  }

  private moversIn(actions: readonly Action[]): number[] {
    return actions.flatMap((action) => this.controls.moveOf(action)?.figure ?? []);
  }

  private takeBack(): void {
    const { history } = this;
    const start = this.undoMarks.pop() ?? history.steps.length;
    const steps = history.steps.slice(start);
    const [first] = steps;
    this.miniatures?.confirmTicked();
    history.rewindTo(start);
    this.miniatures?.takenBack(steps);
    this.arranged = "action" in first ? (first.action as { placements?: PlacedFigure[] }).placements : undefined;
    this.delegated = undefined;
    // A nudge that was made in a pause is no reason to end it.
    this.isPaused &&= "nudge" in first;
  }

  private checklist(): TapeOrder[] {
    const { atTable } = this.preferences;
    return (atTable && this.miniatures?.orders(atTable)) ?? [];
  }

  /** The miniatures catch up before he must decide, when the game ends, and at any other break that the caller knows of. */
  private pauseForMiniatures(isBreak = false): void {
    if (!this.preferences.atTable) this.miniatures = undefined;
    if (!this.miniatures || this.isPaused) return;
    const isDue =
      isBreak ||
      this.history.state.pending.kind === "over" ||
      this.prompt() !== undefined ||
      (this.wantsDice() && this.miniatures.areOutOfPlace());
    this.isPaused = isDue && this.checklist().length > 0;
  }

  private prompt(): Prompt | undefined {
    const { game, state } = this.history;
    const { pending } = state;
    if (this.isPaused || pending.kind !== "decision" || this.deciderOf(pending) !== PERSON) return undefined;
    const prompt = promptOf(game, this.viewAt(), this.proposal);
    const hasChoice = prompt.kind !== "choose" || prompt.choices.length > 1 || prompt.rows || prompt.sendable?.length;
    return hasChoice ? prompt : undefined;
  }

  private deciderOf({ side, minor, topic }: Decision): string {
    const { state, agents } = this.history;
    if (agents[side] !== PERSON) return agents[side];
    if (this.delegated === phaseOf(state)) return ADVISER;
    const { isMove, mattersInCampaign } = this.controls.topics[topic];
    const isAsked = !minor || isMove || this.preferences.asksAll || (mattersInCampaign && this.isInCampaign);
    return isAsked ? PERSON : SCRIPT;
  }

  /** A person who has only one answer gives the script's. */
  private async decide(decider: string, side: Side): Promise<{ action: Action; why?: Explanation }> {
    const { game, seed } = this.history;
    const label = decider === PERSON ? SCRIPT : decider;
    const context = { game, side, now: this.now, random: seededRandom(deriveSeed(seed, "agent", side)) };
    const { ruleset } = game.setup.scenario;
    const bot = this.bots.get(label + side) ?? makerFor(moduleOf(ruleset), parseAgent(label, ruleset))(context);
    this.bots.set(label + side, bot);
    const action = await bot.decide(this.viewAt());
    const why = bot.explain?.();
    return why ? { action, why } : { action };
  }

  private viewAt(step = this.history.steps.length): GameState {
    const state = this.history.stateAt(step);
    return this.history.game.view(state, (state.pending as Decision).side);
  }

  private undoableStep(): number | undefined {
    const start = this.undoMarks.at(-1);
    return start !== undefined && (this.preferences.atTable || isFairToUndo(this.history, start)) ? start : undefined;
  }

  private startOfRedragged(drags: readonly Drag[]): number | undefined {
    const start = this.undoableStep();
    return start !== undefined && drags.length === 1 && isOnlyMoveBy(this.history, start, drags[0].figure)
      ? start
      : undefined;
  }
}

function phaseOf({ turn, phase }: GameState): string {
  return `${turn} ${phase}`;
}
