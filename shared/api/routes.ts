// Every public route. The server's guards and validation, the clients' calls and the OpenAPI document all come from here.

import * as v from "valibot";
import * as A from "./admin.ts";
import * as B from "./backup.ts";
import * as C from "./contests.ts";
import * as G from "./groups.ts";
import { League, LeaguePlayer, LeagueQuery, WeekQuery } from "./league.ts";
import * as L from "./lists.ts";
import * as In from "./requests.ts";
import * as Out from "./responses.ts";
import type { Guard } from "./route.ts";

/** The annotation lets the bundler leave out of a page each route that it does not call. */
// @__NO_SIDE_EFFECTS__
function route<Line extends string, Guarded extends Guard, Answer = undefined, Request = undefined>(
  line: Line,
  guard: Guarded,
  about: string,
  answer?: Answer,
  request?: Request,
): { line: Line; guard: Guarded; about: string; answer: NoInfer<Answer>; request: NoInfer<Request> } {
  return { line, guard, about, answer: answer as Answer, request: request as Request };
}

const OPEN = { who: "anyone" } as const;
const READ = { who: "anyone", limit: "read" } as const;
const CLAIM = { who: "key", limit: "claim", creates: true } as const;
const PLAYER = { who: "player", limit: "write" } as const;
const PLAYER_READ = { who: "player", limit: "read" } as const;
const PLAYER_GUESS = { who: "player", limit: "guess" } as const;
const PLAYER_LIST = { who: "player", limit: "write", bytes: 524_288 } as const;
const ARRIVAL = { who: "anyone", limit: "arrival" } as const;
const ENTRY = { who: "key", limit: "arrival", creates: true } as const;
const SESSION = { who: "key", limit: "arrival" } as const;
const ENTRANT = { who: "entrant", limit: "guess" } as const;
const MEMBER = { who: "member", limit: "read" } as const;
const KEY = { who: "key", limit: "write" } as const;
const KEY_READ = { who: "key", limit: "read" } as const;
const HOST = { who: "host", limit: "write" } as const;
const HOST_READ = { who: "host", limit: "read" } as const;
const HOST_LIST = { who: "host", limit: "write", bytes: 524_288 } as const;
const ADMIN = { who: "operator", limit: "write" } as const;
// 100 MB is Cloudflare's own limit on a request.
const ADMIN_FILE = { who: "operator", limit: "write", bytes: 100_000_000 } as const;
const ADMIN_PACK = { who: "operator", limit: "write", bytes: 100_000_000, name: In.PackName } as const;
// A blocked name is listed as it is compared, which may not be a valid name.
const ADMIN_FOLDED = { who: "operator", limit: "write", name: v.string() } as const;

export const health = route("GET /v1/health", OPEN, "Whether this is a hangman server, and its problems", Out.Health);
export const packs = route("GET /v1/packs", READ, "The packs", Out.Packs);
export const words = route("GET /v1/words", READ, "A pack's words, with an ETag", Out.Words, In.WordsQuery);
export const leaderboard = route("GET /v1/leaderboard", OPEN, "A points board", Out.Board, In.BoardQuery);
export const ratings = route("GET /v1/ratings", OPEN, "The ratings", Out.Ratings, In.RatingsQuery);
export const league = route("GET /v1/league", OPEN, "A week's league of daily words", League, LeagueQuery);

export const claim = route("PUT /v1/players/:name", CLAIM, "Claim a name", Out.Named, In.ClaimRequest);
export const player = route("GET /v1/players/:name", READ, "A player's row on a board", Out.Player, In.PlayerQuery);
export const stats = route("GET /v1/players/:name/stats", READ, "A player's record", Out.Stats);
export const leaguePlayer = route("GET /v1/players/:name/league", READ, "A player's row in the league", LeaguePlayer, WeekQuery);
export const deleteSelf = route("DELETE /v1/players/:name", PLAYER, "Delete yourself, and all that you host", Out.Named);
export const pick = route("POST /v1/picks", PLAYER, "A token for a local game", Out.Picked, In.PickRequest);
export const daily = route("POST /v1/daily", PLAYER, "The token of today's word", Out.Daily, In.DailyRequest);
export const result = route("POST /v1/results", PLAYER, "Report a local game", Out.Receipt, In.ResultRequest);
export const game = route("POST /v1/games", PLAYER_GUESS, "Your open game, or a new one", Out.Refereed, In.GameRequest);
export const guess = route("POST /v1/games/:id/guesses", PLAYER_GUESS, "Guess", Out.RefereedTurn, In.GuessRequest);
export const resign = route("POST /v1/games/:id/resign", PLAYER_GUESS, "Give up a game", Out.Refereed);

