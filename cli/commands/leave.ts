import { counted } from "../../shared/game/text.ts";
import type { Session } from "./session.ts";

export function leaveCommand({ terminal, home, config: { joined } }: Session): void {
  if (!joined) {
    terminal.print("You have not joined a server. Games count on this machine's board.");
    return;
  }
  home.config.update((config) => ({ ...config, joined: undefined }));
  const waiting = home.games.waiting(joined.server).length;
  if (waiting > 0) terminal.note(`Kept to be sent when you join again: ${counted(waiting, "result")}.`);
  terminal.print(
    `Left ${joined.server}. Games count on this machine's board again. Your key is kept, should you come back.`,
  );
}
