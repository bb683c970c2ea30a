// What each of Node's threads runs.
import { batchPlayer } from "../play/batch.ts";
import type { Platform } from "../play/play-job.ts";
import { loadEngine } from "./load-engine.ts";

export const NODE: Platform = {
  now: () => performance.now(),
  loadRecording: () => import("../play/play-recorded.ts"),
  loadUserBots: () => import("./bots/bot-agent.ts"),
};

export default batchPlayer(loadEngine, NODE);
