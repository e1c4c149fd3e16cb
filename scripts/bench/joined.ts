import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { CLI, envIn, PLAY, piped } from "./cli.ts";
import { amount, bounded, type Figure, interleaved } from "./figures.ts";

/** Plays against `server` through a relay that counts requests, and can stop answering. */
export async function* joinedFigures(scratch: string, server: string): AsyncGenerator<Figure> {
  let requests = 0;
  let hangs = false;
  const relay = createServer((incoming, outgoing) => {
    requests += 1;
    if (hangs) return;
    const { method, headers } = incoming;
    incoming.pipe(
      request(server + incoming.url, { method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode ?? 502)),
      ),
    );
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  try {
    const env = envIn(scratch);
    await piped([CLI, "join", `http://127.0.0.1:${(relay.address() as AddressInfo).port}`, "--name", "joined"], env);
    const [time = 0] = await interleaved(11, [() => piped(PLAY, env)]);
    let beforePrompt = 0;
    requests = 0;
    // Three guesses cannot end a hard game.
    await piped(PLAY, env, () => {
      beforePrompt = requests;
      return "z\nq\nx\n";
    });
    yield bounded("Requests to the first prompt on a joined server", beforePrompt, "", 1);
    yield bounded("Requests during the guesses", requests - beforePrompt, "", 0);
    yield { name: "`play -d hard` to the first prompt on a joined server, piped", measured: amount(time, "ms") };
    const connections = new Set<unknown>();
    relay.on("request", ({ socket }) => connections.add(socket));
    await piped([CLI, "play", "--rated"], env, () => {
      beforePrompt = requests;
      return "z\nq\nx\n";
    });
    yield bounded("`play --rated`: requests a guess", (requests - beforePrompt) / 3, "", 1);
    yield bounded("The same: connections in all", connections.size, "", 1);
    hangs = true;
    yield bounded(
      "`play` to the first prompt when the server hangs",
      await piped([CLI, "play", "-d", "easy"], env),
      "ms",
      3000,
    );
  } finally {
    relay.close().closeAllConnections();
  }
}
