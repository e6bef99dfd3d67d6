import * as v from 'valibot';

/** When the server first applied a write, signed. After a restore it tells whether a recount has seen that write's goods. */
export const stamp = v.object({ at: v.string(), seal: v.string() });
export type Stamp = v.InferOutput<typeof stamp>;
