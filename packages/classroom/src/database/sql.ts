import { randomBytes } from 'node:crypto';

/** Runs one statement. A value is never part of its text. */
export type Query = (text: string, values: unknown[]) => Promise<unknown[]>;

/** A way to reach PostgreSQL. */
export interface Driver {
  query: Query;
  /** Commits if `work` resolves. Inside it, only its own `query` may be used. */
  transaction<T>(work: (query: Query) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface Sql {
  <Row = unknown>(parts: TemplateStringsArray, ...values: unknown[]): Promise<Row[]>;
  /** For a statement that names a table by a variable. */
  query: Query;
}

export interface Database {
  sql: Sql;
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

function sqlOver(query: Query): Sql {
  const sql = (parts: TemplateStringsArray, ...values: unknown[]) =>
    query(
      parts.reduce((text, part, at) => `${text}$${at}${part}`),
      values.map((value) => value ?? null),
    );
  return Object.assign(sql, { query }) as Sql;
}

export const databaseOver = (driver: Driver): Database => ({
  sql: sqlOver(driver.query),
  transaction: (work) => driver.transaction((query) => work(sqlOver(query))),
  close: () => driver.close(),
});

/** A row's key. It is random so that it tells nothing, and a backup needs no sequences. */
export const newKey = (): string => randomBytes(8).toString('hex');
