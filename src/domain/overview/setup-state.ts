/** The last message to this address that failed for good. `name` is empty if no member has the address. */
export interface FailedMail {
  address: string;
  name: string;
  subject: string;
  reason: string;
  at: string;
}

/** What the set-up checklist shows. */
export interface SetupState {
  mail: {
    on: boolean;
    /** Whether the mail server, as it is set now, was working at the last try. */
    last: { ok: boolean; at: string; error: string } | null;
    waiting: number;
    /** Messages sent in the last 24 hours, out of `limit`. */
    sent: number;
    limit: number;
    /** `failed` lists the first of `failedCount`. */
    failed: FailedMail[];
    failedCount: number;
  };
  google: { on: boolean; accounts: number };
  backups: { nightly: boolean; offsite: boolean; latest: string; error: string };
  samples: number;
}
