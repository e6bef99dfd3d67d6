import { callServer } from '@/data/remote/call-server';
import { type DutyRoute, dropAnswers, readAnswer } from '@/data/remote/duty-answers';
import { asFailure, type Failure } from '@/data/remote/failure';
import { memberToken } from '@/data/session/credentials';
import { type DoorList, withChanges } from '@/domain/door/list';
import { doorPath } from '@/domain/door/routes';

/** The duty has ended, or the event is over or gone. */
export const isClosed = (failure: Failure | undefined): boolean => [403, 404].includes(failure?.status ?? 0);

async function fetchList(route: DutyRoute): Promise<DoorList> {
  const ask = (cursor = '') =>
    callServer<DoorList>(`${route.path}?cursor=${cursor}`, { token: memberToken, background: true });
  const held = (await readAnswer<DoorList>(route))?.value;
  try {
    return withChanges(held, await ask(held?.cursor)) ?? (await ask());
  } catch (error) {
    if (isClosed(asFailure(error))) await dropAnswers((path) => path === route.path);
    throw error;
  }
}

export const listRoute = (event: string): DutyRoute => ({
  path: doorPath(event, 'list'),
  duty: { lastsFor: ({ until, at }: DoorList) => until - at },
  fetch: fetchList,
});
