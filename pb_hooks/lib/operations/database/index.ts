import { configureIdleConnections } from '../setup/connections';
import { eraseTraces } from './traces';

/** 02:00 in Kampala, the hour before the nightly backup. */
const QUIET_HOUR = 23;

export function maintainDatabase(): void {
  const app = $app as unknown as core.App;
  configureIdleConnections(app);
  eraseTraces(app, { mayPause: new Date().getUTCHours() === QUIET_HOUR });
}
