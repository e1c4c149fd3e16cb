/**
 * Returns a wait that all who begin it at about the same moment end together. A Durable Object commits once for all
 * that is written in one turn, so under load results share a commit; alone, one is held for a millisecond.
 */
export function sharedCommit(): () => Promise<void> {
  let turn: Promise<void> | undefined;
  return () => {
    turn ??= new Promise((resolve) =>
      setTimeout(() => {
        turn = undefined;
        resolve();
      }, 1),
    );
    return turn;
  };
}
