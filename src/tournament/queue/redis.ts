import { setTimeout } from "node:timers/promises";
import { Redis, type RedisOptions } from "ioredis";
import { InputError } from "../../parsing/problem.ts";

const CONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 500;

/** A Redis server, and the connections that have been made to it. */
export class Server {
  /** Its address without any password. */
  readonly name: string;
  private readonly url: string;
  private readonly clients: Redis[] = [];

  constructor(url: string) {
    const parsed = addressOf(url);
    if (!parsed) {
      const fix = "write it as redis://HOST:PORT, with any sign in a password encoded, as %25 for %";
      throw new InputError([{ message: "--queue is not a Redis address", fix }]);
    }
    this.url = url;
    this.name = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  }

  /** A connection that works now, and that mends itself later. While it is down, commands wait. */
  async connect(): Promise<Redis> {
    const client = new Redis(this.url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MILLISECONDS,
      disconnectTimeout: 0,
    });
    this.watch(client);
    const answered = client.ping().then(
      () => undefined,
      (error: Error) => error,
    );
    const failed = new Promise<Error>((resolve) => client.on("error", resolve));
    const late = setTimeout(CONNECT_MILLISECONDS, new Error("it does not answer"), { ref: false });
    const error = await Promise.race([answered, failed, late]);
    if (!error) return this.checkEviction(client);
    const cause = (error as NodeJS.ErrnoException).code ?? error.message;
    throw this.unreachable(cause, "check the address and any password, and that redis-server is running");
  }

  unreachable(cause: string, fix: string): InputError {
    return new InputError([{ message: `cannot reach Redis at ${this.name}: ${cause}`, fix }]);
  }

  /** Lets BullMQ finish, but not wait for a server that has gone. */
  async close(...closing: readonly Promise<unknown>[]): Promise<void> {
    await Promise.race([Promise.allSettled(closing), setTimeout(1000, undefined, { ref: false })]);
    for (const client of this.clients) client.disconnect();
  }

  /** BullMQ's keys refer to one another, so it can stall if Redis drops some of them to make room. */
  private async checkEviction(client: Redis): Promise<Redis> {
    const policy = /^maxmemory_policy:(\S+)/m.exec(await client.info("memory").catch(() => ""))?.[1];
    if (policy === undefined || policy === "noeviction") return client;
    const message = `Redis at ${this.name} may drop the queue's keys, as its maxmemory-policy is ${policy}`;
    throw new InputError([{ message, fix: 'start it with "--maxmemory-policy noeviction"' }]);
  }

  /** BullMQ makes copies of a connection, and one that is left would try to mend itself for ever. */
  private watch(client: Redis): Redis {
    const duplicate = client.duplicate.bind(client);
    this.clients.push(client);
    client.on("error", () => {});
    return Object.assign(client, { duplicate: (options?: Partial<RedisOptions>) => this.watch(duplicate(options)) });
  }
}

function addressOf(url: string): URL | undefined {
  try {
    decodeURIComponent(url);
    const parsed = new URL(url);
    return /^rediss?:$/.test(parsed.protocol) && parsed.hostname && /^\/?\d*$/.test(parsed.pathname)
      ? parsed
      : undefined;
  } catch {
    return undefined;
  }
}
