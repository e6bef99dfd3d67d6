import { useEffect, useState } from 'react';
import { dropEndedDuties, fetchAnswer, type KeptAnswer, readAnswer } from '@/data/remote/duty-answers';
import { asFailure, type Failure } from '@/data/remote/failure';
import { useOnline } from '@/data/sync/status';
import type { DoorList } from '@/domain/door/list';
import { useNow } from '@/features/core/clock';
import dataHooks from './data-hooks';
import { isClosed, listRoute } from './list-route';

/** How soon a door that is online hears what the others did. */
const ASK_EVERY = 10_000;

interface Held {
  /** Null if the phone has none. */
  kept?: KeptAnswer<DoorList> | null;
  failure?: Failure;
}

/** An event's list from the phone, kept up to date while there is a network. */
export function useDoorList(event: string): Held & { isOver: boolean } {
  const [held, setHeld] = useState<Held>({});
  const [online, now] = [useOnline(), useNow()];
  useEffect(() => {
    void readAnswer<DoorList>(listRoute(event)).then((kept) => setHeld((later) => ({ kept: kept ?? null, ...later })));
  }, [event]);
  useEffect(() => {
    if (!online) return;
    function ask(): void {
      if (document.hidden) return;
      fetchAnswer<DoorList>(listRoute(event)).then(
        (kept) => setHeld({ kept }),
        (error) => {
          const failure = asFailure(error);
          setHeld((before) => ({ ...before, failure, ...(isClosed(failure) && { kept: null }) }));
        },
      );
    }
    ask();
    const timer = setInterval(ask, ASK_EVERY);
    return () => clearInterval(timer);
  }, [event, online]);

  const { kept } = held;
  const isOver = Boolean(kept && now - kept.at >= kept.value.until - kept.value.at);
  useEffect(() => {
    if (isOver) void dropEndedDuties().then(dataHooks.onWake);
  }, [isOver]);
  return { ...held, isOver };
}
