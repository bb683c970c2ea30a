// One of the threads that play the games of a search or a comparison.
import { expose } from "comlink";
import { moduleOf } from "../games/index.ts";
import { batchPlayer } from "../play/batch.ts";

expose(batchPlayer(({ scenario }) => moduleOf(scenario.ruleset), { now: () => performance.now() }));
