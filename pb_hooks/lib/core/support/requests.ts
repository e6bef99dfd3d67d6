import type { GenericSchema, InferOutput } from 'valibot';
import { isObject } from '@/domain/core/fields';
import { formatBytes } from '@/domain/core/limits';
import type { SessionEnd } from '@/domain/core/protocol';
import { checkShape } from '@/domain/core/schemas';
import { wasDeleted } from '../sync/head';
import { findRecord, present, type Row, rejectProblems } from './records';

/** A hook's event lacks `request` and `response`, whatever its type says; the event inside it has them. */
export function requestEventOf(e: core.RequestEvent): core.RequestEvent {
  return (e as unknown as { requestEvent: core.RequestEvent }).requestEvent;
}

export function header(e: core.RequestEvent, name: string): string {
  return present(e.request).header.get(name);
}

export function urlOf(e: core.RequestEvent): url.URL {
  return present(present(e.request).url);
}

const MOST_BRACKETS = 2000;

/** Outside strings. In two steps: this engine silently gives up on a group that repeats for each letter of a long text. */
const countBrackets = (json: string): number => json.replace(/\\./g, '').replace(/"[^"]*"|[^[{"]+/g, '').length;

/**
 * Parses a JSON object. Returns {} for anything else, and for text with so many brackets that parsing could be slow.
 */
export function parseObject(json: string): Record<string, unknown> {
  if (json.length > MOST_BRACKETS && countBrackets(json) > MOST_BRACKETS) return {};
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

/** The caller's name and email, as the audit log shows them. */
export function actorOf(e: { auth?: core.Record }): string {
  const actor = present(e.auth);
  return actor.isSuperuser() ? `${actor.email()} (dashboard)` : `${actor.getString('name')} (${actor.email()})`;
}

/** A JSON object, or 400. */
export function readObject(e: core.RequestEvent, mostBytes = 64 * 1024): Record<string, unknown> {
  const request = present(e.request);
  const text = toString(request.body, mostBytes + 1);
  // `length` counts characters, and outside ASCII those are fewer than the bytes.
  if (Math.max(request.contentLength, text.length) > mostBytes)
    throw new ApiError(413, `This request can be at most ${formatBytes(mostBytes)}.`);
  const body = parseObject(text);
  if (Object.keys(body).length === 0) throw new BadRequestError('The body must be a JSON object with its fields.');
  return body;
}

/** The body, validated by `schema`. Throws a 400 if it does not fit. */
export function readBody<Schema extends GenericSchema>(e: core.RequestEvent, schema: Schema, mostBytes?: number) {
  const body = checkShape(schema, readObject(e, mostBytes));
  if (body.problems) rejectProblems(body.problems);
  return (body as { values: InferOutput<Schema> }).values;
}

/** Unverified. Decoded by hand, since PocketBase's parser refuses an expired token. */
export function claimsIn(token: string): Record<string, unknown> {
  return parseObject(Buffer.from(token.split('.')[1] ?? '', 'base64').toString('utf8'));
}

/** A new password or email gives the member a new key, and so does a superuser who ends every session. */
function hasCurrentKey(member: Row<'users'>, token: string): boolean {
  const [head, claims, signature = ''] = token.split('.');
  const expected = $security.hs256(`${head}.${claims}`, member.tokenKey() + member.collection().authToken.secret);
  return $security.equal(Buffer.from(signature, 'base64').toString('hex'), expected);
}

/**
 * `deleted` only if the change log has the account's tombstone. An account that a restore lost counts as `expired`, so
 * that its phone keeps its unsent writes.
 */
export function whyDead(app: core.App, token: string): SessionEnd {
  const id = String(claimsIn(token).id);
  const member = findRecord(app, 'users', id);
  return {
    reason: wasDeleted(app, 'users', id) ? 'deleted' : 'expired',
    revoked: member !== null && !hasCurrentKey(member, token),
  };
}

/** Answers 401 with the reason. Before 0.42, PocketBase itself treats an invalid token as a visitor's. */
export function answerDeadSession(e: core.RequestEvent): void {
  const end = whyDead(e.app, header(e, 'Authorization'));
  const message = end.reason === 'deleted' ? 'This account was deleted.' : 'Please sign in again.';
  e.json(401, { status: 401, ...end, message });
}
