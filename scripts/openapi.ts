import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { version } from "../package.json";
import { BlockedNames, KeyRequest, PackFields, PlayerCount, PlayerList, PlayersQuery } from "../shared/api/admin.ts";
import {
  ContestAnswer,
  ContestEdit,
  ContestFields,
  ContestList,
  ContestMarks,
  ContestReport,
  ContestStatus,
  ContestTurn,
  EntryRequest,
  HOST_ACTIONS,
  NextWord,
  RenameRequest,
  ReopenRequest,
} from "../shared/api/contests.ts";
import {
  CreatedGroup,
  Group,
  GroupEdit,
  GroupHome,
  GroupList,
  GroupRequest,
  GroupResults,
  Member,
  Members,
  MembersRequest,
  ResultsQuery,
  SessionRequest,
} from "../shared/api/groups.ts";
import {
  BoardQuery,
  ClaimRequest,
  DailyRequest,
  GameRequest,
  GuessRequest,
  Name,
  PickRequest,
  PlayerQuery,
  RatingsQuery,
  ResultRequest,
  WordsQuery,
} from "../shared/api/requests.ts";
import {
  Board,
  Coded,
  Daily,
  ErrorBody,
  Health,
  Named,
  PackSummary,
  Packs,
  Picked,
  Player,
  Ratings,
  Receipt,
  Refereed,
  RefereedTurn,
  Stats,
  Words,
} from "../shared/api/responses.ts";
import { ExportedStep, ExportQuery, Restored, RestoreRequest, Step, WholeBackup } from "../shared/backup/format.ts";

interface Route {
  about: string;
  /** Whose secret goes in the Authorization header. */
  auth?: "key" | "adminToken";
  query?: v.ObjectSchema<v.ObjectEntries, undefined>;
  body?: v.GenericSchema;
  answer?: v.GenericSchema;
  /** It answers 201 when it makes something. */
  creates?: true;
}

const auth = "key";
const CONTEST = "/v1/contests/:code";
const GROUP = "/v1/groups/:code";
const Watcher = v.object({ name: v.optional(Name) });
const admin = (route: Route): Route => ({ ...route, auth: "adminToken" });

