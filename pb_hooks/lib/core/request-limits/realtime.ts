import { RATES } from '@/domain/core/rate-limits';
import { addressOfCaller } from '../support/callers';
import { refuseCostlyQuery, refuseRevealing } from '../support/query-shape';
import { present } from '../support/records';
import { requestEventOf } from '../support/requests';
import { enforceRate } from '../support/throttle';

const MOST_TOPICS = 30;
const SEEN_SILENT = 'jamaa.seenSilent';

const isSilent = (client: subscriptions.Client): boolean => Object.keys(client.subscriptions()).length === 0;

/** Gets each topic's query options from PocketBase's own parser, by subscribing to the new topics and undoing that. */
function queriesOf(client: subscriptions.Client, topics: string[]): Partial<Record<string, string>>[] {
  const added = Array.from(topics).filter((topic) => !client.hasSubscription(topic));
  if (added.length === 0) return [];
  client.subscribe(...added);
  const options = Object.values<{ query: Record<string, string> }>(client.subscriptions());
  client.unsubscribe(...added);
  return options.map(({ query }) => query);
}

/** Each topic's rule, filter and expand run again for every change, before the writer gets an answer. */
export function limitSubscriptions(e: core.RealtimeSubscribeRequestEvent): void {
  if (!e.hasSuperuserAuth()) {
    const [request, client, { length }] = [requestEventOf(e), present(e.client), e.subscriptions];
    if (length > MOST_TOPICS) throw new BadRequestError(`A connection can have at most ${MOST_TOPICS} topics.`);
    if (isSilent(client)) enforceRate(request, RATES.listeners, 1, addressOfCaller(request));
    enforceRate(request, RATES.topics, length);
    for (const query of queriesOf(client, e.subscriptions))
      refuseRevealing(refuseCostlyQuery((name) => query[name] ?? ''));
  }
  e.next();
}

/** The app subscribes as soon as it connects. A connection with no topic at two checks in a row only wastes memory. */
export function closeSilentConnections(app: core.App): void {
  const broker = present(app.subscriptionsBroker());
  for (const client of Object.values<subscriptions.Client>(broker.clients())) {
    if (!isSilent(client)) client.unset(SEEN_SILENT);
    else if (client.get(SEEN_SILENT)) broker.unregister(client.id());
    else client.set(SEEN_SILENT, true);
  }
}