export const createContest = route("POST /v1/contests", PLAYER_LIST, "Make a contest", Out.Coded, C.ContestRequest);
export const listContests = route("GET /v1/contests", PLAYER_READ, "The contests that you host", C.ContestList);
export const contestStatus = route("GET /v1/contests/:code", ARRIVAL, "Its status", C.ContestStatus, C.StatusQuery);
export const contestLive = route("GET /v1/contests/:code/live", ARRIVAL, "Pushes its status", undefined, C.StatusQuery);
export const enter = route("PUT /v1/contests/:code/players/:name", ENTRY, "Enter it under a name", Out.Named);
export const nextWord = route("POST /v1/contests/:code/games", ENTRANT, "Your open or next word", C.NextWord, C.NextWordRequest);
export const contestGuess = route("POST /v1/contests/:code/games/:id/guesses", ENTRANT, "Guess", C.ContestTurn, In.GuessRequest);
export const contestResign = route("POST /v1/contests/:code/games/:id/resign", ENTRANT, "Give up", C.ContestAnswer);
export const start = route("POST /v1/contests/:code/start", HOST, "Start a race, or open it now", C.ContestStatus);
export const lock = route("POST /v1/contests/:code/lock", HOST, "Keep new entrants out", C.ContestStatus);
export const unlock = route("POST /v1/contests/:code/unlock", HOST, "Let new entrants in", C.ContestStatus);
export const close = route("POST /v1/contests/:code/close", HOST, "End it, and keep its results", C.ContestStatus);
export const editContest = route("PATCH /v1/contests/:code", HOST_LIST, "Change it", C.ContestStatus, C.ContestEdit);
export const reopen = route("POST /v1/contests/:code/reopen", HOST, "Reopen it", C.ContestStatus, C.ReopenRequest);
export const removeEntrant = route("DELETE /v1/contests/:code/players/:name", HOST, "Remove an entrant", Out.Named);
export const readmit = route("POST /v1/contests/:code/players/:name/readmit", HOST, "Readmit an entrant", Out.Named);
export const renameEntrant = route("POST /v1/contests/:code/players/:name/rename", HOST, "Rename an entrant", Out.Named, C.RenameRequest);
export const extend = route("POST /v1/contests/:code/players/:name/extend", HOST, "Give one more time", C.Extended, C.ExtendRequest);
export const excuse = route("POST /v1/contests/:code/players/:name/excuse", HOST, "Excuse one from it", C.Excused, C.ExcuseRequest);
export const marks = route("GET /v1/contests/:code/marks", HOST_READ, "A row for each entrant", C.ContestMarks);
export const report = route("GET /v1/contests/:code/report", HOST_READ, "Each entrant's games", C.ContestReport);
export const deleteContest = route("DELETE /v1/contests/:code", HOST, "Delete it", Out.Coded);

