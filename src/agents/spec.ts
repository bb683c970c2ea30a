import type { Limits } from "../search/budget.ts";
import type { Deployment } from "../state/deployment.ts";
import type { TrainedModel } from "./network/model.ts";

export interface AgentOptions extends Limits {
  readonly style?: string;
  /** With `campaign`, it plays as a warband that must fight again. */
  readonly aims?: string;
  /** A model's folder, as it was typed. */
  readonly model?: string;
}

/** A user's module or program, and the limits that it runs under. */
export interface BotModule {
  /** For a program, all that was typed. */
  readonly path: string;
  /** Only for a program: its name, and its arguments. */
  readonly command?: readonly string[];
  /** A hash of the file. */
  readonly digest: string;
  readonly options: Readonly<Record<string, string>>;
  /** For each decision. */
  readonly seconds: number;
  readonly megabytes: number;
}

/** An agent and its options, as plain data that can be sent to a worker. */
export interface AgentSpec {
  readonly name: string;
  readonly options: AgentOptions;
  /** Its name with its options, as rankings show it. */
  readonly label: string;
  /** False if it plays to a clock, and so may play the same seed differently. */
  readonly repeatable: boolean;
  /** Only for a user's bot. */
  readonly module?: BotModule;
  /** Only if it is given a model in place of the shipped one. */
  readonly model?: TrainedModel;
  /** Only if it is told how to set up. */
  readonly deployment?: Deployment;
}
