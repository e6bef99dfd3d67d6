import { readEveryPage } from '../../../src/data/remote/admin/list-query';
import { medians, report } from '../measure';
import { filledServer } from '../seed';
import { cpuMilliseconds, reportPeakMemory, restart } from '../usage';

/** Every order, read as the app's export reads them. */
export default async function exportOrders() {
  const server = await filledServer(10);
  await restart(server);
  const { seconds } = await medians(async () => {
    const before = cpuMilliseconds(server);
    const orders = await readEveryPage(server.admin, { collection: 'orders', sort: '-created' });
    if (orders.length < 50_000) throw new Error(`Only ${orders.length} orders were read.`);
    return { seconds: (cpuMilliseconds(server) - before) / 1000 };
  });
  report('Export of 50,000 orders, server CPU', `${seconds.toFixed(1)} s`, '8 s', seconds <= 8);
  reportPeakMemory(server, 'Peak memory meanwhile');
}
