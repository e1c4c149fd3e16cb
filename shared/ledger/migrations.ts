import type { Migrations } from "../base/sql.ts";

// Cloudflare bills each row and index row written, hence WITHOUT ROWID and few indexes.
export const LEDGER_MIGRATIONS: Migrations = [
  [
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID",
    `CREATE TABLE players (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, foldedName TEXT NOT NULL UNIQUE, keyHash TEXT NOT NULL UNIQUE,
      history TEXT NOT NULL
    ) STRICT, WITHOUT ROWID`,
    // One row a player, board and period.
    `CREATE TABLE scores (
      playerId TEXT NOT NULL, board TEXT NOT NULL, since TEXT NOT NULL, name TEXT NOT NULL, foldedName TEXT NOT NULL,
      points INTEGER NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL,
      PRIMARY KEY (playerId, board)
    ) STRICT, WITHOUT ROWID`,
    "CREATE INDEX standings ON scores (board, since, points DESC, wins + losses, foldedName, name, wins, losses)",
    // A pick holds its slot while it is open, which is what stops re-rolling. A daily pick holds it for good.
    `CREATE TABLE picks (
      playerId TEXT NOT NULL, id TEXT NOT NULL, slot TEXT, issuedAt INTEGER NOT NULL, day TEXT,
      pack TEXT NOT NULL, difficulty TEXT NOT NULL, lives INTEGER NOT NULL, word TEXT NOT NULL, clue TEXT,
      guesses TEXT, outcome TEXT, points INTEGER, dayStreak INTEGER, reportedAt INTEGER,
      PRIMARY KEY (playerId, id)
    ) STRICT, WITHOUT ROWID`,
    "CREATE UNIQUE INDEX slots ON picks (playerId, slot) WHERE slot IS NOT NULL",
    `CREATE TABLE decks (
      playerId TEXT NOT NULL, pack TEXT NOT NULL, deck TEXT NOT NULL, PRIMARY KEY (playerId, pack)
    ) STRICT, WITHOUT ROWID`,
    "CREATE TABLE dailyWords (day TEXT PRIMARY KEY, word TEXT NOT NULL, clue TEXT) STRICT, WITHOUT ROWID",
    `CREATE TABLE packs (
      name TEXT PRIMARY KEY, easy INTEGER NOT NULL, medium INTEGER NOT NULL, hard INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID`,
    // Words are stored in parts: a row a word would be billed at every pick, and one row holds only 2 MB.
    `CREATE TABLE packParts (
      pack TEXT NOT NULL, part INTEGER NOT NULL, words TEXT NOT NULL, PRIMARY KEY (pack, part)
    ) STRICT`,
  ],
  [
    // Each period gets rows of its own. Only those that can still be shown are renamed, to keep the migration cheap.
    `UPDATE scores SET board = board || ' ' || since
     WHERE since >= (SELECT date(min(max(since), date('now')), '-14 days') FROM scores)`,
    "ALTER TABLE picks ADD COLUMN revision INTEGER",
    "ALTER TABLE picks ADD COLUMN language TEXT",
    "ALTER TABLE packs ADD COLUMN language TEXT",
    // A refereed pick has a mode and its guesses so far. A daily pick can be played either way, and has no mode.
    "ALTER TABLE picks ADD COLUMN mode TEXT",
    "ALTER TABLE picks ADD COLUMN progress TEXT",
    "ALTER TABLE picks ADD COLUMN ratingBefore INTEGER",
    "ALTER TABLE picks ADD COLUMN ratingAfter INTEGER",
    `CREATE TABLE ratings (
      playerId TEXT PRIMARY KEY, name TEXT NOT NULL, foldedName TEXT NOT NULL, exact REAL NOT NULL,
      rating INTEGER NOT NULL, games INTEGER NOT NULL, provisional INTEGER NOT NULL, course TEXT NOT NULL,
      words TEXT NOT NULL
    ) STRICT, WITHOUT ROWID`,
    "CREATE INDEX ratingOrder ON ratings (provisional, rating DESC, foldedName, name, games)",
    `CREATE TABLE contests (
      code TEXT PRIMARY KEY, hostId TEXT NOT NULL, title TEXT NOT NULL, createdAt INTEGER NOT NULL, requestId TEXT
    ) STRICT, WITHOUT ROWID`,
    "CREATE INDEX hosts ON contests (hostId, requestId)",
    "CREATE TABLE hostDays (hostId TEXT PRIMARY KEY, day TEXT NOT NULL, made INTEGER NOT NULL) STRICT, WITHOUT ROWID",
    "CREATE TABLE blockedNames (foldedName TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
  ],
  [
    // The letter rules that a refereed game was dealt under. Null stands for 2, the only ones refereed before this.
    "ALTER TABLE picks ADD COLUMN rules INTEGER",
    // 1 once a daily pick's token has gone to a terminal to be played there.
    "ALTER TABLE picks ADD COLUMN inTerminal INTEGER",
    `CREATE TABLE groups (
      code TEXT PRIMARY KEY, hostId TEXT NOT NULL REFERENCES players ON DELETE CASCADE, title TEXT NOT NULL,
      openStandings INTEGER NOT NULL, createdAt INTEGER NOT NULL, revision INTEGER NOT NULL, requestId TEXT
    ) STRICT, WITHOUT ROWID`,
    "CREATE INDEX groupHosts ON groups (hostId)",
    `CREATE TABLE members (
      groupCode TEXT NOT NULL REFERENCES groups ON DELETE CASCADE, id TEXT NOT NULL, name TEXT NOT NULL,
      passcode TEXT NOT NULL, PRIMARY KEY (groupCode, id)
    ) STRICT, WITHOUT ROWID`,
    // `contests` lists those that have been told whose the key is.
    `CREATE TABLE memberKeys (
      groupCode TEXT NOT NULL, keyHash TEXT NOT NULL, memberId TEXT NOT NULL, usedAt INTEGER NOT NULL,
      contests TEXT NOT NULL, PRIMARY KEY (groupCode, keyHash),
      FOREIGN KEY (groupCode, memberId) REFERENCES members ON DELETE CASCADE
    ) STRICT, WITHOUT ROWID`,
    `CREATE TABLE marks (
      groupCode TEXT NOT NULL, memberId TEXT NOT NULL, contest TEXT NOT NULL, done INTEGER NOT NULL,
      won INTEGER NOT NULL, points INTEGER NOT NULL, lost TEXT NOT NULL, PRIMARY KEY (groupCode, memberId, contest),
      FOREIGN KEY (groupCode, memberId) REFERENCES members ON DELETE CASCADE
    ) STRICT, WITHOUT ROWID`,
    // `behind` is set while a contest has yet to be told of a change. `words` are kept for a group's.
    "ALTER TABLE contests ADD COLUMN groupCode TEXT",
    "ALTER TABLE contests ADD COLUMN behind INTEGER",
    "ALTER TABLE contests ADD COLUMN outline TEXT",
    "ALTER TABLE contests ADD COLUMN words TEXT",
    // Set once a contest is near deletion.
    "ALTER TABLE contests ADD COLUMN deletesAt TEXT",
    "CREATE INDEX groupContests ON contests (groupCode, createdAt) WHERE groupCode IS NOT NULL",
    "CREATE INDEX errands ON contests (createdAt) WHERE behind IS NOT NULL",
  ],
  [
    "ALTER TABLE contests DROP COLUMN deletesAt",
    "ALTER TABLE groups DROP COLUMN revision",
    // When the group's contests were last asked for their marks.
    "ALTER TABLE groups ADD COLUMN checkedAt INTEGER NOT NULL DEFAULT 0",
    // Set while a contest is not known to be stored whole.
    "ALTER TABLE contests ADD COLUMN fault TEXT",
    "CREATE INDEX faults ON contests (fault) WHERE fault IS NOT NULL",
    "ALTER TABLE groups ADD COLUMN locale TEXT",
    "ALTER TABLE groups ADD COLUMN art TEXT",
    // 0 for those who have been members since the group was made.
    "ALTER TABLE members ADD COLUMN joinedAt INTEGER NOT NULL DEFAULT 0",
    `CREATE TABLE lists (
      hostId TEXT NOT NULL REFERENCES players ON DELETE CASCADE, id TEXT NOT NULL, title TEXT NOT NULL,
      count INTEGER NOT NULL, fingerprint TEXT NOT NULL, language TEXT, words TEXT NOT NULL, PRIMARY KEY (hostId, id)
    ) STRICT, WITHOUT ROWID`,
    // The list that its words were saved as. It is empty if there is none, and null until that is known.
    "ALTER TABLE contests ADD COLUMN listId TEXT",
    // A check fetches each contest's new watch key, and saves its words as a list.
    "UPDATE contests SET behind = 0 WHERE behind IS NULL",
    // The machines that have a daily pick's token, and 1 for a daily game that ended too late for the league.
    "ALTER TABLE picks ADD COLUMN holders TEXT",
    "ALTER TABLE picks ADD COLUMN late INTEGER",
    `CREATE TABLE league (
      playerId TEXT NOT NULL, week TEXT NOT NULL, name TEXT NOT NULL, foldedName TEXT NOT NULL,
      points INTEGER NOT NULL, days TEXT NOT NULL, PRIMARY KEY (playerId, week)
    ) STRICT, WITHOUT ROWID`,
    "CREATE INDEX leagueOrder ON league (week, points DESC, foldedName, name, days)",
    // The league begins with the daily words of the last two weeks.
    `WITH daily AS (SELECT * FROM scores WHERE board > 'daily ' AND board < 'daily!'),
       recent AS (
         SELECT *, date(since, '-6 days', 'weekday 1') AS week, strftime('%w', since) AS weekday FROM daily
         WHERE since >= (SELECT date(min(max(since), date('now')), '-14 days', 'weekday 1') FROM daily)
       ),
       ranked AS (SELECT *, row_number() OVER (PARTITION BY playerId, week ORDER BY points DESC) AS nth FROM recent)
     INSERT INTO league SELECT playerId, week, name, foldedName, sum(points * (nth <= 5)),
       json_array(${[..."1234560"].map((weekday) => `max(iif(weekday = '${weekday}', points, NULL))`)})
     FROM ranked GROUP BY playerId, week`,
  ],
];
