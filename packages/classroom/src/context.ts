import type { Catalogue } from './catalogue.js';
import type { Database } from './database/sql.js';
import type { Keys } from './keys.js';
import type { Reader } from './reader.js';

/** What every part of the server works with. */
export interface Context {
  database: Database;
  keys: Keys;
  catalogue: Catalogue;
  /** For the administrator. It gets no name, work or key. */
  log(line: string): void;
}

/** The server's own address, as a browser has it, and who is there to read. */
export interface Addressed {
  Variables: { origin: string; reader: Reader };
}
