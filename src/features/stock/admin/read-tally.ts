import { callServer } from '@/data/remote/call-server';
import { memberToken } from '@/data/session/credentials';
import type { TallyRow } from '@/domain/stock/reports';

export async function readTally(product: string): Promise<TallyRow[]> {
  const path = `/api/jamaa/stock/${encodeURIComponent(product)}/tally`;
  return (await callServer<{ sizes: TallyRow[] }>(path, { token: memberToken })).sizes;
}
