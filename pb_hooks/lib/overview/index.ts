import type { ServerPart } from '../core/server-part';

export { sendTestMail, serveSetup } from './checklist';
export { serveOverview } from './figures';

export const server: ServerPart<'overview'> = {};
