/*
 * Zod tries `new Function` as soon as a schema is defined, which a page's content security policy
 * reports. Import this before the SDK. Node keeps the faster compiled schemas.
 */
import { config } from 'zod/v4/core';

if ('document' in globalThis || 'WorkerGlobalScope' in globalThis) config({ jitless: true });
