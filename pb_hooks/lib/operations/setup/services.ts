import { refreshMailState } from '../../core/mail/health';
import { readNote, writeNote } from '../../core/support/notes';

const env = (name: string): string => $os.getenv(name);

/**
 * Whether to apply an environment variable: while it is set, and once more after it is removed, to switch its service
 * off. A service whose variable was never set is left as the dashboard has it.
 */
function followsEnvironment(app: core.App, variable: string): boolean {
  const followed = readNote(app, `env:${variable}`) === 'set';
  writeNote(app, `env:${variable}`, env(variable) ? 'set' : '');
  return followed || env(variable) !== '';
}

function applyAddressAndMail(app: core.App): void {
  const { meta, smtp } = app.settings();
  if (meta.appName === 'Acme') meta.appName = 'Jamaa';
  if (meta.senderName === 'Support') meta.senderName = 'Jamaa';
  if (followsEnvironment(app, 'APP_URL') || [readNote(app, 'address'), 'http://localhost:8090'].includes(meta.appURL)) {
    meta.appURL = env('APP_URL') || env('JAMAA_ADDRESS') || meta.appURL;
    writeNote(app, 'address', meta.appURL);
  }
  if (followsEnvironment(app, 'SMTP_HOST')) {
    smtp.enabled = env('SMTP_HOST') !== '';
    smtp.host = env('SMTP_HOST');
    smtp.port = Number(env('SMTP_PORT') || 587);
    smtp.username = env('SMTP_USERNAME');
    smtp.password = env('SMTP_PASSWORD');
    smtp.tls = env('SMTP_TLS') === 'true';
    meta.senderAddress = env('SMTP_FROM') || meta.senderAddress;
  }
  if (followsEnvironment(app, 'SMTP_AUTH_METHOD')) smtp.authMethod = env('SMTP_AUTH_METHOD').toUpperCase();
}

/** 03:00 in Kampala. */
const NIGHTLY = '0 0 * * *';
const KEPT = 7;

function applyBackups(app: core.App): void {
  const { backups } = app.settings();
  const usual = env('JAMAA_PRODUCTION') ? NIGHTLY : '';
  // Only once, so that the dashboard's later choice stands.
  if (usual && !readNote(app, 'nightly')) {
    if (!backups.cron) Object.assign(backups, { cron: usual, cronMaxKeep: KEPT });
    writeNote(app, 'nightly', 'offered');
  }
  if (followsEnvironment(app, 'BACKUP_CRON'))
    backups.cron = env('BACKUP_CRON') === 'off' ? '' : env('BACKUP_CRON') || usual;
  if (followsEnvironment(app, 'BACKUP_KEEP')) backups.cronMaxKeep = Number(env('BACKUP_KEEP') || KEPT);
  if (followsEnvironment(app, 'BACKUP_S3_BUCKET')) {
    Object.assign(backups.s3, {
      enabled: env('BACKUP_S3_BUCKET') !== '',
      bucket: env('BACKUP_S3_BUCKET'),
      endpoint: env('BACKUP_S3_ENDPOINT'),
      region: env('BACKUP_S3_REGION') || 'us-east-1',
      accessKey: env('BACKUP_S3_ACCESS_KEY'),
      secret: env('BACKUP_S3_SECRET'),
      forcePathStyle: env('BACKUP_S3_PATH_STYLE') !== 'false',
    });
  }
}

function applyProxy(app: core.App): void {
  // With no proxy in front, a header that a restored backup trusts would be anyone's to forge.
  if (!followsEnvironment(app, 'TRUSTED_PROXY_HEADER') && !env('HTTPS_DOMAIN')) return;
  const { trustedProxy } = app.settings();
  trustedProxy.headers = env('TRUSTED_PROXY_HEADER') ? [env('TRUSTED_PROXY_HEADER')] : [];
  // The last address is the one that the proxy wrote. A client can put any before it.
  trustedProxy.useLeftmostIP = false;
}

function applyGoogle(app: core.App): void {
  if (!followsEnvironment(app, 'GOOGLE_CLIENT_ID')) return;
  const google = {
    name: 'google',
    clientId: env('GOOGLE_CLIENT_ID'),
    clientSecret: env('GOOGLE_CLIENT_SECRET'),
    authURL: env('GOOGLE_AUTH_URL'),
    tokenURL: env('GOOGLE_TOKEN_URL'),
    userInfoURL: env('GOOGLE_USERINFO_URL'),
  };
  const users = app.findCollectionByNameOrId('users');
  users.oauth2.enabled = google.clientId !== '';
  users.oauth2.providers = google.clientId ? [google as core.OAuth2ProviderConfig] : [];
  app.save(users);
}

export function applyServiceSettings(app: core.App): void {
  // Together, so that a refused setting leaves no note that it was applied.
  app.runInTransaction((tx) => {
    applyAddressAndMail(tx);
    applyBackups(tx);
    applyProxy(tx);
    try {
      tx.save(tx.settings());
    } catch (error) {
      throw new Error(`PocketBase refused a setting: ${(error as Error).message}`);
    }
  });
  applyGoogle(app);
  refreshMailState(app);
}
