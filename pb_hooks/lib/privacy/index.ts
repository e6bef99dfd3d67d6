import type { ServerPart } from '../core/server-part';

export const server: ServerPart<'privacy'> = {};
