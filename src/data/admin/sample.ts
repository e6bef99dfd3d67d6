import { ROUTES } from '@/domain/protocol';
import { callAsMember } from '../network/as-member';
import { useRemote } from '../network/use-remote';
import { changing } from './save-record';

export function useSampleCount(): number {
  return useRemote('sample', (pb) => pb.send<{ count: number }>(ROUTES.sample, {})).value?.count ?? 0;
}

export async function removeSample(): Promise<void> {
  await changing(callAsMember((pb) => pb.send(ROUTES.sample, { method: 'DELETE' })));
}
