import type { Problem } from "../api/responses.ts";

/** What each of a server's problems means, and what its operator can do. */
export const PROBLEM_TEXTS: Record<Problem, string> = {
  backup_failing: "The daily backup cannot be written. The log says why: check the space and the rights of its folder.",
  damaged_contest:
    "A contest's data cannot be read, so backups leave it out. The list of contests marks it. Put its file back and restart, or import an earlier backup, or delete it.",
  missing_contest:
    "A contest's data is gone, so backups leave it out. The list of contests marks it. Put its file back and restart, or import an earlier backup, or delete it.",
  stray_contest:
    "A contest is stored whose host or group this server does not know. The list of contests marks it. Delete it, or import the backup that it belongs to.",
  chat_failing: "The daily post to the chat is failing. To see why, and to try again, run: hangman admin chat-test",
  restoring: "A restore has not finished, so players are turned away. Run the same hangman admin import again.",
};
