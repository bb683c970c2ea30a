import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { BotModule } from "../../agents/spec.ts";
import { type Failure, type Reply, type Request, WATCHDOG_PIPE } from "./messages.ts";

type Answer = { readonly value?: unknown } | { readonly failure: Failure };

/** Starting Node and loading the engine are not the bot's doing, so it has this much more time for them. */
const STARTING_SECONDS = 10;

/** What V8 says as it gives up, when a heap or a single array or table can grow no more. */
const HEAP_EXHAUSTED =
  /out of memory|allocation failed|invalid (?:array length|size|table size)|maximum size exceeded/i;

const LONGEST_MESSAGE = 500;

/** A child process that runs one bot, under its limits. After a failure it answers nothing else. */
export class BotProcess {
  private readonly module: BotModule;
  private readonly child: ChildProcess;
  private failure: Failure | undefined;
  private waiting: ((answer: Answer) => void) | undefined;

  constructor(module: BotModule, onPrint: (text: string) => void) {
    this.module = module;
    this.child = fork(fileURLToPath(new URL("./host.js", import.meta.url)), {
      execArgv: [`--max-old-space-size=${module.megabytes}`],
      stdio: ["ignore", "pipe", "pipe", "ipc", "pipe"],
      // Out of the terminal's reach, so that Ctrl-C does not pass for a forfeit.
      detached: process.platform !== "win32",
    });
    const { child } = this;
    let isExhausted = false;
    child.stdout?.setEncoding("utf8").on("data", onPrint);
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      isExhausted ||= HEAP_EXHAUSTED.test(text);
      onPrint(text);
    });
    child.stdio[WATCHDOG_PIPE]?.on("data", () => this.fail(this.outOfMemory())).on("error", () => {});
    child.on("message", (reply: Reply) => this.onReply(reply));
    child.on("error", (error) => this.fail({ cause: "exited", message: `its process failed: ${error.message}` }));
    // Its pipes close once all that it started has ended too, and only then has the watchdog been heard.
    child.on("exit", () => this.stop());
    child.on("close", (code, signal) => {
      const message = signal ? `it was ended by ${signal}` : `it exited with code ${code}`;
      this.fail(signal && isExhausted ? this.outOfMemory() : { cause: "exited", message });
    });
  }

  async ask(request: Request): Promise<Answer> {
    if (this.failure) return { failure: this.failure };
    const seconds = this.module.seconds + ("load" in request ? STARTING_SECONDS : 0);
    const message = `it took over ${seconds} s to ${"decide" in request ? "decide" : "start"}`;
    const timer = setTimeout(() => this.fail({ cause: "time", message }), 1000 * seconds);
    // A message that cannot be sent has met a process that is ending, and its end gives the reason.
    this.child.send(request, () => {});
    return new Promise<Answer>((resolve) => (this.waiting = resolve)).finally(() => clearTimeout(timer));
  }

  get isDead(): boolean {
    return this.failure !== undefined;
  }

  stop(): void {
    const { pid } = this.child;
    try {
      if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }

  private onReply(reply: Reply): void {
    if ("failed" in reply) {
      this.fail(reply.failed);
      return;
    }
    if (!("threw" in reply)) {
      this.waiting?.(reply);
      return;
    }
    const failure: Failure = { cause: "threw", message: `it threw ${reply.threw.slice(0, LONGEST_MESSAGE)}` };
    if (/^RangeError: (?:Array buffer allocation failed|\w+ maximum size)/.test(reply.threw))
      this.fail(this.outOfMemory());
    else if (reply.isFatal) this.fail(failure);
    else this.waiting?.({ failure });
  }

  private fail(failure: Failure): void {
    if (this.failure) return;
    this.failure = failure;
    if (this.child.exitCode === null && this.child.signalCode === null) this.stop();
    this.waiting?.({ failure });
  }

  private outOfMemory(): Failure {
    return { cause: "memory", message: `it ran out of memory, with a limit of ${this.module.megabytes} MB` };
  }
}
