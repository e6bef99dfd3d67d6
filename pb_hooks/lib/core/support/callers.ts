/** The caller's IP address. For IPv6 only the /64 prefix, since one subscriber has all the addresses in it. */
export function addressOfCaller(e: core.RequestEvent): string {
  return e.realIP().split(':').slice(0, 4).join(':');
}

/** Whom a request counts against: its account, or else its address, which a whole campus may share. */
export function callerOf(e: core.RequestEvent): string {
  return e.auth?.id ?? addressOfCaller(e);
}
