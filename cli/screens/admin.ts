import { counted, printable } from "../../shared/base/text.ts";
import type { ListedPlayer } from "../../shared/client/admin.ts";
import type { Style } from "./style.ts";
import { table } from "./tables.ts";

/** The name comes last in a row, so that a long one moves no column. */
export function playerListScreen(players: ListedPlayer[], search: string | undefined, { paint }: Style): string[] {
  if (players.length === 0)
    return [search ? `No player's name has "${printable(search)}" in it.` : "There are no players."];
  const head = ["Points", "Games", "Contests", "Groups", "Name"].map((title) => paint.dim(title));
  const rows = players.map(({ points, games, contests, groups, name }) =>
    [points, games, contests, groups, name].map(String),
  );
  return [
    ...table([head, ...rows], "rrrrl"),
    paint.dim(`${counted(players.length, "player")}. Contests and groups are those that they host.`),
  ];
}
