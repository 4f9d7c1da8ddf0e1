import { VERSION } from '#base';
import { context, propagation, SpanStatusCode, trace, type Context } from '@opentelemetry/api';
import type { CallContext } from '../definition.js';
import { publicMessage } from '../errors.js';
import type { TraceEvent } from '../trace-event.js';

/** `thrown` is the error itself, with its stack, when the event has one. */
export type TraceListener = (event: TraceEvent, thrown?: unknown) => void;

type About = Pick<TraceEvent, 'kind' | 'name' | 'index'> & { version?: string };

/** A part of a run that is under way. Its work may set how it is said to have ended. */
export interface Part {
  id?: number;
  otel: Context;
  ending?: 'skipped' | 'cached';
}

/** Reports each part of one run, as events and as an OpenTelemetry span. */
export class Tracer {
  /** The caller's span, from `_meta` or else from the headers, unless the host has one open. */
  readonly root: Part;
  readonly #tracer = trace.getTracer('blockwright', VERSION);
  #count = 0;

  constructor(
    private readonly runId: string,
    { meta, headers }: CallContext,
    private readonly listeners: readonly (TraceListener | undefined)[],
  ) {
    const active = context.active();
    const fromMeta = typeof meta.traceparent === 'string';
    const fromHeaders = headers.has('traceparent') && !trace.getSpan(active);
    const carrier = fromMeta ? meta : fromHeaders && Object.fromEntries(headers);
    this.root = { otel: carrier ? propagation.extract(active, carrier) : active };
  }

  async part<T>(
    parent: Part,
    { kind, name, index, version }: About,
    signal: AbortSignal,
    work: (part: Part) => Promise<T>,
  ): Promise<T> {
    const { runId } = this;
    const attributes = {
      'blockwright.run.id': runId,
      'blockwright.index': index,
      'blockwright.workflow.version': version,
    };
    const span = this.#tracer.startSpan(`${kind} ${name}`, { attributes }, parent.otel);
    const part: Part = { id: this.#count++, otel: trace.setSpan(parent.otel, span) };
    const start = {
      runId,
      id: part.id!,
      parentId: parent.id,
      kind,
      name,
      index,
      startedAt: Date.now(),
    };
    const began = performance.now();
    const end = (status: TraceEvent['status'], error?: TraceEvent['error'], thrown?: unknown) => {
      span.setAttribute('blockwright.status', status).end();
      this.#emit({ ...start, status, durationMs: performance.now() - began, error }, thrown);
    };
    this.#emit({ ...start, status: 'running' });
    try {
      const result = await context.with(part.otel, work, undefined, part);
      end(part.ending ?? 'ok');
      return result;
    } catch (thrown) {
      const error = {
        name: (thrown as Error | undefined)?.name ?? 'Error',
        message: publicMessage(thrown),
      };
      if (!signal.aborted) {
        span.recordException(thrown instanceof Error ? thrown : error);
        span.setStatus({ code: SpanStatusCode.ERROR, message: error.message });
      }
      end(signal.aborted ? 'cancelled' : 'error', error, thrown);
      throw thrown;
    }
  }

  #emit(event: TraceEvent, thrown?: unknown): void {
    for (const listener of this.listeners) {
      try {
        listener?.(event, thrown);
      } catch (fault) {
        // A faulty listener must not fail a step that has done its work.
        console.error('A trace listener failed.', fault);
      }
    }
  }
}
