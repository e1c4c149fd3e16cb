import type { Sql, SqlValue } from "../../shared/base/sql.ts";

interface Cursor {
  toArray(): unknown[];
  rowsRead: number;
  rowsWritten: number;
}

/** The part of a Durable Object's storage that the ledger uses. */
export interface DurableSql {
  sql: { exec(statement: string, ...values: SqlValue[]): Cursor };
  transactionSync<T>(work: () => T): T;
}

/** `meter` is told the rows that each statement is billed for. */
export function sqlOf(storage: DurableSql, meter?: (cursor: Cursor) => void): Sql {
  return {
    query<Row>(statement: string, ...values: SqlValue[]): Row[] {
      const cursor = storage.sql.exec(statement, ...values);
      const rows = cursor.toArray() as Row[];
      meter?.(cursor);
      return rows;
    },
    transaction: (work) => storage.transactionSync(work),
  };
}
