import type { BuiltInPacks } from "../../shared/words/pack.ts";
import type { Config } from "../storage/config.ts";
import type { Home } from "../storage/home.ts";
import { serverBackend } from "./account.ts";
import { LOCAL, serverUrl } from "./address.ts";
import type { Backend } from "./backend.ts";
import { Connection } from "./connection.ts";
import { embeddedBackend } from "./embedded.ts";
import { HttpClient } from "./http-client.ts";

/** Room for the words of the largest pack, in any script. */
const MAX_ANSWER_BYTES = 4_000_000;

export interface BackendSettings {
  env: NodeJS.ProcessEnv;
  flags: { server?: string; local?: boolean };
  joined: Config["joined"];
}

/** Knows which backend a run is meant for, and opens it or any other. */
export class Backends {
  readonly #connections = new Map<string, Connection>();

  constructor(
    private readonly settings: BackendSettings,
    private readonly home: Home,
    private readonly packs: BuiltInPacks,
  ) {}

  /** Flags beat the environment, which beats the config. */
  get chosen(): { id: string; explicit: boolean } {
    const { env, flags, joined } = this.settings;
    if (flags.local) return { id: LOCAL, explicit: true };
    const given = flags.server ?? (env.HANGMAN_SERVER || undefined);
    return given === undefined
      ? { id: joined?.server ?? LOCAL, explicit: false }
      : { id: serverUrl(given), explicit: true };
  }

  /** The chosen server, for what this machine's board cannot do. */
  get server(): string | undefined {
    const { id } = this.chosen;
    return id === LOCAL ? undefined : id;
  }

  open(id = this.chosen.id): Backend {
    const { env, joined } = this.settings;
    if (id === LOCAL) return embeddedBackend(this.home, env, this.packs);
    return serverBackend(this.client(id), this.home.keyring, joined?.server === id ? joined.name : undefined);
  }

  client(server: string, maxAnswerBytes = MAX_ANSWER_BYTES): HttpClient {
    const name = `${server} ${maxAnswerBytes}`;
    const connection = this.#connections.get(name) ?? new Connection(server, this.settings.env, maxAnswerBytes);
    this.#connections.set(name, connection);
    return new HttpClient(connection, this.home.pauses);
  }
}