export const createGroup = route("POST /v1/groups", PLAYER_LIST, "Make a group", G.CreatedGroup, G.GroupRequest);
export const listGroups = route("GET /v1/groups", PLAYER_READ, "The groups that you host", G.GroupList);
export const group = route("GET /v1/groups/:code", ARRIVAL, "Its title and looks, and for its host, its members", G.Group);
export const groupLive = route("GET /v1/groups/:code/live", ARRIVAL, "Pushes `changed` when a page should read again");
export const editGroup = route("PATCH /v1/groups/:code", HOST, "Change it", G.Group, G.GroupEdit);
export const deleteGroup = route("DELETE /v1/groups/:code", HOST, "Delete it and its contests", Out.Coded);
export const addMembers = route("POST /v1/groups/:code/members", HOST_LIST, "Add members", G.Added, G.MembersRequest);
export const renameMember = route("POST /v1/groups/:code/members/:name/rename", HOST, "Rename a member", Out.Named, C.RenameRequest);
export const resetMember = route("POST /v1/groups/:code/members/:name/reset", HOST, "Replace a passcode", G.Member);
export const removeMember = route("DELETE /v1/groups/:code/members/:name", HOST, "Erase a member", Out.Named);
export const signIn = route("PUT /v1/groups/:code/session", SESSION, "Sign a key in", Out.Named, G.SessionRequest);
export const signOut = route("DELETE /v1/groups/:code/session", KEY, "Sign a key out", Out.Coded);
export const home = route("GET /v1/groups/:code/home", MEMBER, "Your contests and missed words", G.GroupHome);
export const results = route("GET /v1/groups/:code/results", KEY_READ, "The gradebook", G.GroupResults, G.ResultsQuery);

export const lists = route("GET /v1/lists", PLAYER_READ, "Your lists of words", L.SavedLists);
export const list = route("GET /v1/lists/:id", PLAYER_READ, "One of them", L.SavedList);
export const putList = route("PUT /v1/lists/:id", PLAYER_LIST, "Save or replace it", L.SavedList, L.ListRequest);
export const deleteList = route("DELETE /v1/lists/:id", PLAYER, "Delete it", L.DeletedList);

export const adminPlayers = route("GET /v1/admin/players", ADMIN, "A page of players", A.PlayerList, A.PlayersQuery);
export const setKey = route("PUT /v1/admin/players/:name/key", ADMIN, "Replace a key", Out.Named, A.KeyRequest);
export const removePlayer = route("DELETE /v1/admin/players/:name", ADMIN, "Remove a player", Out.Named);
export const blocked = route("GET /v1/admin/blocked", ADMIN, "The blocked names", A.BlockedNames);
export const block = route("PUT /v1/admin/blocked/:name", ADMIN, "Block a name, and remove its player", Out.Named);
export const unblock = route("DELETE /v1/admin/blocked/:name", ADMIN_FOLDED, "Unblock a name", Out.Named);
export const resetScores = route("DELETE /v1/admin/scores", ADMIN, "Erase all scores and ratings", A.PlayerCount);
export const chatTest = route("POST /v1/admin/chat-test", ADMIN, "Post to the chat now", A.ChatTest);
export const putPack = route("PUT /v1/admin/packs/:name", ADMIN_PACK, "Store a pack", Out.PackSummary, A.PackRequest);
export const removePack = route("DELETE /v1/admin/packs/:name", ADMIN_PACK, "Remove a pack", Out.Named);
export const adminContests = route("GET /v1/admin/contests", ADMIN, "Everyone's contests", C.ContestList);
export const removeContest = route("DELETE /v1/admin/contests/:code", ADMIN, "Delete any contest", Out.Coded);
export const adminGroups = route("GET /v1/admin/groups", ADMIN, "Everyone's groups", G.GroupList);
export const removeGroup = route("DELETE /v1/admin/groups/:code", ADMIN, "Delete any group", Out.Coded);
export const exportStep = route("GET /v1/admin/export", ADMIN, "One step of a backup", B.ExportedStep, B.ExportQuery);
export const beginRestore = route("PUT /v1/admin/restores/:id", ADMIN, "Begin a restore", B.Restored, B.RestoreRequest);
export const restoreStep = route("PUT /v1/admin/restores/:id/:step", ADMIN_FILE, "Send a step", B.Restored, B.AnyStep);
export const getBackup = route("GET /v1/admin/backup", ADMIN, "A backup as one document", B.AnyBackup);
export const putBackup = route("PUT /v1/admin/backup", ADMIN_FILE, "Restore that document", A.PlayerCount, B.AnyBackup);
