// The operator's lists. What people wrote comes last in a row, so that a long name moves no column.

import type { GroupList } from "../../shared/api/groups.ts";
import { localDay } from "../../shared/base/calendar.ts";
import { counted, printable } from "../../shared/base/text.ts";
import type { ListedPlayer } from "../../shared/client/admin.ts";
import type { Style } from "./style.ts";
import { table } from "./tables.ts";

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

export function everyGroupScreen({ groups }: GroupList, { paint }: Style): string[] {
  if (groups.length === 0) return ["There are no groups."];
  const head = ["Code", "Members", "Contests", "Made", "Title (host)"].map((title) => paint.dim(title));
  const rows = groups.map(({ code, members, contests, createdAt, title, host }) =>
    [code, members, contests, localDay(createdAt), `${title} (${host})`].map(String),
  );
  return table([head, ...rows], "lrrll");
}