/** A test checks this table against the Worker's routes, and each answer against its schema. */
export const ROUTES: Record<string, Route> = {
  "GET /v1/health": { about: "Whether this is a hangman server", answer: Health },
  "GET /v1/packs": { about: "The packs", answer: Packs },
  "GET /v1/words": { about: "A pack's words", query: WordsQuery, answer: Words },
  "GET /v1/leaderboard": { about: "A points board", query: BoardQuery, answer: Board },
  "GET /v1/ratings": { about: "The ratings", query: RatingsQuery, answer: Ratings },
  "PUT /v1/players/:name": { about: "Claim a name", auth, body: ClaimRequest, answer: Named, creates: true },
  "GET /v1/players/:name": { about: "A player's row on a board", query: PlayerQuery, answer: Player },
  "GET /v1/players/:name/stats": { about: "A player's record", answer: Stats },
  "DELETE /v1/players/:name": { about: "Delete yourself", auth, answer: Named },
  "POST /v1/picks": { about: "A token for a local game", auth, body: PickRequest, answer: Picked },
  "POST /v1/daily": { about: "The token of today's word", auth, body: DailyRequest, answer: Daily },
  "POST /v1/results": { about: "Report a local game", auth, body: ResultRequest, answer: Receipt },
  "POST /v1/games": { about: "Your open refereed game, or a new one", auth, body: GameRequest, answer: Refereed },
  "POST /v1/games/:id/guesses": { about: "Guess", auth, body: GuessRequest, answer: RefereedTurn },
  "POST /v1/games/:id/resign": { about: "Give up a game", auth, answer: Refereed },

  "POST /v1/contests": { about: "Make a contest", auth, body: ContestFields, answer: Coded },
  "GET /v1/contests": { about: "The contests that you host", auth, answer: ContestList },
  [`GET ${CONTEST}`]: { about: "A contest's standings", query: Watcher, answer: ContestStatus },
  [`GET ${CONTEST}/live`]: { about: "A WebSocket that pushes the standings", query: Watcher },
  [`PUT ${CONTEST}/players/:name`]: {
    about: "Enter a contest",
    auth,
    body: EntryRequest,
    answer: Named,
    creates: true,
  },
  [`POST ${CONTEST}/games`]: { about: "Your open or next word", auth, answer: NextWord },
  [`POST ${CONTEST}/games/:id/guesses`]: { about: "Guess", auth, body: GuessRequest, answer: ContestTurn },
  [`POST ${CONTEST}/games/:id/resign`]: { about: "Give up a word", auth, answer: ContestAnswer },
  ...Object.fromEntries(
    HOST_ACTIONS.map((action) => [
      `POST ${CONTEST}/${action}`,
      { about: `As its host, ${action} it`, auth, answer: ContestStatus },
    ]),
  ),
  [`DELETE ${CONTEST}/players/:name`]: { about: "As its host, remove an entrant", auth, answer: Named },
  [`POST ${CONTEST}/players/:name/readmit`]: { about: "As its host, readmit an entrant", auth, answer: Named },
  [`POST ${CONTEST}/players/:name/rename`]: {
    about: "As its host, rename an entrant",
    auth,
    body: RenameRequest,
    answer: Named,
  },
  [`PATCH ${CONTEST}`]: { about: "As its host, change it", auth, body: ContestEdit, answer: ContestStatus },
  [`POST ${CONTEST}/reopen`]: { about: "As its host, reopen it", auth, body: ReopenRequest, answer: ContestStatus },
  [`GET ${CONTEST}/marks`]: { about: "As its host, a row for each entrant", auth, answer: ContestMarks },
  [`GET ${CONTEST}/report`]: { about: "As its host, each entrant against each word", auth, answer: ContestReport },
  [`DELETE ${CONTEST}`]: { about: "As its host, delete it", auth, answer: Coded },

  "POST /v1/groups": { about: "Make a group", auth, body: GroupRequest, answer: CreatedGroup },
  "GET /v1/groups": { about: "The groups that you host", auth, answer: GroupList },
  [`GET ${GROUP}`]: { about: "A group's title, and with its host's key, its members", answer: Group },
  [`PATCH ${GROUP}`]: { about: "As its host, change its title", auth, body: GroupEdit, answer: Group },
  [`DELETE ${GROUP}`]: { about: "As its host, delete it and its contests", auth, answer: Coded },
  [`POST ${GROUP}/members`]: { about: "As its host, add members", auth, body: MembersRequest, answer: Members },
  [`POST ${GROUP}/members/:name/rename`]: {
    about: "As its host, rename a member",
    auth,
    body: RenameRequest,
    answer: Named,
  },
  [`POST ${GROUP}/members/:name/reset`]: { about: "As its host, give a member a new passcode", auth, answer: Member },
  [`DELETE ${GROUP}/members/:name`]: { about: "As its host, erase a member", auth, answer: Named },
  [`PUT ${GROUP}/session`]: { about: "Sign a key in as a member", auth, body: SessionRequest, answer: Named },
  [`DELETE ${GROUP}/session`]: { about: "Sign a key out", auth, answer: Coded },
  [`GET ${GROUP}/home`]: { about: "A member's own contests and missed words", auth, answer: GroupHome },
  [`GET ${GROUP}/results`]: { about: "The gradebook", auth, query: ResultsQuery, answer: GroupResults },

  "GET /v1/admin/players": admin({ about: "The players, a page at a time", query: PlayersQuery, answer: PlayerList }),
  "GET /v1/admin/blocked": admin({ about: "The blocked names", answer: BlockedNames }),
  "GET /v1/admin/groups": admin({ about: "Everyone's groups", answer: GroupList }),
  "DELETE /v1/admin/groups/:code": admin({ about: "Delete any group", answer: Coded }),
  "PUT /v1/admin/packs/:name": admin({ about: "Add or replace a pack", body: PackFields, answer: PackSummary }),
  "DELETE /v1/admin/packs/:name": admin({ about: "Remove a pack", answer: Named }),
  "PUT /v1/admin/players/:name/key": admin({ about: "Give a player a new key", body: KeyRequest, answer: Named }),
  "DELETE /v1/admin/players/:name": admin({ about: "Remove a player", answer: Named }),
  "PUT /v1/admin/blocked/:name": admin({ about: "Block a name, and remove its player", answer: Named }),
  "DELETE /v1/admin/blocked/:name": admin({ about: "Unblock a name", answer: Named }),
  "DELETE /v1/admin/scores": admin({ about: "Erase all scores and ratings", answer: PlayerCount }),
  "GET /v1/admin/contests": admin({ about: "Everyone's contests", answer: ContestList }),
  "DELETE /v1/admin/contests/:code": admin({ about: "Delete any contest", answer: Coded }),
  "GET /v1/admin/export": admin({
    about: "One step of a backup",
    query: ExportQuery,
    answer: ExportedStep,
  }),
  "PUT /v1/admin/restores/:id": admin({
    about: "Begin a restore, or go on with it",
    body: RestoreRequest,
    answer: Restored,
  }),
  "PUT /v1/admin/restores/:id/:step": admin({ about: "Restore one step", body: Step, answer: Restored }),
  "GET /v1/admin/backup": admin({ about: "A whole backup", answer: WholeBackup }),
  "PUT /v1/admin/backup": admin({ about: "Restore a whole backup", body: WholeBackup, answer: PlayerCount }),
};

/** A rule that only code can state, such as that for a name, is left out. */
function schemaOf(schema: v.GenericSchema): object {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode: "input",
    errorMode: "ignore",
  });
  return converted;
}

function operationOf(path: string, { about, auth, query, body, answer, creates }: Route): object {
  const json = (schema: object): object => ({ content: { "application/json": { schema } } });
  const success = (description: string): object => ({ description, ...(answer && json(schemaOf(answer))) });
  const pathNames = Array.from(path.matchAll(/:(\w+)/g), ([, name]) => name);
  return {
    summary: about,
    security: auth ? [{ [auth]: [] }] : [],
    parameters: [
      ...pathNames.map((name) => ({
        name,
        in: "path",
        required: true,
        schema: { type: "string" },
      })),
      ...Object.entries(query?.entries ?? {}).map(([name, schema]) => ({
        name,
        in: "query",
        schema: schemaOf(schema),
      })),
    ],
    requestBody: body && json(schemaOf(body)),
    responses: {
      [answer ? 200 : 101]: success(about),
      ...(creates && { 201: success("The name is new") }),
      default: { description: "A refusal", ...json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries(ROUTES)) {
    const [method = "", path = ""] = name.split(" ");
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [method.toLowerCase()]: operationOf(path, route) };
  }
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "hangman", version },
    paths,
    components: { securitySchemes: { key: bearer, adminToken: bearer }, schemas: { Error: schemaOf(ErrorBody) } },
  };
}
