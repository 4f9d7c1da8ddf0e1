import { nestsDeeperThan, readUpTo } from '#base';
import { Refusal } from '../middleware.js';

/** Room for the deepest arguments that a tool takes, and the message around them. */
const MAX_NESTING = 128;
const MAX_BATCH = 100;

class NotJson extends Refusal {
  override readonly code = -32700;
}

/** A request's JSON. Throws a `Refusal` if it is not JSON, or is past a limit. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal('The Content-Type must be application/json.', { status: 415 });
  }
  // A body of declared length can be read whole, which spares Node's adapter a web stream.
  const declared = Number(request.headers.get('content-length') ?? NaN);
  let bytes: ArrayBuffer | Uint8Array | undefined;
  if (Number.isNaN(declared)) bytes = await readUpTo(request.body, maxBytes);
  else if (declared <= maxBytes) bytes = await request.arrayBuffer();
  if (!bytes || bytes.byteLength > maxBytes) {
    const limit = `${maxBytes.toLocaleString('en')} bytes`;
    throw new Refusal(`The request is over ${limit}, the limit.`, { status: 413 });
  }
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new NotJson('The request is not valid JSON.', { status: 400 });
  }
  if (nestsDeeperThan(json, MAX_NESTING)) {
    throw new Refusal(`The request nests more than ${MAX_NESTING} deep, the limit.`, {
      status: 400,
    });
  }
  if (Array.isArray(json) && json.length > MAX_BATCH) {
    throw new Refusal(`The batch has over ${MAX_BATCH} messages, the limit.`, { status: 400 });
  }
  return json;
}
