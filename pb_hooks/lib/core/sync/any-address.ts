import * as v from 'valibot';
import { optionalText } from '@/domain/core/schemas';
import { requireMember } from '../access/rights';
import { readBody } from '../support/requests';

/** Where PocketBase keeps a realtime connection's address, and who has subscribed on it. */
const ADDRESS = 'pbRealtimeClientIP';
const SUBSCRIBER = 'auth';

/**
 * PocketBase accepts a subscription only from the IP address that opened the connection, and some carriers change it
 * with each request. This lifts that check for one connection, for a member who knows its random client id.
 */
export function allowAnyAddress(e: core.RequestEvent): void {
  requireMember(e);
  const { clientId } = readBody(e, v.object({ clientId: optionalText }), 1024);
  let client: subscriptions.Client;
  try {
    client = e.app.subscriptionsBroker().clientById(clientId);
  } catch {
    throw new NotFoundError('No realtime connection has this "clientId".');
  }
  if (client.get(SUBSCRIBER)) throw new ForbiddenError('This realtime connection has a subscriber already.');
  client.unset(ADDRESS);
  e.noContent(204);
}
