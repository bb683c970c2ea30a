import type { Weights } from "../value/linear.ts";

export const WEIGHTS: Weights = {};
