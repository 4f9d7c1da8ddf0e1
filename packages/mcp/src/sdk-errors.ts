import { foreign, toMessage, type Message } from '#base';
import { SdkError, SdkErrorCode } from '@modelcontextprotocol/client';

const NAMES: Partial<Record<SdkErrorCode, string>> = {
  [SdkErrorCode.NotConnected]: 'serverClosed',
  [SdkErrorCode.ConnectionClosed]: 'serverClosed',
  [SdkErrorCode.RequestTimeout]: 'serverSlow',
};

function causeOf({ code, message, data, cause }: SdkError): Message {
  const { status, cause: inner = cause } = Object(data) as { status?: number; cause?: unknown };
  if (status) return foreign('serverStatus', message, { status });
  const said = inner instanceof SdkError ? causeOf(inner) : toMessage(inner);
  return said.key === 'verbatim' ? foreign(NAMES[code] ?? 'serverOdd', message) : said;
}

/** Throws again, having given an error of the SDK's own the key by which it is translated. */
export function rethrow(thrown: unknown): never {
  if (!(thrown instanceof SdkError)) throw thrown;
  const { key, values } = causeOf(thrown);
  throw Object.assign(thrown, { key, values });
}
